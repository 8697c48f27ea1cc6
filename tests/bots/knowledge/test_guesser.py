import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import index_of
from pistas.language import LANGUAGES, is_right

GIRAFFE = ("tallest animal", "long neck", "eats acacia leaves")


def cases(name, lang):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [case for case in map(json.loads, lines) if case["lang"] == lang]


def solves(guesser, case, clues=5):
    return is_right(guesser.rank(case["clues"][:clues]).guesses[0], case["answer"], lang=case["lang"])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("name", "share"), [("sample", 0.8), ("held_out", 0.8), ("taboo_three", 0.5)])
def test_its_first_choice_is_usually_right(name, share, lang):
    lists = cases(name, lang)
    assert sum(solves(Guesser(index_of(lang)), case) for case in lists) >= share * len(lists)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_one_sly_clue_is_often_enough_and_it_knows_when(lang):
    guesser = Guesser(index_of(lang))
    allusions = [case for case in cases("one_clue_practice", lang) if case["kind"] == "allusion"]
    commits = [case for case in allusions if guesser.rank(case["clues"]).confidence >= guesser.threshold]
    assert sum(solves(guesser, case) for case in allusions) >= 0.55 * len(allusions)
    assert len(commits) >= 0.35 * len(allusions)
    assert sum(solves(guesser, case) for case in commits) >= 0.8 * len(commits)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_often_commits_early_and_is_then_right_three_times_in_four(lang):
    guesser, lists, verdicts = Guesser(index_of(lang)), cases("sample", lang) + cases("held_out", lang), []
    for case in lists:
        if early := [n for n in range(1, 5) if guesser.rank(case["clues"][:n]).confidence >= guesser.threshold]:
            verdicts.append(solves(guesser, case, early[0]))
    assert len(verdicts) >= len(lists) / 3
    assert sum(verdicts) >= 0.75 * len(verdicts)


def test_a_stronger_bot_knows_more():
    lists = cases("one_clue_practice", "en")
    easy, normal, hard = (
        sum(solves(Guesser(index_of(case["lang"]), strength, str(at)), case) for at, case in enumerate(lists))
        for strength in ("easy", "normal", "hard")
    )
    assert easy < normal < hard


@pytest.mark.parametrize(
    ("lang", "typed", "written"),
    [
        ("es", "ARÁCNIDO!!", "arácnido"),
        ("es", "aracnido", "arácnido"),
        ("es", "sanaoria", "zanahoria"),
        ("es", "relincharon", "relinchar"),
        ("es", "es de las telarañas", "telaraña"),
        ("en", "caterpiller", "caterpillar"),
        ("en", "chekcmate", "checkmate"),
        ("en", "it purred", "purr"),
    ],
)
def test_hurried_typing_reads_as_the_word_that_was_meant(lang, typed, written):
    guesser = Guesser(index_of(lang))
    assert guesser.rank([typed]).guesses[0] == guesser.rank([written]).guesses[0]
    assert guesser.rank([typed]).guesses[0] != guesser.rank([]).guesses[0]


def test_it_never_guesses_what_a_clue_spells():
    guesser = Guesser(index_of("en"))
    assert guesser.rank(GIRAFFE).guesses[0] == "Giraffe"
    assert "Giraffe" not in guesser.rank([*GIRAFFE, "related to giraffes"]).guesses


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(LANGUAGES), st.lists(st.text(max_size=160), max_size=10))
def test_any_text_gets_five_guesses_and_a_chance(lang, clues):
    ranking = Guesser(index_of(lang), "easy", "seed").rank(clues)
    assert len(set(ranking.guesses)) == 5
    assert 0 <= ranking.confidence <= 1

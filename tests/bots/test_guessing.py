import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pistas.bots.knowledge import index_of
from pistas.bots.mind import Mind
from pistas.bots.thought import choose
from pistas.cards.built_in import builtin_deck
from pistas.games.indicios.view import Suggestion
from pistas.language import LANGUAGES, is_right
from tests.bots.sights import breadcrumbs, indicios

GIRAFFE = ("tallest animal", "long neck", "eats acacia leaves")


def cases(name, lang):
    lines = (Path(__file__).with_name("cases") / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [case for case in map(json.loads, lines) if case["lang"] == lang]


def solves(mind, case, clues=5):
    return is_right(mind.think(case["clues"][:clues]).guesses[0], case["answer"], lang=case["lang"])


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("name", "share"), [("sample", 0.8), ("held_out", 0.8), ("taboo_three", 0.5)])
def test_its_first_choice_is_usually_right(name, share, lang):
    lists = cases(name, lang)
    assert sum(solves(Mind(index_of(lang)), case) for case in lists) >= share * len(lists)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_it_often_commits_early_and_is_then_right_three_times_in_four(lang):
    mind, lists, verdicts = Mind(index_of(lang)), cases("sample", lang) + cases("held_out", lang), []
    for case in lists:
        if early := [n for n in range(1, 5) if mind.think(case["clues"][:n]).confidence >= mind.nerve]:
            verdicts.append(solves(mind, case, early[0]))
    assert len(verdicts) >= len(lists) / 3
    assert sum(verdicts) >= 0.75 * len(verdicts)


def test_a_stronger_bot_knows_more():
    lists = cases("taboo_three", "es") + cases("taboo_three", "en")
    easy, normal, hard = (
        sum(solves(Mind(index_of(case["lang"]), strength, str(at)), case) for at, case in enumerate(lists))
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
        ("es", "es de la colmena", "colmena"),
        ("en", "caterpiller", "caterpillar"),
        ("en", "chekcmate", "checkmate"),
        ("en", "it purred", "purr"),
    ],
)
def test_hurried_typing_reads_as_the_word_that_was_meant(lang, typed, written):
    mind = Mind(index_of(lang))
    assert mind.think([typed]).guesses[0] == mind.think([written]).guesses[0]
    assert mind.think([typed]).guesses[0] != mind.think([]).guesses[0]


def test_it_never_guesses_what_a_clue_spells():
    mind = Mind(index_of("en"))
    assert mind.think(GIRAFFE).guesses[0] == "Giraffe"
    assert "Giraffe" not in mind.think([*GIRAFFE, "related to giraffes"]).guesses


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(LANGUAGES), st.lists(st.text(max_size=160), max_size=10))
def test_any_text_gets_five_guesses_and_a_chance(lang, clues):
    hunch = Mind(index_of(lang), "easy", "seed").think(clues)
    assert len(set(hunch.guesses)) == 5
    assert 0 <= hunch.confidence <= 1


def test_it_waits_for_more_and_guesses_once_it_is_sure():
    assert choose(breadcrumbs("animal")).type == "wait"
    assert choose(breadcrumbs(*GIRAFFE)).text == "Giraffe"


@pytest.mark.parametrize("clue", ["", "qzqzx"])
def test_with_nothing_to_go_on_it_waits_until_it_must_guess(clue):
    assert [choose(breadcrumbs(*[clue] * n)).type for n in range(1, 6)] == [*["wait"] * 4, "guess"]


def test_the_same_view_gives_the_same_move_but_two_bots_differ():
    def guess_at(code):
        return choose(breadcrumbs("animal", "", "", "", "", code=code)).text

    assert guess_at("ABCD") == guess_at("ABCD")
    assert len({guess_at(f"ABC{letter}") for letter in "DEFGHJKL"}) > 1


def test_in_indicios_it_does_not_repeat_a_wrong_answer():
    move = choose(indicios(*GIRAFFE, *[""] * 7, wrong=["the giraffes"]))
    assert move.type == "guess"
    assert move.text != "Giraffe"


def test_it_risks_a_first_strike_more_readily_than_the_third():
    cards = [card for card in builtin_deck("en").cards if card.clues][::10]

    def answers(wrong):
        return sum(choose(indicios(*card.clues[:5], wrong=wrong)).type == "guess" for card in cards)

    assert answers([]) > answers(["qz"]) > answers(["qz", "qx"]) > 0


def test_it_opens_its_card_and_gives_up_one_that_it_cannot_read():
    assert choose(indicios(can=("open_card",))).type == "open_card"
    assert choose(indicios(*[""] * 10)).type == "give_up"


def test_a_team_mate_suggests_a_good_idea_once():
    assert choose(indicios("animal", can=("suggest",))) is None
    move = choose(indicios(*GIRAFFE, can=("suggest",)))
    assert (move.type, move.text) == ("suggest", "Giraffe")
    assert choose(indicios(*GIRAFFE, can=("suggest",), suggestions=(Suggestion("giraffe", ("p2",)),))) is None

import json
import re
from pathlib import Path

import pytest

from pistas.cards.built_in import builtin_deck
from pistas.language import LANGUAGES, is_right, verdict

CASES = Path(__file__).with_name("cases")
MARKS = {"+": {"right"}, "~": {"close"}, "-": {"wrong"}, "!": {"close", "wrong"}}


def groups_of_own_decks():
    _, *parts = re.split(r"^\[(\w+): (.+)\]\n", (CASES / "own_decks.txt").read_text(encoding="utf-8"), flags=re.M)
    groups = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    return [pytest.param(lang, lines.splitlines(), id=f"{lang}: {kind}") for lang, kind, lines in groups]


def read(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def on_built_in_cards(name):
    cards = {(lang, card.answer): card for lang in LANGUAGES for card in builtin_deck(lang).cards}
    cases = [(case, cards[case["lang"], case["answer"]]) for case in read(name)]
    return [verdict(case["guess"], card.answer, card.accept, card.reject, lang=case["lang"]) for case, card in cases]


@pytest.mark.parametrize(("lang", "lines"), groups_of_own_decks())
def test_rules_alone_judge_a_card_that_lists_no_names(lang, lines):
    cases = [(answer, guess) for answer, *guesses in (line.split(" ¦ ") for line in lines) for guess in guesses]
    verdicts = [(answer, guess, verdict(guess[2:], answer, lang=lang)) for answer, guess in cases]
    assert verdicts
    assert [each for each in verdicts if each[2] not in MARKS[each[1][0]]] == []


@pytest.mark.parametrize("name", ["wordings", "held_wordings"])
def test_fair_wordings_of_built_in_answers_are_taken(name):
    verdicts = on_built_in_cards(name)
    assert verdicts.count("right") >= 0.9 * len(verdicts) > 0
    assert verdicts.count("wrong") <= 0.04 * len(verdicts)


@pytest.mark.parametrize("name", ["traps", "held_traps"])
def test_traps_for_built_in_answers_are_refused(name):
    verdicts = on_built_in_cards(name)
    assert verdicts.count("right") <= 0.01 * len(verdicts) > 0
    assert verdicts.count("close") <= 0.2 * len(verdicts)


@pytest.mark.parametrize("name", ["misses", "held_misses"])
def test_guesses_at_peoples_own_answers(name):
    for is_fair in (True, False):
        cases = [case for case in read(name) if case["right"] == is_fair]
        kept = [c for c in cases if is_right(c["guess"], c["answer"], c["accept"], lang=c["lang"]) == is_fair]
        assert len(kept) >= 0.9 * len(cases) > 0


@pytest.mark.parametrize(
    ("lang", "answer", "reject", "right", "wrong"),
    [
        ("en", "Glass", "glasses", "a glass|glas", "glasses|a pair of glasses"),
        ("en", "Chips", "chip", "chips|bowl of chips", "chip|a chip"),
        ("es", "Letra", "letras", "letra", "letras|las letras"),
        ("es", "Gafas", "gafa", "gafas|gafaas|un par de gafas", "gafa"),
        ("es", "Maña", "mana", "maña|mañas|un poco de maña", "mana|manas|un poco de mana"),
        ("es", "Eñe", "ene", "eñe|la letra eñe", "ene|enes|la letra ene"),
        ("es", "Papá", "papa", "papá|los papás", "papa|papas|es el papa"),
        ("es", "Papa", "papá", "papa|papas", "papá|papás"),
        ("es", "Oso polar", "oso", "un pequeño oso polar|osos polares", "oso"),
        ("en", "Lion", "sea lion", "lion", "sea lion|sea lions|sealion|sea lino|a sea lion cub"),
        ("en", "1/2", "0.5", "a half", "0.5"),
    ],
)
def test_a_rejected_name_beats_every_rule(lang, answer, reject, right, wrong):
    assert {verdict(guess, answer, [], [reject], lang=lang) for guess in right.split("|")} == {"right"}
    assert {verdict(guess, answer, [], [reject], lang=lang) for guess in wrong.split("|")} == {"wrong"}


@pytest.mark.parametrize(
    ("lang", "names", "guess", "expected"),
    [
        ("es", "Patata|papa", "papa o patata", "right"),
        ("es", "Zeus|Júpiter", "planeta júpiter", "wrong"),
        ("es", "Mafalda|Mafalda de Quino", "quino", "wrong"),
        ("es", "Vincent van Gogh|Van Gogh", "vicente van gogh", "close"),
        ("es", "Neil Armstrong|Armstrong", "louis armstrong", "wrong"),
        ("en", "Doorbell|bell", "tinker bell", "wrong"),
        ("en", "Fishing|to fish", "fish", "close"),
        ("en", "To climb|to rise", "rise", "right"),
        ("en", "Cinema|pictures", "picture", "close"),
        ("en", "Tower of London|the Tower", "tower", "close"),
        ("en", "John F Kennedy", "jfk", "right"),
        ("en", "John F Kennedy", "president kennedy", "right"),
        ("en", "John Kennedy", "john fitzgerald kennedy", "right"),
        ("en", "Hide and seek", "hide and go seek", "close"),
        ("en", "Hide and seek", "hide and never seek", "wrong"),
        ("en", "Lorry", "truck", "close"),
        ("en", "Glass of wine", "wine glass", "close"),
        ("en", "London", "jack london", "wrong"),
        ("en", "Peter Rabbit", "rabbit", "wrong"),
        ("es", "Estornudar", "estornudo", "close"),
        ("es", "Puerta", "puerto", "wrong"),
        ("es", "No fumar", "fumar", "wrong"),
        ("es", "Salar de Uyuni", "salinas de uyuni", "close"),
    ],
)
def test_another_wording_is_trusted_as_far_as_it_goes(lang, names, guess, expected):
    answer, *accept = names.split("|")
    assert verdict(guess, answer, accept, lang=lang) == expected
    assert is_right(guess, answer, accept, lang=lang) is (expected == "right")


@pytest.mark.parametrize(
    ("lang", "answer", "right", "wrong"),
    [
        ("es", "Puerta", "la puerta|una puerta|las puertas|puertita", "el puerta|los puertas|la puertas|las puerta"),
        ("es", "Agua", "el agua|las aguas", "la agua"),
        ("es", "El mapa", "el mapa|un mapa|mapa|los mapas", "la mapa|las mapas"),
        ("es", "Mano", "la mano", "el mano|creo que es el mano"),
        ("es", "Niño/a", "el niño|la niña", "el niña|la nina"),
        ("es", "El/la estudiante", "el estudiante|la estudiante", "los estudiante"),
        ("en", "Apple", "an apple|the apple", "a apple"),
        ("en", "Unicorn", "a unicorn", "a unicron"),
    ],
)
def test_strict_spelling_refuses_a_wrong_article(lang, answer, right, wrong):
    assert all(is_right(guess, answer, lang=lang, strict=True) for guess in right.split("|"))
    assert not any(is_right(guess, answer, lang=lang, strict=True) for guess in wrong.split("|"))
    assert all(is_right(guess, answer, lang=lang) for guess in wrong.split("|"))


def test_one_text_is_not_a_list_of_names():
    with pytest.raises(TypeError, match="lists of names"):
        verdict("l", "Elevator", "lift", lang="en")

from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from pistas.cards import (
    MAX_BYTES,
    MAX_CARDS,
    Card,
    FaultCode,
    built_in,
    check_builtin,
    check_deck,
    guess_language,
    template_csv,
)
from pistas.cards.fault import fault
from tests.cards.samples import CARDS, FARO, clean, refusal


def found(*cards):
    return [(one.row, one.code, one.blocking) for one in check_deck(cards, lang="es")]


def with_last_clue(clue):
    return replace(FARO, clues=(*FARO.clues[:9], clue))


@pytest.fixture
def content(tmp_path, monkeypatch):
    """An empty `content/`, and a way to put a file in it."""

    def write(path, text):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")

    monkeypatch.setattr(built_in, "folder_of", tmp_path.joinpath)
    monkeypatch.setattr(built_in, "builtin_decks", built_in.builtin_decks.__wrapped__)
    write("en/decks/general/food.cards", "Toast\n")
    return write


def test_a_good_deck_has_no_faults():
    assert found(*CARDS) == []


@pytest.mark.parametrize("count", [1, 9])
def test_a_card_may_have_fewer_than_ten_clues(count):
    assert found(replace(FARO, clues=FARO.clues[:count])) == []


@pytest.mark.parametrize(
    ("card", "code"),
    [
        (Card(" \u200b"), "missing_answer"),
        (replace(FARO, clues=(*FARO.clues, "Una más.")), "clue_count"),
        (with_last_clue(" "), "blank_clue"),
        (Card("Faro", id="a" * 121), "bad_detail"),
        (Card("Faro", regions=("Spain",)), "bad_detail"),
        (Card("Faro", local_names=(("MX", "a" * 101),)), "bad_detail"),
        (Card("a" * 101), "answer_too_long"),
        (Card("Faro", ("a" * 101,)), "answer_too_long"),
        (Card("Faro", category="a" * 61), "category_too_long"),
        (Card("Faro", tuple(map(str, range(31)))), "too_many_alternatives"),
        (with_last_clue("a" * 301), "clue_too_long"),
    ],
)
def test_what_cannot_be_played_blocks_the_deck(card, code):
    assert found(card) == [(1, code, True)]


@pytest.mark.parametrize(
    ("card", "code"),
    [
        (with_last_clue("¡AGUANTO temporales!"), "repeated_clue"),
        (with_last_clue("Soy un faro."), "clue_holds_answer"),
        (with_last_clue("Soy un fanal."), "clue_holds_answer"),
        (Card("PiÃ±ata"), "garbled_text"),
    ],
)
def test_what_plays_badly_is_advice(card, code):
    assert found(card) == [(1, code, False)]


@pytest.mark.parametrize("twin", [Card("el FARO"), Card("Fanal"), Card("Linterna", ("faro",))])
def test_a_duplicate_answer_names_both_rows(twin):
    (one,) = check_deck([FARO, twin], [4, 9], lang="es")
    assert (one.row, one.code, one.blocking) == (9, "duplicate_answer", False)
    assert "row 4" in one.message


def test_a_clue_may_be_on_three_cards_but_not_four():
    cards = [
        Card(answer, clues=("Soy grande.", *(f"Dato {place}{n}." for n in range(9))))
        for place, answer in enumerate(["Gato", "Perro", "Oso", "Lobo"], 1)
    ]
    assert found(*cards[:3]) == []
    assert found(*cards) == [(4, "common_clue", False)]


def test_a_built_in_decks_fault_names_its_file(content):
    content("es/decks/general/food.cards", "[Comida]\nKiwi\nTarta | torta\nBocadillo | torta\n")
    content("es/decks/general/nature.cards", "[Naturaleza]\n\nKiwi\n")
    (one,) = check_builtin("es")
    assert one.row == 3
    assert "es/nature.cards" in one.message
    assert "es/food.cards, row 2" in one.message


def test_a_language_with_no_deck_plays_with_the_fallbacks(content):
    assert [card.answer for _, _, card in built_in.builtin_cards("es")] == ["Toast"]
    assert built_in.builtin_language("es") == "en"


def test_the_limits():
    words = [f"palabra {number}x" for number in range(MAX_CARDS + 1)]
    assert len(clean("\n".join(words[1:]))) == MAX_CARDS
    assert refusal("\n".join(words)) == (0, "too_many_cards")
    assert refusal(b"a" * (MAX_BYTES + 1)) == (0, "too_big")
    assert found(*map(Card, words)) == [(0, "too_many_cards", True)]
    assert found() == [(0, "no_cards", True)]


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_template_is_a_good_deck_in_its_language(lang):
    cards = clean(template_csv(lang))
    assert [len(card.clues) for card in cards] == [10, 1, 0]
    assert check_deck(cards, lang=lang) == []
    assert guess_language(cards) == lang


def test_every_fault_has_a_message_and_is_documented():
    manual = (Path(__file__).parents[2] / "docs/decks.md").read_text(encoding="utf-8")
    for code in get_args(FaultCode):
        (line,) = (line for line in manual.splitlines() if line.startswith("| `") and f"`{code}`" in line)
        assert ("| yes |" in line) == fault(1, code).blocking

"""The right card for this table."""

from random import Random

import pytest
from msgspec.structs import replace

from pistas.cards import Card, Deck, builtin_deck
from pistas.content import LANGUAGES
from pistas.table.builtin_decks import deck_to_deal, in_language
from pistas.table.dealer import Choice, Dealer, Seen, as_dealt, pick

CARDS = (
    Card("Sol", id="sol", level="easy"),
    Card("Eclipse", id="eclipse", level="hard"),
    Card("Alebrije", id="alebrije", level="normal", regions=("MX",)),
    Card("Coche", ("carro", "auto"), id="coche", level="normal", local_names=(("MX", "Carro"),)),
)


def answers(dealer, **choice):
    return [card.answer for card in dealer.pool(Choice("answer", **choice)).cards]


@pytest.mark.parametrize(
    ("choice", "dealt"),
    [
        ({}, ["Sol", "Eclipse", "Coche"]),
        ({"region": "ES"}, ["Sol", "Eclipse", "Coche"]),
        ({"region": "MX"}, ["Sol", "Eclipse", "Alebrije", "Coche"]),
        ({"level": "easy"}, ["Sol"]),
        ({"level": "normal"}, ["Sol", "Coche"]),
        ({"level": "hard"}, ["Eclipse", "Coche"]),
    ],
)
def test_a_built_in_deck_is_dealt_by_level_and_region(choice, dealt):
    assert answers(Dealer(Deck(CARDS), builtin="es"), **choice) == dealt


def test_a_deck_of_ones_own_is_dealt_whole():
    assert len(answers(Dealer(Deck(CARDS), "Mine"), level="easy")) == len(CARDS)


def test_the_answer_is_the_regions_word_and_the_others_still_count():
    here, there = as_dealt(CARDS[3], "MX"), as_dealt(CARDS[3], "ES")
    assert (here.answer, there.answer, "Coche" in here.accept) == ("Carro", "Coche", True)


def test_a_card_stays_seen_by_its_id_when_it_is_edited_and_by_its_answer_from_before_ids():
    seen = Seen()
    seen.add("someone", ["sol", "Eclipse"])
    pool = [replace(CARDS[0], answer="El Sol"), CARDS[1], CARDS[3]]
    assert {pick(pool, frozenset(), seen, Random(seed)).id for seed in range(20)} == {"coche"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_family_deck_mixes_the_childrens_cards_with_the_easier_of_the_others(lang):
    cards, kids = deck_to_deal(f"{lang}-family").cards, builtin_deck(f"{lang}-kids").cards
    assert set(kids) < set(cards)
    assert all(card.level != "hard" for card in set(cards) - set(kids))
    assert len({card.answer for card in cards}) == len(cards)


def test_a_built_in_deck_follows_a_change_of_language():
    assert [in_language(deck, "es", "en") for deck in ("es-kids", None, "mine")] == ["en-kids", None, "mine"]

"""What the built-in decks promise."""

from collections import Counter
from importlib.resources import files

import pytest
from rapidfuzz import fuzz, process

from pistas.cards import builtin_deck
from pistas.language import LANGUAGES, fold, is_right
from tests.kit.command import pistas

pytestmark = pytest.mark.parametrize("lang", LANGUAGES)


async def test_deck_check_is_clean(lang):
    result = await pistas("deck", "check", lang)
    assert result.exit_code == 0, result.output


def test_there_are_800_cards_and_1500_secrets_in_twelve_even_categories(lang):
    secrets = builtin_deck(lang).cards
    cards = [card for card in secrets if card.clues]
    assert len(cards) >= 800
    assert len(secrets) >= 1500
    for pile in (cards, secrets):
        sizes = Counter(card.category for card in pile)
        assert len(sizes) == 12
        assert max(sizes.values()) <= 0.15 * len(pile)


def test_clues_are_short_and_none_is_on_more_than_three_cards(lang):
    clues = Counter(clue.casefold() for card in builtin_deck(lang).cards for clue in card.clues)
    assert max(map(len, clues)) <= 80
    assert max(clues.values()) <= 3


def test_a_quarter_is_filed_under_the_languages_own_culture(lang):
    texts = [file.read_text(encoding="utf-8") for file in (files("pistas.decks") / "builtin" / lang).iterdir()]
    own = [line for text in texts for line in text.partition("# Own culture")[2].splitlines() if line[:1].strip()]
    assert len(own) >= len(builtin_deck(lang).cards) / 4


def test_the_judge_accepts_every_name_of_a_card_however_it_is_cased(lang):
    refused = [
        name
        for card in builtin_deck(lang).cards
        for name in (card.answer, *card.accept)
        if not is_right(name.lower(), card.answer, card.accept, lang=lang)
    ]
    assert refused == []


def test_the_judge_takes_no_answer_for_another_cards(lang):
    """Only names that are somewhat alike are put to the judge; all pairs would take a minute."""
    cards = builtin_deck(lang).cards
    names = [(name, card) for card in cards for name in (card.answer, *card.accept)]
    folded = [fold(name) for name, _ in names]
    confused = [
        (card.answer, names[index][0])
        for card in cards
        for _, _, index in process.extract(fold(card.answer), folded, scorer=fuzz.ratio, score_cutoff=55, limit=None)
        if names[index][1] is not card and is_right(card.answer, names[index][0], lang=lang)
    ]
    assert confused == []

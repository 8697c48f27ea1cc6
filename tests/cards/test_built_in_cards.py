"""What the built-in decks promise."""

from collections import Counter

import pytest

from pistas.cards import CLUES_PER_CARD, builtin_deck, builtin_decks, builtin_language, check_builtin
from pistas.content import folder_of
from pistas.language import LANGUAGES, fold, verdict

SMALL_DECKS = ["es-kids", "en-kids", "es-a2", "en-a2"]
each_deck = pytest.mark.parametrize("name", builtin_decks())
each_language = pytest.mark.parametrize("lang", LANGUAGES)


def cards_in(lang):
    return [card for name in builtin_decks() if builtin_language(name) == lang for card in builtin_deck(name).cards]


def repeated(texts):
    return [text for text, times in Counter(texts).items() if times > 1]


@each_deck
def test_deck_check_is_clean(name):
    assert [str(fault) for fault in check_builtin(name)] == []


@each_language
def test_there_are_800_cards_and_1500_secrets_in_twelve_even_categories(lang):
    secrets = builtin_deck(lang).cards
    cards = [card for card in secrets if card.clues]
    assert len(cards) >= 800
    assert len(secrets) >= 1500
    for pile in (cards, secrets):
        sizes = Counter(card.category for card in pile)
        assert len(sizes) == 12
        assert max(sizes.values()) <= 0.15 * len(pile)


@pytest.mark.parametrize("name", SMALL_DECKS)
def test_a_small_deck_has_200_cards_with_clues(name):
    assert sum(bool(card.clues) for card in builtin_deck(name).cards) >= 200


def test_each_card_has_a_level_and_an_id_of_its_own():
    cards = [card for lang in LANGUAGES for card in cards_in(lang)]
    assert [card.answer for card in cards if not (card.id and card.level)] == []
    assert repeated(card.id for card in cards) == []


@each_language
def test_clues_are_short_and_none_is_on_two_cards(lang):
    assert max(len(card.clues) for card in cards_in(lang)) == CLUES_PER_CARD
    clues = [clue for card in cards_in(lang) for clue in card.clues]
    assert [clue for clue in clues if len(clue) > 80] == []
    assert repeated(map(fold, clues)) == []


@each_language
def test_a_quarter_is_filed_under_the_languages_own_culture(lang):
    texts = [file.read_text(encoding="utf-8") for file in folder_of(lang).glob("decks/general/*.cards")]
    own = [line for text in texts for line in text.partition("# Own culture")[2].splitlines() if line[:1].strip()]
    assert len(own) >= len(builtin_deck(lang).cards) / 4


@each_language
def test_the_judge_accepts_every_name_of_a_card_and_none_that_it_rejects(lang):
    def is_right(name, card):
        return verdict(name.lower(), card.answer, card.accept, card.reject, lang=lang) == "right"

    cards = cards_in(lang)
    assert [(name, c.id) for c in cards for name in (c.answer, *c.accept) if not is_right(name, c)] == []
    assert [(name, c.id) for c in cards for name in c.reject if is_right(name, c)] == []

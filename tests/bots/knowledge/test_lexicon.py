from collections import Counter

import pytest

from pistas.bots.knowledge.index import index_of
from pistas.bots.knowledge.lexicon import read_entries
from pistas.cards.built_in import builtin_deck
from pistas.language import LANGUAGES, answer_key, is_rude

each_language = pytest.mark.parametrize("lang", LANGUAGES)


@each_language
def test_every_answer_of_the_general_deck_has_an_entry(lang):
    known = {entry.answer for entry in read_entries(lang)}
    assert [card.answer for card in builtin_deck(lang).cards if card.answer not in known] == []


@each_language
def test_five_hundred_entries_are_on_no_card(lang):
    dealt = {answer_key(name, lang=lang) for card in builtin_deck(lang).cards for name in (card.answer, *card.accept)}
    assert len({answer_key(entry.answer, lang=lang) for entry in read_entries(lang)} - dealt) >= 500


@each_language
def test_no_answer_stands_twice(lang):
    counts = Counter(entry.answer.casefold() for entry in read_entries(lang))
    assert [key for key, count in counts.items() if count > 1] == []


@each_language
def test_every_entry_has_enough_associations_for_a_round_of_clues(lang):
    assert [entry.answer for entry in read_entries(lang) if len(entry.associations) < 5] == []


@each_language
def test_a_bot_has_no_rude_guess(lang):
    assert [entry.answer for entry in read_entries(lang) if is_rude(entry.answer)] == []


@each_language
def test_every_answer_finds_its_own_entry(lang):
    index = index_of(lang)
    assert [answer for at, answer in enumerate(index.answers) if index.find(answer) != at] == []

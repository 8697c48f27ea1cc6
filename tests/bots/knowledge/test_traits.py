"""How bots differ: by strength, by character, and by the deck that they have studied."""

from collections import Counter
from typing import get_args

import pytest

from pistas.bots.knowledge.fields import FIELDS
from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import index_of
from pistas.bots.knowledge.traits import LEVELS
from pistas.table.cast import CAST, Field


def test_each_field_is_strong_in_two_characters_and_weak_in_two():
    twice = dict.fromkeys(get_args(Field), 2)
    assert Counter(field for character in CAST for field in character.strong) == twice
    assert Counter(field for character in CAST for field in character.weak) == twice


@pytest.mark.parametrize("field", get_args(Field))
def test_a_sly_clue_reaches_the_bot_that_knows_its_field_far_more_than_one_that_does_not(field):
    index = index_of("en")
    entries = [entry for entry, at in zip(index.entries, index.entry_field, strict=True) if FIELDS[at] == field]
    clues = [(entry.answer, entry.allusions[3]) for entry in entries if len(entry.allusions) > 3][:30]

    def solved(side):
        bot = Guesser(index, "normal", "seed", next(each for each in CAST if field in getattr(each, side)))
        return sum(bot.rank([clue]).guesses[0] == answer for answer, clue in clues)

    assert solved("strong") > 1.5 * solved("weak")


@pytest.mark.parametrize("strength", LEVELS)
def test_a_weaker_bot_is_slower_to_see_it_but_not_absurd(strength):
    clues = ["I am the king of the beasts", "In the zodiac I am Leo"]
    for character in CAST:
        ranking = Guesser(index_of("en"), strength, character.id, character).rank(clues, card_size=10)
        assert ranking.guesses[0] == "Lion" or ranking.confidence < 0.1


def test_a_studied_deck_makes_a_vague_clue_enough_and_lends_its_wording():
    deck = ("the giraffe", "Piano", "Volcano", "Zorblax")
    assert Guesser(index_of("en")).rank(["animal"]).guesses[0] != "Giraffe"
    ranking = Guesser(index_of("en"), deck=deck).rank(["animal"])
    assert ranking.guesses[0] == "the giraffe"
    assert ranking == Guesser(index_of("en"), deck=deck[::-1]).rank(["animal"])


def test_of_a_studied_deck_it_guesses_nothing_tried_or_spelled_out():
    guesser = Guesser(index_of("en"), deck=("Zorblax", "Quuxle", "Flibber"))
    assert guesser.rank(["a friend of zorblax"], ["quuxle"]).guesses[0] == "Flibber"


@pytest.mark.parametrize("strength", LEVELS)
def test_an_answer_of_the_deck_with_no_entry_is_known_by_its_words(strength):
    deck = ("Grandma's giraffe", "Uncle's trombone", "Rusty submarine")
    clues = ("long neck, eats acacia", "brass instrument with a slide", "periscope and torpedoes")
    for character in CAST:
        guesser = Guesser(index_of("en"), strength, character.id, character, deck)
        assert tuple(guesser.rank([clue]).guesses[0] for clue in clues) == deck

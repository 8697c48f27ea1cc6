"""No update passes 16 KB at a table of eight."""

import pytest

from pistas.cards import Card, limits
from pistas.table.names import LONGEST_NAME
from tests.kit.table import breadcrumbs, indicios, refusal

MOST_BYTES = 16_000
NAMES = [f"{n}{'ñ' * (LONGEST_NAME - 1)}" for n in range(8)]


def largest(game):
    return max(len(game.sent_to(name)) for name in (None, *NAMES))


def long(text, length, pad="ñ"):
    return text.ljust(length, pad)


def test_in_the_lobby_of_a_deck_with_20000_categories():
    cards = [Card(f"w{n}", category=long(f"c{n}", limits.MAX_CATEGORY_LENGTH)) for n in range(20_000)]
    game = breadcrumbs(*NAMES, cards=cards, start=False)
    deck = game.table["lobby"]["deck"]
    assert len(deck["categories"]) + deck["unlisted"] == 20_000
    game.move(NAMES[0], "configure", options={"categories": list(deck["categories"])})
    assert largest(game) < MOST_BYTES
    with refusal("bad_options"):
        game.move(NAMES[0], "configure", options={"categories": [card.category for card in cards[:200]]})


@pytest.mark.parametrize("pace", [0, 3600])
def test_in_a_long_game_of_the_longest_cards(pace):
    clues = tuple(long(f"clue {n}", limits.MAX_CLUE_LENGTH) for n in range(10))
    game = indicios(*NAMES, cards=[Card(long("w", limits.MAX_ANSWER_LENGTH), clues=clues)], goal=1000, pace=pace)
    sizes = []
    while game.phase != "over":
        guesser = game.awaited[0]
        game.each("open_card", *[guesser] * bool(pace))
        if not sizes or len(sizes) == 2:
            game.each("next_clue", *[guesser] * 9)
            sizes.append(largest(game.guess(guesser, long("a", 100, "é")).guess(guesser, long("b", 100, "ü"))))
        sizes.append(largest(game.move(guesser, "give_up")))
        game.next_round()
    assert max(*sizes, largest(game)) < MOST_BYTES


def test_at_an_ending_with_awards_and_six_nominees_after_the_longest_card():
    longest = long("w", limits.MAX_ANSWER_LENGTH)
    clues = tuple(long(f"clue {n}", limits.MAX_CLUE_LENGTH) for n in range(10))
    game = indicios(*NAMES, cards=[Card(longest, clues=clues), Card("faro", clues=clues)], goal=1000)
    while game.table["round"] < 12 or game.state.last_dealt != longest or game.phase != "reveal":
        guesser, answer = game.next_round().awaited[0], game.state.last_dealt
        game.each("next_clue", *[guesser] * (9 if game.table["round"] > 2 else 0))
        for letter in "ab":
            game.guess(guesser, long(f"{letter}{game.table['round']}", 120 if answer == longest else 30, "é"))
        game.guess(guesser, answer)
    result = game.move(NAMES[0], "end").table["result"]
    assert len(result["nominees"]) == 6 and len(result["awards"]) >= 2 and largest(game) < MOST_BYTES

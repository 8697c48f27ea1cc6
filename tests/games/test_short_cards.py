import pytest

from pistas.cards import Card
from tests.kit.table import indicios, refusal


@pytest.mark.parametrize(
    ("count", "clue", "as_clue"),
    [(1, 1, 5), (2, 1, 3), (2, 2, 8), (3, 1, 2), (3, 2, 5), (3, 3, 9), (9, 9, 10), (10, 4, 4)],
)
def test_the_clues_of_a_short_card_spread_over_the_same_ten_points(count, clue, as_clue):
    game = indicios("Ana", "Ben", cards=[Card("faro", clues=tuple(f"pista {n}" for n in range(count)))])
    game.each("next_clue", *["Ben"] * (clue - 1))
    assert game.table["clue_count"] == count
    assert game.guess("Ben", "faro").scores == {"yellow": as_clue, "blue": max(10 - as_clue, 1)}


def test_a_lone_clue_is_the_last():
    with refusal("no_more_clues"):
        indicios("Ana", "Ben", cards=[Card("faro", clues=("luz",))]).move("Ben", "next_clue")

"""A guess that may well name the answer, in each game."""

import pytest

from pistas.language import verdict
from tests.kit.table import breadcrumbs, indicios, refusal

CLOSE = ("couch potato", "sweet potato", "hot potato")


@pytest.fixture(autouse=True)
def _they_are_close():
    assert {verdict(text, "Potato", (), (), lang="en", strict=False) for text in CLOSE} == {"close"}


def test_in_breadcrumbs_it_is_the_one_guess_and_the_reveal_opens_its_appeal():
    game = breadcrumbs("Ana", "Ben", "Cai", secret="Potato", lang="en").clue("Ana", "chips").guess("Ben", CLOSE[0])
    assert b"close" not in game.sent_to("Ben") + game.sent_to("Cai") + game.sent_to()
    with refusal("already_guessed"):
        game.guess("Ben", "potato")
    vote = game.guess("Cai", "fish").table["vote"]
    assert (vote["kind"], vote["unasked"], game.awaited, game.scores["Ben"]) == ("appeal", True, ["Ana", "Cai"], 0)
    assert game.each("vote", "Ana", "Cai", yes=True).scores == {"Ana": 3, "Ben": 3, "Cai": 0}


def test_in_indicios_it_is_no_strike_twice_a_card():
    game = indicios("Ana", "Ben", secret="Potato", lang="en")
    assert [game.guess("Ben", text).table["strikes"] for text in CLOSE] == [0, 0, 1]
    assert [bool(answer.get("close")) for answer in game.table["answers"]] == [True, True, False]


def test_a_card_that_is_then_lost_goes_to_the_other_team():
    game = indicios("Ana", "Ben", secret="Potato", lang="en").guess("Ben", CLOSE[0]).move("Ben", "next_clue")
    assert game.move("Ben", "give_up").awaited == ["Ana"]
    assert game.move("Ana", "vote", yes=True).scores == {"yellow": 1, "blue": 9}


def test_a_card_that_is_then_solved_needs_no_vote():
    game = indicios("Ana", "Ben", secret="Potato", lang="en").guess("Ben", CLOSE[0]).guess("Ben", "potato")
    assert "vote" not in game.table

"""Real games edit the built-in cards, when the operator says so."""

import pytest

from pistas.cards import builtin_deck
from pistas.features.cards import totals
from pistas.features.cards.routes import revise
from pistas.features.cards.totals import Totals, likely_range
from tests.kit.api import secret_of
from tests.kit.command import pistas
from tests.kit.node import node as running_node


@pytest.fixture
async def node(any_database):
    async with running_node(any_database) as running:
        running.admin = lambda *arguments: pistas("admin", "--db", any_database, *arguments)
        yield running


async def dealt(node):
    """The reader, the guesser, and their card."""
    players = await node.api.table("indicios", 2)
    reader, secret = (await players[0].table())["reader"], await secret_of(players)
    card = next(card for card in builtin_deck("en").cards if card.answer == secret)
    return *sorted(players, key=lambda player: player.id != reader), card


async def go_on(*players):
    for player in players:
        await player.move("continue")


def served(node, card):
    return next((other for other in node.runtime.builtin_cards("en") if other.id == card.id), None)


async def test_a_play_is_recorded_with_its_clue_and_its_thumbs_and_no_name(node):
    reader, guesser, card = await dealt(node)
    await guesser.move("next_clue")
    await guesser.move("guess", text=card.answer)
    await guesser.move("rate_card", up=False)
    await go_on(reader, guesser)
    [play] = await node.db.fetch("SELECT card, game, outcome, clue, up, down FROM plays WHERE outcome IS NOT NULL")
    assert tuple(play) == (card.id, "indicios", "solved", 2, 0, 1)
    lists = (await node.admin("cards")).output.split("\n\n")
    assert [part.split(":")[0].split(",")[0] for part in lists if card.id in part] == ["Most disliked", "Too easy"]
    assert "1 of 1 (21% to 100%)" in lists[3]


async def test_a_voided_card_is_listed_and_can_be_retired_and_restored(node):
    reader, guesser, card = await dealt(node)
    await reader.move("void")
    await guesser.move("vote", yes=True)
    assert card.id in (await node.admin("cards")).output.split("\n\n")[1]
    for command, is_dealt in (("retire-card", False), ("restore-card", True)):
        assert (await node.admin(command, card.id)).exit_code == 0
        await revise(node.site)
        assert bool(served(node, card)) == is_dealt
    assert (await node.admin("retire-card", "no-such-card")).exit_code == 1


async def test_an_upheld_wording_counts_only_once_the_operator_accepts_it(node):
    reader, guesser, card = await dealt(node)
    await guesser.move("guess", text="thingamajig")
    await guesser.move("give_up")
    await guesser.move("appeal", guess=0)
    await reader.move("vote", yes=True)
    await go_on(reader, guesser)
    await revise(node.site)
    assert "thingamajig" not in served(node, card).accept
    assert f"1  {card.id}  “thingamajig”" in (await node.admin("wordings")).output
    await node.admin("accept-wording", card.id, "Thingamajig")
    await revise(node.site)
    assert "thingamajig" in served(node, card).accept
    assert (await node.admin("accept-wording", card.id, "never upheld")).exit_code == 1


async def test_a_cards_level_follows_its_plays_once_there_are_enough(node, monkeypatch):
    reader, guesser, card = await dealt(node)
    await guesser.move("next_clue")
    await guesser.move("give_up")
    await go_on(reader, guesser)
    for needed, level in ((2, card.level), (1, "hard")):
        monkeypatch.setattr(totals, "PLAYS_FOR_A_LEVEL", needed)
        await revise(node.site)
        assert served(node, card).level == level


def test_levels_and_uncertainty():
    assert [Totals(telling=20, solved=20, clues=20 * clue).level for clue in (3, 6, 9)] == ["easy", "normal", "hard"]
    assert likely_range(1, 1)[0] < likely_range(30, 50)[0]

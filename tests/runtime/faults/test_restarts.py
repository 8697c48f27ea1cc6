"""A restart never costs a team its card."""

import pytest

from tests.kit.api import play_out
from tests.kit.node import node as running


async def stopped_in_mid_card(database):
    """With 40 seconds left, and then down for five minutes."""
    async with running(database) as node:
        players = await node.api.table("indicios", 2, goal=30)
        await play_out(players, rounds=1)
        for player in players:
            await player.move("continue")
        table = await players[0].table()
        await next(player for player in players if player.id != table["reader"]).move("next_clue")
        await node.wait(20)
        table = await players[0].table()
    node.clock.ms += 300_000
    return players, table, node.clock


@pytest.mark.parametrize("seconds_until_someone_returns", [0, 25, 3600])
async def test_scores_clues_and_the_time_left_come_back(any_database, seconds_until_someone_returns):
    players, before, clock = await stopped_in_mid_card(any_database)
    async with running(any_database, clock) as node:
        await node.wait(seconds_until_someone_returns)
        players = [player.through(node.api) for player in players]
        update = await players[0].look()
        table = update["table"]
        assert (table["scores"], table["clues"], table["phase"]) == (before["scores"], before["clues"], "guess")
        assert table["deadline"] - update["now"] == 40_000
        assert (await play_out(players))["winners"]


async def test_play_by_turns_gets_back_the_outage_and_no_more(any_database):
    async with running(any_database) as node:
        ana, *_ = await node.api.table(pace=86_400)
        deadline = (await ana.table())["deadline"]
    for _ in range(2):
        node.clock.ms += 300_000
        async with running(any_database, node.clock) as node:
            await node.wait(1000)
    async with running(any_database, node.clock) as node:
        assert (await ana.through(node.api).table())["deadline"] == deadline + 600_000

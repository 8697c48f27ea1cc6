"""Someone sets the machine's clock, and no table notices."""

import pytest

from tests.kit.api import refused
from tests.kit.node import Clock, node

HOUR_MS = 3_600_000


async def run_for(running, seconds, player):
    for _ in range(seconds):
        running.clock.ms += 1000
        await running.runtime.clock.beat()
        await player.look()


async def seconds_left(player):
    update = await player.look()
    return round((update["table"]["deadline"] - update["now"]) / 1000)


@pytest.mark.parametrize("jumps", [(2, 0), (-2, 0), (2, 2), (-2, -2)])
async def test_a_jump_neither_burns_a_card_nor_stalls_its_clock(any_node, jumps):
    ana, _ = await any_node.api.table("indicios", 2, clock=10)
    for hours, left in zip(jumps, (7, 4), strict=True):
        any_node.clock.set_wrong_by = hours * HOUR_MS
        await run_for(any_node, 3, ana)
        assert await seconds_left(ana) == left
    await run_for(any_node, 5, ana)
    assert (await ana.table())["reveal"]["outcome"] == "timeout"


@pytest.mark.parametrize("hours", [2, -2])
async def test_nor_does_one_while_the_server_is_stopped(any_database, hours):
    clock = Clock()
    async with node(any_database, clock) as first:
        ana, _ = await first.api.table("indicios", 2, clock=10)
        await run_for(first, 3, ana)
    clock.set_wrong_by = hours * HOUR_MS
    async with node(any_database, clock) as second:
        ana = ana.through(second.api)
        assert await seconds_left(ana) == 7
        await run_for(second, 8, ana)
        assert (await ana.table())["phase"] == "reveal"


async def test_rate_limits_ignore_the_wall_clock(sqlite_file):
    async with node(sqlite_file, rate_limit=True) as running:
        host = await running.api.create()
        for hours in (2, 0):
            running.clock.set_wrong_by = hours * HOUR_MS
            await run_for(running, 1, host)
            await running.api.create()

        async def flood():
            for _ in range(1000):
                await running.api.create()

        assert (await refused(flood())).code == "too_fast"
        running.clock.set_wrong_by = 2 * HOUR_MS
        await running.runtime.clock.beat()
        assert (await refused(running.api.create())).code == "too_fast"


async def test_a_clock_that_stays_ahead_is_believed_in_the_end(sqlite_file):
    async with node(sqlite_file) as running:
        clock = running.runtime.clock
        running.clock.set_wrong_by = 2 * HOUR_MS
        for seconds, behind in ((1, 2 * HOUR_MS), (600, 0)):
            running.clock.ms += seconds * 1000
            await clock.beat()
            assert clock.wall() - clock.now() == behind

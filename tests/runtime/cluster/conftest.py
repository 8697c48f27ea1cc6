import asyncio

import pytest

from pistas.store.database import sql
from tests.kit.node import node
from tests.kit.patience import eventually

LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'pistas listener'"


class Pair:
    """Two nodes on one PostgreSQL and one clock, each with its background work running."""

    def __init__(self, east, west):
        self.nodes, self.east, self.west, self.db = (east, west), east.api, west.api, east.db

    async def table(self, *arguments, **options):
        """Its players sit on the two nodes by turns."""
        players = await self.east.table(*arguments, **options)
        return [player.through(self.nodes[place % 2].api) for place, player in enumerate(players)]

    def jump(self, seconds):
        """Nothing else runs meanwhile, so whatever comes next races with whatever has fallen due."""
        clock = self.nodes[0].clock
        clock.ms += round(seconds * 1000)
        for each in self.nodes:
            each.runtime.clock.last_beat = clock.ms

    async def wait(self, seconds):
        self.jump(seconds)
        # Work that was under way at the jump began by the old time, so it takes a second pass.
        for _ in range(2):
            await asyncio.gather(*(each.wait(0) for each in self.nodes))

    async def events(self, name):
        return sum(row[0].count(f'"{name}"'.encode()) for row in await self.db.fetch("SELECT events FROM log"))

    def listening(self):
        return all(each.db.cluster.hearing for each in self.nodes)

    async def deafen(self):
        """Cuts both listening connections, and keeps new ones out until `hear_again`."""
        self._urls = [each.db.cluster._url for each in self.nodes]
        for each in self.nodes:
            each.db.cluster._url += "_missing"
        await self.db.write(sql(f"SELECT pg_terminate_backend(pid, 2000) {LISTENERS}"))

    def hear_again(self):
        for each, url in zip(self.nodes, self._urls, strict=True):
            each.db.cluster._url = url


@pytest.fixture
async def pair(postgres_url):
    async with node(postgres_url) as east, node(postgres_url, east.clock) as west:
        pair = Pair(east, west)
        for each in pair.nodes:
            each.runtime.start()
        await eventually(pair.listening)
        yield pair

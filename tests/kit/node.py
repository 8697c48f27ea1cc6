"""A node in the test's own process, on a real database and loopback, whose clock the test moves."""

from contextlib import asynccontextmanager
from random import Random

from aiohttp import web

from pistas.bots import make_brain
from pistas.hall.hall import Hall
from pistas.hall.pulse import wall_clock
from pistas.settings import Settings
from pistas.store import open_database
from pistas.store.database import sql
from pistas.web.app import make_app
from tests.kit import oracle
from tests.kit.api import Api


class Clock:
    def __init__(self):
        self.ms = wall_clock()

    def __call__(self):
        return self.ms

    async def read(self):
        """Stands in for PostgreSQL's own clock."""
        return self.ms


class Node:
    def __init__(self, app, hall, clock, api):
        self.app, self.hall, self.db, self.clock, self.api = app, hall, hall.db, clock, api

    async def wait(self, seconds):
        """Time passes with the node running, and whatever falls due by then is done."""
        self.clock.ms += round(seconds * 1000)
        await self.db.write(sql("UPDATE pulse SET at = $1", self.clock.ms))
        self.hall.pulse.last = self.clock.ms
        await self.hall.keeper.sweep()
        await self.hall.keeper.ring()
        await self.hall.keeper.quiet()


@asynccontextmanager
async def node(db, clock=None, *, brain=None, seed=None, **settings):
    """Nothing runs in the background: timers ring on `wait`, or when a request finds them due."""
    clock, brain = clock or Clock(), brain or make_brain()
    settings = Settings(**{"host": "127.0.0.1", "rate_limit": False, **settings})
    database = await open_database(str(db), serving=True)
    if database.cluster:
        database.cluster.now = clock.read
    hall = await Hall.open(database, brain, clock=clock, keep_days=settings.keep_days, random=Random(seed))
    app = make_app(settings, hall)
    runner = web.AppRunner(app, shutdown_timeout=1)
    await runner.setup()
    oracle.DATABASES.append(str(db))
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        async with Api(f"http://127.0.0.1:{runner.addresses[0][1]}") as api:
            yield Node(app, hall, clock, api)
    finally:
        oracle.DATABASES.remove(str(db))
        await runner.cleanup()
        await brain.close()
        await database.close()

"""A node in the test's own process, on a real database and loopback, whose clock the test moves."""

import os
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

from aiohttp import web

from pistas.bots import make_brain
from pistas.cli.features import FEATURES
from pistas.runtime import Runtime
from pistas.runtime.clock import Sources, wall_clock
from pistas.settings import Settings
from pistas.store import open_database
from pistas.store.database import sql
from pistas.web.app import make_app
from pistas.web.site import SITE
from tests.kit import oracle
from tests.kit.api import Api

_started = Counter()


class Clock:
    """Time as the test moves it. `set_wrong_by` is what someone has done to the wall clock."""

    def __init__(self):
        self.ms = wall_clock()
        self.set_wrong_by = 0

    def __call__(self):
        return self.ms

    def wall(self):
        return self.ms + self.set_wrong_by

    async def read(self):
        """Stands in for PostgreSQL's own clock."""
        return self.wall()


class Node:
    """`scheduler` and `cache` are behind the runtime's door, where only tests may go."""

    def __init__(self, app, runtime, clock, api):
        self.app, self.site, self.runtime, self.db, self.clock, self.api = (
            app,
            app[SITE],
            runtime,
            runtime.db,
            clock,
            api,
        )
        self.scheduler, self.cache = runtime._scheduler, runtime._tables

    async def wait(self, seconds):
        """Time passes with the node running, and whatever falls due by then is done."""
        self.clock.ms += round(seconds * 1000)
        now = self.runtime.clock.last_beat = self.runtime.clock.now()
        await self.db.write(sql("UPDATE pulse SET at = $1", now))
        await self.scheduler.sweep()
        await self.scheduler.ring()
        await self.scheduler.quiet()


def _random(seed):
    """A test is dealt the same cards at every run, and each of its nodes has chance of its own."""
    _started[test := os.environ.get("PYTEST_CURRENT_TEST")] += 1
    return Random(f"{test} {_started[test]}" if seed is None and test else seed)


@asynccontextmanager
async def node(db, clock=None, *, brain=None, seed=None, **settings):
    """Nothing runs in the background: timers ring on `wait`, or when a request finds them due."""
    clock, brain = clock or Clock(), brain or make_brain()
    settings = Settings(**{"host": "127.0.0.1", "rate_limit": False, **settings})
    database = await open_database(str(db), serving=True)
    if database.cluster:
        database.cluster.now = clock.read
    runtime = await Runtime.open(database, brain, time=Sources(clock.wall, clock), random=_random(seed))
    app = make_app(settings, runtime, FEATURES)
    runner = web.AppRunner(app, shutdown_timeout=1)
    await runner.setup()
    oracle.DATABASES.append(str(db))
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        async with Api(f"http://127.0.0.1:{runner.addresses[0][1]}") as api:
            yield Node(app, runtime, clock, api)
    finally:
        oracle.DATABASES.remove(str(db))
        await runner.cleanup()
        await brain.close()
        await database.close()

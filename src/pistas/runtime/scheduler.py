"""The node's own work: heartbeats, deadlines, bots' turns and lapsed leases."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from itertools import chain, repeat
from typing import Any

from pistas.bots.brain import Brain
from pistas.refusal import Refusal
from pistas.runtime import bots
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.clock import BEAT_MS, Clock
from pistas.runtime.table_cache import TableCache
from pistas.runtime.writer import Writer
from pistas.store import tables
from pistas.store.database import Database, Unavailable

log = logging.getLogger("pistas")

IDLE_MS = 60_000
RETRY_MS = 500
SWEPT_AT_ONCE = 100

FIRST_ROUND_S = 5


class Scheduler:
    def __init__(self, db: Database, clock: Clock, writer: Writer, cache: TableCache, brain: Brain) -> None:
        self._db, self._clock, self._writer, self._cache = db, clock, writer, cache
        self._brain = brain
        self._loops: list[asyncio.Task[None]] = []
        self._errands: set[asyncio.Task[None]] = set()
        self._thinking: set[tuple[int, str]] = set()
        self._unreadable: set[int] = set()

    def start(self) -> None:
        self.every(0.1, self.ring)
        self.every(BEAT_MS / 1000, self._beat)
        self.every(1, self.sweep)
        self.every(3, self.check_decks)
        self.every(4, self._db.scrub)

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        """It is first done soon after the start, or a server that runs for short spells would never do it."""

        async def loop() -> None:
            for pause in chain([min(seconds, FIRST_ROUND_S)], repeat(seconds)):
                await asyncio.sleep(pause)
                try:
                    await work()
                except Unavailable as error:
                    self._clock.failed(error)
                except Exception:
                    log.exception("Background work failed")

        self._loops.append(asyncio.create_task(loop()))

    async def stop(self) -> None:
        tasks = [*self._loops, *self._errands]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def quiet(self) -> None:
        """Returns when every errand under way is done."""
        while self._errands:
            await asyncio.wait(self._errands)

    async def ring(self) -> None:
        """Looks at each cached table whose time has come."""
        now = self._clock.now()
        for table in [table for table in self._cache if table.wake_at <= now]:
            table.sleep_until(table.probe(now))
            if self._writer.is_behind(table, now) or table.lock.locked():
                self.wake(table)
            else:
                self._plan(table, now)

    async def sweep(self) -> None:
        """Finds the due tables that no node has in memory."""
        for table_id, code in await tables.due(self._db, self._clock.now(), SWEPT_AT_ONCE + len(self._unreadable)):
            if not self._cache.find(table_id) and table_id not in self._unreadable:
                try:
                    self.wake(await self._cache.get(code))
                except Refusal as refusal:
                    if refusal.code != "server_full":
                        self._unreadable.add(table_id)

    async def check_decks(self) -> None:
        """A deck may have been deleted, or edited. A game that has begun keeps the version that it began with."""
        with_own = [table for table in self._cache if not table.context.dealer.builtin]
        versions = await tables.deck_versions(self._db, {table.state.deck for table in with_own if table.state.deck})
        for table in with_own:
            latest = versions.get(table.state.deck)
            if latest is None or (table.state.stage == "lobby" and latest != table.context.dealer.version):
                table.doubt("deck")
                table.wake_by(0)

    async def _beat(self) -> None:
        await self._clock.beat()
        for table in self._cache:
            if table.at < self._clock.recovered_at and table.state.timers:
                table.wake_by(0)

    def wake(self, table: CachedTable) -> None:
        async def attend() -> None:
            await self._writer.refresh(table)
            self._plan(table, self._clock.now())

        table.sleep_until(table.probe(self._clock.now()))
        self._run(table, attend())

    def _plan(self, table: CachedTable, now: int) -> None:
        """For a table that is up to date: lets it go, or starts its bots and works out when to look at it again."""
        if table.state.stage == "closed":
            self._dismiss(table, "no_such_table")
            return
        if not table.watchers and now - table.used_at >= IDLE_MS and table.due - now > IDLE_MS:
            self._cache.drop(table)
            return
        table.wake_by(min(table.presence.lapses_at, now + IDLE_MS))
        if table.state.bots:
            self._brain.prepare(table.state.lang)
        for timer in table.state.timers:
            rings_at = table.state.rings_at(timer)
            if rings_at > now or timer.kind != "bot":
                table.wake_by(rings_at)
            elif (table.id, timer.subject) not in self._thinking:
                self._thinking.add((table.id, timer.subject))
                self._run(table, self._play_bot(table, timer.subject, now))

    async def _play_bot(self, table: CachedTable, player: str, now: int) -> None:
        try:
            await bots.play(self._writer, self._brain, table, player, now)
        finally:
            self._thinking.discard((table.id, player))
        table.wake_by(table.due)

    def _dismiss(self, table: CachedTable, code: str) -> None:
        table.watchers.dismiss(code)
        self._cache.drop(table)

    def _run(self, table: CachedTable, errand: Coroutine[Any, Any, None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            self._errands.discard(task)
            error = None if task.cancelled() else task.exception()
            if isinstance(error, Refusal):
                self._dismiss(table, error.code)
            elif isinstance(error, Unavailable):
                self._clock.failed(error)
                table.sleep_until(self._clock.now() + RETRY_MS)
            elif error:
                log.error("Table %d could not be moved on", table.id, exc_info=error)
                table.sleep_until(self._clock.now() + IDLE_MS)

        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(done)

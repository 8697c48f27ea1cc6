"""The time that all nodes agree on, and the outages in it."""

import asyncio
import logging
import time
from collections.abc import Callable

from pistas.store import node
from pistas.store.database import Database, Unavailable

log = logging.getLogger("pistas")

BEAT_MS = 1000
LONGEST_GAP_MS = 2500
CALM_MS = 2000
"""The database is said to be back after this long with no failure, so that one that comes and goes fills no log."""


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Pulse:
    def __init__(self, db: Database, clock: Callable[[], int] = wall_clock) -> None:
        self._db = db
        self._clock = clock
        self._offset = 0
        self._outages: list[tuple[int, int]] = []
        self._beating: asyncio.Task[None] | None = None
        self._failed_at: int | None = None
        self.last = 0
        self.recovered_at = 0
        """When the latest outage ended."""

    def now(self) -> int:
        return self._clock() + self._offset

    def is_fresh(self, now: int) -> bool:
        """If not, there may be an outage that this node has yet to learn of, and it must beat before it decides."""
        return now - self.last <= LONGEST_GAP_MS

    async def beat(self) -> None:
        """Callers share one attempt, so a database that hangs costs each of them one time-out, and not the sum."""
        if not 0 <= self.now() - self.last < BEAT_MS // 2:
            if self._beating is None or self._beating.done():
                self._beating = asyncio.create_task(self._beat())
                self._beating.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._beating)

    def failed(self, error: Unavailable) -> None:
        if self._failed_at is None:
            log.error("The database is unavailable: %s. Moves wait until it is back.", error, extra={"event": "down"})
        self._failed_at = self.now()

    def outage_began(self, moment: int) -> int:
        """The start of the first outage since then, if `lost_since` says that there was one."""
        return next(max(began, moment) for began, ended in self._outages if ended > moment)

    def lost_since(self, moment: int) -> int:
        """How much of the time since then no node was running."""
        if moment >= self.recovered_at:
            return 0
        return sum(ended - max(began, moment) for began, ended in self._outages if ended > moment)

    async def _beat(self) -> None:
        cluster = self._db.cluster
        if cluster:
            self._offset = await cluster.now() - self._clock()
        now = self.now()
        # A lone server knows that the gap before its first beat was an outage, however short.
        await node.beat(self._db, now, LONGEST_GAP_MS if self.last or cluster else 0)
        if not self.is_fresh(now) or cluster:
            self._outages += await node.outages(self._db, self.recovered_at or now - node.OUTAGES_REMEMBERED_MS)
            self.recovered_at = self._outages[-1][1] if self._outages else 0
        self.last = now
        if self._failed_at is not None and now - self._failed_at >= CALM_MS:
            self._failed_at = None
            log.warning("The database is back.", extra={"event": "up"})

"""The time that all nodes agree on, and the outages in it.

Tables keep steady time: it passes evenly, whatever is done to the wall clock. It is the wall clock's reading plus a
skew, which is zero until the wall clock jumps, and is stored so that every node, and the next start, has the same.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from pistas.store import node
from pistas.store.database import Database, Unavailable

log = logging.getLogger("pistas")

BEAT_MS = 1000
LONGEST_GAP_MS = 2500
CALM_MS = 2000
"""The database is said to be back after this long with no failure, so that one that comes and goes fills no log."""
JUMP_MS = 500
TRUSTED_AFTER_MS = 600_000
"""A wall clock that stays ahead this long, as after a laptop's sleep, is right. The time skipped is an outage."""


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def monotonic_clock() -> int:
    return time.monotonic_ns() // 1_000_000


class Sources(NamedTuple):
    wall: Callable[[], int] = wall_clock
    monotonic: Callable[[], int] = monotonic_clock


class Clock:
    def __init__(self, db: Database, sources: Sources) -> None:
        self._db = db
        self._machine_wall = sources.wall
        self.monotonic = sources.monotonic
        """For durations that matter to this node alone."""
        self._origin = sources.wall() - sources.monotonic()
        """What the wall clock read when the monotonic one read zero, give or take `_doubt`."""
        self._doubt = 0
        self._skew = 0
        self._jumped_at = sources.monotonic()
        self._outages: list[tuple[int, int]] = []
        self._beating: asyncio.Task[None] | None = None
        self._failed_at: int | None = None
        self.last_beat = 0
        self.recovered_at = 0
        """When the latest outage ended."""

    def now(self) -> int:
        """Steady time, for every deadline."""
        return self.monotonic() + self._origin + self._skew

    def wall(self) -> int:
        """The date and time, for what people read."""
        return self.monotonic() + self._origin

    def is_fresh(self, now: int) -> bool:
        """If not, there may be an outage that this node has yet to learn of, and it must beat before it decides."""
        return now - self.last_beat <= LONGEST_GAP_MS

    async def beat(self) -> None:
        """Callers share one attempt, so a database that hangs costs each of them one time-out, and not the sum."""
        if not 0 <= self.now() - self.last_beat < BEAT_MS // 2:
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
        await self._set_the_time()
        now = self.now()
        # A lone server knows that the gap before its first beat was an outage, however short.
        await node.beat(self._db, now, LONGEST_GAP_MS if self.last_beat or cluster else 0)
        if not self.is_fresh(now) or cluster:
            self._outages += await node.outages(self._db, self.recovered_at or now - node.OUTAGES_REMEMBERED_MS)
            self.recovered_at = self._outages[-1][1] if self._outages else 0
        self.last_beat = now
        if self._failed_at is not None and now - self._failed_at >= CALM_MS:
            self._failed_at = None
            log.warning("The database is back.", extra={"event": "up"})

    async def _set_the_time(self) -> None:
        """Nodes that share a database go by its wall clock. Of those that see it jump, the first sets the skew."""
        latest_beat, stored = await node.last_beat_and_skew(self._db)
        asked_at = self.monotonic()
        wall = await self._db.cluster.now() if self._db.cluster else self._machine_wall()
        doubt = self.monotonic() - asked_at
        origin, skew = wall - asked_at - doubt // 2, stored
        if not self.last_beat:
            if not self._db.cluster or wall + stored - latest_beat > LONGEST_GAP_MS:
                skew = max(latest_beat - wall, 0)
        elif abs(origin - self._origin) > JUMP_MS + doubt + self._doubt:
            self._jumped_at = asked_at
            if stored == self._skew:
                skew -= origin - self._origin
        elif stored < 0 and asked_at - self._jumped_at >= TRUSTED_AFTER_MS:
            skew = 0
        if wall + skew < latest_beat - LONGEST_GAP_MS:
            skew = latest_beat - wall
        if skew != stored:
            skew = await node.change_skew(self._db, stored, skew)
        self._origin, self._doubt, self._skew = origin, doubt, skew

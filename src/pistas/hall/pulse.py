"""The time that all nodes agree on, and the outages in it."""

import asyncio
import time
from collections.abc import Callable

from pistas.store import node
from pistas.store.database import Database

BEAT_MS = 1000
LONGEST_GAP_MS = 2500
OUTAGES_REMEMBERED_MS = 90 * 86_400_000


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Pulse:
    def __init__(self, db: Database, clock: Callable[[], int] = wall_clock) -> None:
        self._db = db
        self._clock = clock
        self._offset = 0
        self._outages: list[tuple[int, int]] = []
        self._beating = asyncio.Lock()
        self.last = 0
        self.recovered_at = 0
        """When the latest outage ended."""

    def now(self) -> int:
        return self._clock() + self._offset

    def is_fresh(self, now: int) -> bool:
        """If not, there may be an outage that this node has yet to learn of, and it must beat before it decides."""
        return now - self.last <= LONGEST_GAP_MS

    async def beat(self) -> None:
        async with self._beating:
            if 0 <= self.now() - self.last < BEAT_MS // 2:
                return
            cluster = self._db.cluster
            if cluster:
                self._offset = await cluster.now() - self._clock()
            now = self.now()
            # A lone server knows that the gap before its first beat was an outage, however short.
            await node.beat(self._db, now, LONGEST_GAP_MS if self.last or cluster else 0)
            if not self.is_fresh(now) or cluster:
                self._outages += await node.outages(self._db, self.recovered_at or now - OUTAGES_REMEMBERED_MS)
                self.recovered_at = self._outages[-1][1] if self._outages else 0
            self.last = now

    def lost_since(self, moment: int) -> int:
        """How much of the time since then no node was running."""
        if moment >= self.recovered_at:
            return 0
        return sum(ended - max(began, moment) for began, ended in self._outages if ended > moment)

"""The node's own work: heartbeats, deadlines, bots' turns, lapsed leases, other nodes' news and clearing away."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from pistas.bots.sight import Brain
from pistas.hall import bots
from pistas.hall.presence import NEVER
from pistas.hall.pulse import BEAT_MS, Pulse
from pistas.hall.room import Room
from pistas.hall.rooms import Rooms
from pistas.hall.writer import Writer
from pistas.refusal import Refusal
from pistas.store import clearing, tables
from pistas.store.database import Cluster, Database, Unavailable

log = logging.getLogger("pistas")

IDLE_MS = 60_000
SILENCE_MS = 5000
PROBE_MS = 3000
RETRY_MS = 500
SWEPT_AT_ONCE = 100


class Keeper:
    def __init__(self, db: Database, pulse: Pulse, writer: Writer, rooms: Rooms, brain: Brain, keep_days: int) -> None:
        self._db, self._pulse, self._writer, self._rooms, self._brain = db, pulse, writer, rooms, brain
        self._keep_days = keep_days
        self._loops: list[asyncio.Task[None]] = []
        self._errands: set[asyncio.Task[None]] = set()
        self._unreadable: set[int] = set()

    def start(self) -> None:
        self.every(0.1, self.ring)
        self.every(BEAT_MS / 1000, self._beat)
        self.every(1, self.sweep)
        self.every(60, self.clear_away)
        if cluster := self._db.cluster:
            cluster.listen(self._on_news, self._on_missed_news)
            self.every(1, lambda: self._keep_in_touch(cluster))

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        async def loop() -> None:
            while True:
                await asyncio.sleep(seconds)
                try:
                    await work()
                except Unavailable as error:
                    self._pulse.failed(error)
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
        now = self._pulse.now()
        for room in [room for room in self._rooms.by_id.values() if room.wake_at <= now]:
            room.wake_at = self._probe(room, now)
            if self._writer.needs_care(room, now) or room.lock.locked():
                self.wake(room)
            else:
                self._plan(room, now)

    def wake(self, room: Room) -> None:
        room.wake_at = self._probe(room, self._pulse.now())
        self._run(room, self._attend(room))

    async def sweep(self) -> None:
        """Finds the due tables that no node has in memory."""
        for table_id, code in await tables.due(self._db, self._pulse.now(), SWEPT_AT_ONCE + len(self._unreadable)):
            if table_id not in self._rooms.by_id and table_id not in self._unreadable:
                try:
                    self.wake(await self._rooms.get(code))
                except Refusal:
                    self._unreadable.add(table_id)

    async def clear_away(self) -> None:
        await clearing.clear_away(self._db, self._pulse.now(), self._keep_days)

    async def _beat(self) -> None:
        await self._pulse.beat()
        for room in self._rooms.by_id.values():
            if room.at < self._pulse.recovered_at and room.table.timers:
                room.wake_at = 0

    async def _attend(self, room: Room) -> None:
        await self._writer.refresh(room)
        self._plan(room, self._pulse.now())

    def _plan(self, room: Room, now: int) -> None:
        """For a table that is up to date: lets it go, or starts its bots and works out when to look at it again."""
        if room.table.stage == "closed":
            self._dismiss(room, "no_such_table")
            return
        if not room.audience.watchers and now - room.used_at >= IDLE_MS and room.due - now > IDLE_MS:
            self._rooms.drop(room)
            return
        wakes = [room.presence.lapses_at, now + IDLE_MS]
        for name in room.table.timers:
            player, rings_at = name.removeprefix("bot:"), room.table.rings_at(name)
            if rings_at > now or player == name:
                wakes.append(rings_at)
            elif player not in room.thinking:
                room.thinking.add(player)
                self._run(room, self._play_bot(room, player, now))
        room.wake_at = min(room.wake_at, *wakes)

    async def _play_bot(self, room: Room, player: str, now: int) -> None:
        try:
            await bots.play(self._writer, self._brain, room, player, now)
        finally:
            room.thinking.discard(player)
        room.wake_at = min(room.wake_at, room.due)

    def _probe(self, room: Room, now: int) -> int:
        """A dead Wi-Fi closes no socket. So a silent table on the clock is pinged, one player and then all."""
        presence = room.presence
        seated = [watcher for watcher in room.audience.watchers if watcher.seat]
        if not seated:
            return NEVER
        if now - presence.heard < SILENCE_MS or not ("clock" in room.table.timers or presence.deaf):
            room.probes, room.probed_at = 0, 0
            return now + SILENCE_MS
        if room.probed_at <= presence.heard:
            room.probes = 0
        elif now < room.probed_at + PROBE_MS:
            return room.probed_at + PROBE_MS
        if room.probes >= 2 and not presence.deaf:
            presence.deaf = room.unsettled = True
        for watcher in seated if room.probes else seated[:1]:
            watcher.ping()
        room.probes, room.probed_at = room.probes + 1, now
        return now + PROBE_MS

    def _on_news(self, table_id: int, seq: int) -> None:
        room = self._rooms.by_id.get(table_id) if seq else self._rooms.doubt(table_id)
        if room and (seq == 0 or seq > room.seq):
            room.behind = True
            room.unsettled |= seq == 0
            self.wake(room)

    def _on_missed_news(self) -> None:
        """The slow poll finds lost moves, but not who came, or whose token was taken back."""
        for table_id in self._rooms.by_id:
            self._on_news(table_id, 0)

    async def _keep_in_touch(self, cluster: Cluster) -> None:
        """Renews this node's leases, and repairs any news that was lost."""
        now, rooms = self._pulse.now(), list(self._rooms.by_id.values())
        due = [(room, leases) for room in rooms if (leases := room.presence.to_publish(room.id, now))]
        if due:
            await cluster.publish([lease for _, leases in due for lease in leases])
            for room, leases in due:
                room.presence.published(leases)
        for table_id, seq in await cluster.heads([room.id for room in rooms]) if rooms else ():
            if seq:
                self._on_news(table_id, seq)

    def _dismiss(self, room: Room, code: str) -> None:
        for watcher in room.audience.watchers[:]:
            watcher.dismiss(code)
        self._rooms.drop(room)

    def _run(self, room: Room, errand: Coroutine[Any, Any, None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            self._errands.discard(task)
            error = None if task.cancelled() else task.exception()
            if isinstance(error, Refusal):
                self._dismiss(room, error.code)
            elif isinstance(error, Unavailable):
                self._pulse.failed(error)
                room.wake_at = self._pulse.now() + RETRY_MS
            elif error:
                log.error("Table %d could not be moved on", room.id, exc_info=error)
                room.wake_at = self._pulse.now() + IDLE_MS

        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(done)

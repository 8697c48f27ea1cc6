"""The one write path: catch up, decide, append, and only then tell anyone."""

import asyncio
from collections.abc import Callable, Iterable
from random import Random

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.hall import effects
from pistas.hall.effects import Arrival
from pistas.hall.pulse import Pulse
from pistas.hall.room import Room
from pistas.hall.shelves import Shelves
from pistas.refusal import Refusal
from pistas.store import tables
from pistas.store.database import Database, Unavailable
from pistas.table import events as e
from pistas.table import flow
from pistas.table.step import Step

MOST_TRIES = 50
ROWS_AT_ONCE = 1000

Decision = Callable[[Step], Arrival | None]
_ROSTER_EVENTS = frozenset(e.ROSTER_EVENTS)


class Writer:
    def __init__(self, db: Database, pulse: Pulse, shelves: Shelves, random: Random) -> None:
        self._db = db
        self._pulse = pulse
        self._shelves = shelves
        self._random = random
        self.rows_written = 0

    async def write(self, room: Room, decide: Decision, move: int | None = None) -> None:
        """Returns once the decision is on disk. A move that is there already is not decided again."""
        await room.lock.acquire()
        try:
            for _ in range(MOST_TRIES):
                now = self._pulse.now()
                if room.seq and self.needs_care(room, now):
                    now = await self._bring_up_to_date(room)
                if move in room.moves:
                    return
                step = Step(room.table, room.scene, now, self._random)
                try:
                    if room.table.stage == "closed":
                        raise Refusal("no_such_table")
                    arrival = decide(step)
                except Refusal:
                    if await self._was_behind(room):
                        continue
                    raise
                if step.events:
                    if await self._commit(room, step, move, arrival):
                        return
                elif not await self._was_behind(room):
                    return
            raise Unavailable("a table is too contended")
        finally:
            room.lock.release()

    async def refresh(self, room: Room, *, for_sure: bool = False) -> None:
        """Brings the cache up to now. With other nodes about, only asking the log makes that sure."""
        room.behind |= for_sure and self._db.cluster is not None
        # Under the lock a new seat may still be waiting for its name.
        async with room.lock:
            if self.needs_care(room, self._pulse.now()):
                await self._bring_up_to_date(room)

    async def read(self, room: Room) -> None:
        """Reads whatever the cache is known to lack. The caller holds the room's lock, or the only reference."""
        seq, scene = room.seq, room.scene
        try:
            if room.behind:
                room.behind = False
                await self._read_log(room)
                # Another node may have taken the people here for gone.
                room.unsettled |= room.seq > seq and any(t.startswith(("away:", "expiry")) for t in room.table.timers)
            if room.roster_stale:
                await self._read_roster(room)
            if room.shelf_stale:
                await self._read_shelf(room)
        except BaseException:
            room.behind = room.roster_stale = room.shelf_stale = True
            raise
        if room.seq > seq or room.scene is not scene:
            room.show(self._pulse.now())

    async def recall(self, room: Room, owner: str | None) -> None:
        """Learns which cards this player has been dealt elsewhere."""
        if owner and owner not in room.seen_by:
            room.seen.update(await tables.seen(self._db, owner, but=room.id))
            room.seen_by.add(owner)

    def needs_care(self, room: Room, now: int) -> bool:
        return (
            room.unsettled
            or room.behind
            or room.roster_stale
            or room.shelf_stale
            or now >= room.due
            or now >= room.presence.lapses_at
            or room.at < self._pulse.recovered_at
            or not self._pulse.is_fresh(now)
        )

    async def _bring_up_to_date(self, room: Room) -> int:
        """Gives the moment as of which every timer has rung."""
        for _ in range(MOST_TRIES):
            await self.read(room)
            if room.table.stage == "playing":
                await asyncio.shield(self._shelves.judge(room.table.lang))
            if not self._pulse.is_fresh(self._pulse.now()):
                await self._pulse.beat()
            scene = room.scene
            await self._take_attendance(room)
            now = self._pulse.now()
            step = Step(room.table, room.scene, now, self._random, max(room.presence.last_heard(), room.at))
            room.unsettled = False
            if lost := self._pulse.lost_since(room.at):
                if "clock" in room.table.timers and not room.table.options.pace:
                    # Nobody has been back to this table since, so for its players the outage has lasted until now.
                    lost = max(lost, now - self._pulse.outage_began(room.at))
                flow.give_back(step, lost)
                step.heard = now
            flow.tick(step)
            if not step.events:
                if room.scene is not scene:
                    room.show(now)
                return now
            if await self._commit(room, step, None, None):
                return now
        raise Unavailable("a table is too contended")

    async def _take_attendance(self, room: Room) -> None:
        """Ours are published before the others' are read, so two nodes cannot each miss the other's people."""
        now, presence = self._pulse.now(), room.presence
        if (cluster := self._db.cluster) and (room.unsettled or now >= min(room.due, presence.lapses_at)):
            if leases := presence.to_publish(room.id, now):
                await cluster.publish(leases)
                presence.published(leases)
                await cluster.announce([room.id])
            presence.learn(await cluster.leases(room.id))
        if now >= room.due:
            presence.stop_lingering(now)
        room.count_heads(now)

    async def _commit(self, room: Room, step: Step, move: int | None, arrival: Arrival | None) -> bool:
        entry = effects.entry(room, step, move, arrival)
        try:
            kept = await self._db.append(entry)
        except BaseException:
            # It may have been committed all the same; the log will say.
            room.behind = room.unsettled = True
            raise
        if not kept:
            if room.seq == 0:
                raise CodeTaken
            room.behind = room.unsettled = True
            return False
        self.rows_written += 1
        room.advance(step.table, step.now, move)
        if arrival:
            room.presence.asked(arrival.seat, step.now)
            room.count_heads(step.now)
        if entry.effects or step.table.stage == "lobby":
            self._note(room, step.events)
        if room.roster_stale or room.shelf_stale:
            await self.read(room)
        else:
            room.show(self._pulse.now())
        return True

    async def _was_behind(self, room: Room) -> bool:
        """With other nodes about, a refusal stands only on the latest state."""
        if self._db.cluster is None or not room.seq:
            return False
        seq, room.behind = room.seq, True
        await self.read(room)
        return room.seq > seq

    def _note(self, room: Room, events: Iterable[Event]) -> None:
        kinds = set(map(type, events))
        room.roster_stale |= not kinds.isdisjoint(_ROSTER_EVENTS)
        # A game that another node started may be on a later version of the deck than this one holds.
        room.shelf_stale |= e.Configured in kinds or (e.GameStarted in kinds and room.table.deck is not None)
        # The first move of a game must find the judge loaded.
        room.unsettled |= e.GameStarted in kinds

    async def _read_log(self, room: Room) -> None:
        """A part at a time, so that loading a long evening holds up no other table."""
        while True:
            rows = await tables.log(self._db, room.id, room.seq, ROWS_AT_ONCE)
            self._note(room, room.replay(rows))
            if len(rows) < ROWS_AT_ONCE:
                return

    async def _read_roster(self, room: Room) -> None:
        room.roster_stale = False
        seats = await tables.seats(self._db, room.id)
        room.tokens = await tables.tokens(self._db, room.id)
        room.owners = {seat: owner for seat, _, owner in seats if owner}
        for owner in room.owners.values():
            await self.recall(room, owner)
        room.scene = replace(room.scene, names={seat: name for seat, name, _ in seats})
        for watcher in room.audience.watchers[:]:
            if watcher.token and watcher.token not in room.tokens:
                watcher.dismiss("bad_token")

    async def _read_shelf(self, room: Room) -> None:
        """A deck that has been deleted gives way to the built-in one."""
        room.shelf_stale = False
        table = room.table
        builtin = self._shelves.builtin(table.lang)
        self._shelves.judge(table.lang)
        own = await self._shelves.own(table.deck) if table.deck else None
        room.scene = replace(room.scene, shelf=own or builtin, builtin=builtin)


class CodeTaken(Exception):
    """The code drawn for a new table is in use."""

"""One node's tables, as the web layer uses them."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import Self

from msgspec.structs import replace

from pistas.bots.sight import Brain
from pistas.games.moves import Move
from pistas.hall.audience import Watcher
from pistas.hall.door import Door
from pistas.hall.keeper import Keeper
from pistas.hall.keys import move_digest
from pistas.hall.pulse import Pulse, wall_clock
from pistas.hall.room import Room
from pistas.hall.rooms import Rooms
from pistas.hall.shelves import Shelves
from pistas.hall.writer import Writer
from pistas.refusal import Refusal
from pistas.store import node
from pistas.store.database import Database
from pistas.table import decide
from pistas.table.moves import AnswerClaim, Configure, Start
from pistas.table.step import Step


class Hall:
    def __init__(self, db: Database, pulse: Pulse, brain: Brain, random: Random, secret: bytes, keep_days: int) -> None:
        self.db = db
        self.pulse = pulse
        self.secret = secret
        self.shelves = Shelves(db)
        self.writer = Writer(db, pulse, self.shelves, random)
        self.rooms = Rooms(db, pulse, self.writer)
        self.door = Door(db, pulse, self.shelves, self.writer, self.rooms, random, secret)
        self.keeper = Keeper(db, pulse, self.writer, self.rooms, brain, keep_days)
        self.closing = False

    @classmethod
    async def open(
        cls,
        db: Database,
        brain: Brain,
        *,
        keep_days: int = 0,
        clock: Callable[[], int] = wall_clock,
        random: Random | None = None,
    ) -> Self:
        pulse = Pulse(db, clock)
        await pulse.beat()
        return cls(db, pulse, brain, random or SystemRandom(), await node.secret(db), keep_days)

    async def seat_of(self, room: Room, token: str) -> str:
        """The seat that a token's digest holds."""
        if self.db.cluster and room.tokens.get(token) not in room.table.players:
            room.roster_stale = True
            await self.writer.refresh(room, for_sure=True)
        seat = room.tokens.get(token)
        if seat is None:
            raise Refusal("bad_token")
        if seat not in room.table.players and seat not in room.table.former:
            raise Refusal("claim_pending")
        return seat

    def hear(self, room: Room, seat: str) -> None:
        """A request over HTTP has come from this seat."""
        now = self.pulse.now()
        room.presence.asked(seat, now)
        room.unsettled |= seat not in room.presence.here

    def move(self, room: Room, seat: str, token: str, move: Move) -> Awaitable[None]:
        """`token` is the digest of the one that held the seat when the move came."""
        if type(move) is Configure and isinstance(move.deck, str):
            return self._choose_deck(room, seat, token, move, move.deck)
        if type(move) is Start and room.table.deck:
            # The deck may have been edited while the table waited.
            room.shelf_stale = True
        return self.writer.write(room, partial(_make, room, seat, token, move), move_digest(seat, move.id))

    async def _choose_deck(self, room: Room, seat: str, token: str, move: Configure, deck: str) -> None:
        if deck == (move.lang or room.table.lang):
            move = replace(move, deck=None)
        elif await self.shelves.own(deck) is None:
            raise Refusal("no_such_deck")
        await self.writer.write(room, partial(_make, room, seat, token, move), move_digest(seat, move.id))

    async def wait_for_news(self, room: Room, after: int, rev: str | None, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while room.seq <= after and rev in (None, room.rev) and not self.closing:
                    await room.audience.news()

    async def watch(self, room: Room, watcher: Watcher) -> None:
        """The caller sends the first update, with no wait in between, and calls `unwatch` whatever happens."""
        if watcher.seat:
            room.presence.connected(watcher.seat, self.pulse.now())
            room.unsettled = True
            room.wake_at = 0
        await self.writer.refresh(room, for_sure=True)
        if watcher.token:
            _require(room, watcher.token)
        room.audience.watchers.append(watcher)

    def unwatch(self, room: Room, watcher: Watcher) -> None:
        with suppress(ValueError):
            room.audience.watchers.remove(watcher)
        now = room.used_at = self.pulse.now()
        if watcher.seat:
            room.presence.disconnected(watcher.seat, now)
            room.unsettled, room.wake_at = True, 0

    async def reread(self, table_ids: Sequence[int]) -> None:
        """Tells every node that these tables' names, owners or tokens were changed outside the log."""
        rooms = list(filter(None, map(self.rooms.doubt, table_ids)))
        if self.db.cluster:
            await self.db.cluster.announce(table_ids)
        for room in rooms:
            await self.writer.refresh(room)

    def release_polls(self) -> None:
        self.closing = True
        for room in self.rooms.by_id.values():
            room.audience.wake_polls()


def _make(room: Room, seat: str, token: str, move: Move, step: Step) -> None:
    _require(room, token)
    if type(move) is AnswerClaim and move.claim not in room.tokens.values():
        # The claimant has signed out, and the seat would be left with nobody.
        move = replace(move, approve=False)
    decide.move_by_person(step, seat, move, room.picture().can)


def _require(room: Room, token: str) -> None:
    """A seat can move to another device while a request waits for its table, so the token is checked after the wait."""
    if token not in room.tokens:
        raise Refusal("bad_token")

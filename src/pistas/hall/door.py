"""How people come by a seat: opening a table, joining one, quick play, and moving a seat to another device."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import Struct

from pistas.games import GAMES
from pistas.hall.effects import Arrival
from pistas.hall.keys import Visitor, digest, new_table_id, new_token, token_for
from pistas.hall.pulse import Pulse
from pistas.hall.room import Room
from pistas.hall.rooms import Rooms
from pistas.hall.shelves import Shelves
from pistas.hall.writer import CodeTaken, Writer
from pistas.refusal import Refusal
from pistas.store import tables
from pistas.store.database import Conflict, Database, Unavailable
from pistas.table import decide, lobby, seating
from pistas.table.codes import new_code
from pistas.table.names import checked_name, free_name, name_key
from pistas.table.step import Step

CODE_TRIES = 20


class Ticket(Struct):
    """A seat, and the token that holds it."""

    code: str
    player: str
    token: str


class Order(Struct, frozen=True, kw_only=True):
    """A table that someone wants opened."""

    game: str
    lang: str
    name: str
    options: dict[str, Any]
    deck: str | None = None
    solo: bool = False
    quick: bool = False


class Door:
    def __init__(
        self, db: Database, pulse: Pulse, shelves: Shelves, writer: Writer, rooms: Rooms, random: Random, secret: bytes
    ) -> None:
        self._db, self._pulse, self._shelves, self._writer = db, pulse, shelves, writer
        self._rooms, self._random, self._secret = rooms, random, secret

    async def open(self, order: Order, visitor: Visitor, retry_id: str | None = None) -> Ticket:
        lobby.check_choice(order.game, order.lang)
        token = token_for(self._secret, retry_id, order.game, order.lang, order.name, visitor.key)
        if retry_id is None:
            return await self._open(order, visitor, token)
        async with self._db.exclusive(f"open {digest(token)[0]}"):
            if opened := await tables.token_holder(self._db, digest(token)):
                return Ticket(opened[0], opened[1], token)
            return await self._open(order, visitor, token)

    async def join(self, room: Room, name: str, visitor: Visitor, retry_id: str | None = None) -> Ticket:
        def seat(step: Step) -> str:
            _refuse_banned(room, visitor, name)
            return decide.join(step, name)

        return await self._admit(room, visitor, token_for(self._secret, retry_id, room.id, name, visitor.key), seat)

    async def claim(self, room: Room, player: str, visitor: Visitor) -> Ticket:
        def ask(step: Step) -> str:
            _refuse_banned(room, visitor)
            return seating.claim(step, player)

        return Ticket(room.code, player, (await self._admit(room, visitor, new_token(), ask)).token)

    async def readmit(self, room: Room, visitor: Visitor) -> Ticket | None:
        """A new token for the seat that this browser or profile already has at the table."""
        seat = next((s for s in room.table.people if visitor.owner and room.owners.get(s) == visitor.owner), None)
        if seat is None:
            return None
        token = new_token()
        try:
            await self._db.write(
                tables.still_owned(room.id, seat, visitor.owner),
                tables.add_token(room.id, digest(token), seat, visitor.owner, visitor.key),
            )
        except Conflict:
            return None
        room.roster_stale = True
        await self._writer.refresh(room)
        return Ticket(room.code, seat, token)

    async def quick_play(self, game: str, lang: str, name: str, visitor: Visitor) -> Ticket:
        """The fullest waiting table, or one whose bots can give way, or a new one. The lock makes strangers meet."""
        lobby.check_choice(game, lang)
        name = checked_name(name, public=True)
        async with self._db.exclusive(f"quick {game} {lang}"):
            for code in await tables.welcoming(self._db, game, lang):
                with suppress(Refusal):
                    room = await self._rooms.get(code)
                    await self._writer.refresh(room, for_sure=True)
                    if "expiry" not in room.table.timers:
                        taken = [room.scene.names[player] for player in room.table.players]
                        return await self.readmit(room, visitor) or await self.join(
                            room, free_name(name, taken), visitor
                        )
            options = {"public": True, **GAMES[game].short_options}
            return await self._open(
                Order(game=game, lang=lang, name=name, options=options, quick=True), visitor, new_token()
            )

    async def _open(self, order: Order, visitor: Visitor, token: str) -> Ticket:
        builtin = self._shelves.builtin(order.lang)
        shelf = builtin if order.deck is None else await self._shelves.own(order.deck)
        if shelf is None:
            raise Refusal("no_such_deck")

        def seat(step: Step) -> str:
            host = decide.open_table(
                step, order.game, order.lang, order.options, order.deck, order.name, quick=order.quick
            )
            if order.solo:
                decide.start_alone(step)
            return host

        for _ in range(CODE_TRIES):
            room = self._rooms.blank(new_table_id(self._pulse.now()), new_code(self._random), shelf, builtin)
            if order.solo:
                await self._writer.recall(room, visitor.owner)
            with suppress(CodeTaken):
                ticket = await self._admit(room, visitor, token, seat)
                self._rooms.add(room)
                return ticket
        raise Refusal("server_full")

    async def _admit(self, room: Room, visitor: Visitor, token: str, seat: Callable[[Step], str]) -> Ticket:
        held = digest(token)

        def arrive(step: Step) -> Arrival | None:
            return None if held in room.tokens else Arrival(visitor.owner, visitor.key, seat=seat(step), token=held)

        await self._writer.write(room, arrive)
        ticket = Ticket(room.code, room.tokens[held], token)
        if self._db.cluster:
            # The next stranger may ask another node, which must not find the table deserted.
            with suppress(Unavailable):
                await self._writer.refresh(room)
        return ticket


def _refuse_banned(room: Room, visitor: Visitor, name: str = "") -> None:
    """With no accounts, a ban can only know a browser and a name."""
    for seat, departure in room.table.former.items():
        same_browser = visitor.owner is not None and room.owners.get(seat) == visitor.owner
        same_name = bool(name) and name_key(room.scene.names.get(seat, "")) == name_key(name)
        if departure.how == "banned" and (same_browser or same_name):
            raise Refusal("banned")

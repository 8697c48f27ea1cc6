"""How people come by a seat: opening a table, joining one, and moving a seat to another device."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct

from pistas.games.game import Strength
from pistas.refusal import Refusal
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.clock import Clock
from pistas.runtime.deck_cache import DeckCache
from pistas.runtime.keys import Visitor, digest, new_table_id, new_token
from pistas.runtime.relay import Relay
from pistas.runtime.rows import Arrival
from pistas.runtime.table_cache import TableCache
from pistas.runtime.writer import CodeTaken, Writer
from pistas.store import groups, tables
from pistas.store.database import Conflict, Database, Unavailable
from pistas.table.builtin_decks import deck_ids
from pistas.table.codes import new_code
from pistas.table.group import members
from pistas.table.names import name_key
from pistas.table.rules import decide, lobby, seating
from pistas.table.screen_pass import is_shut_out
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
    strength: Strength = "normal"
    quick: bool = False


class Admissions:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        decks: DeckCache,
        writer: Writer,
        cache: TableCache,
        relay: Relay,
        random: Random,
        secret: bytes,
    ) -> None:
        self._db, self._clock, self._decks, self._writer = db, clock, decks, writer
        self._cache, self._random, self._secret, self._relay = cache, random, secret, relay

    async def join(self, table: CachedTable, name: str, visitor: Visitor, token: str, at: str | None = None) -> Ticket:
        """A browser or profile gets back the seat that it left, and in public never a second one."""
        if room := await self._relay.room_of(table):
            return await self._join_by(table, room, name, visitor, token)

        def seat(step: Step) -> str:
            own = _seats_of(table, visitor)
            if step.table.options.public and any(seat not in step.table.former for seat in own):
                raise _Seated
            player = decide.join(step, name, next((seat for seat in own if seat in step.table.former), None), at)
            _refuse_banned(table, visitor, name)
            return player

        try:
            ticket = await self._admit(table, visitor, token, seat)
        except _Seated:
            return await self.readmit(table, visitor, token) or await self.join(table, name, visitor, token)
        await self._relay.from_room(table)
        return ticket

    async def _join_by(self, table: CachedTable, room: CachedTable, name: str, visitor: Visitor, token: str) -> Ticket:
        """Whoever comes to one of a group's tables joins the group, whose room gives out the seats."""
        for each in (table, room):
            await self._writer.refresh(each, for_sure=True)
        state, own = table.state, _seats_of(room, visitor)
        member = room.tokens.get(digest(token)) or next((seat for seat in own if seat in room.state.people), None)
        if state.is_locked and (not own or is_shut_out(state, own[0])) and digest(token) not in room.tokens:
            raise Refusal("table_locked")
        _refuse_banned(table, visitor, name)
        at = None if state.tie and state.tie.recalled else table.code
        if state.tie and not state.tie.origin.round and member not in state.people and not seating.has_room(state):
            raise Refusal("table_full")
        if member is None:
            member = (await self.join(room, name, visitor, token, at)).player
        elif digest(token) not in room.tokens:
            if await self.readmit(room, visitor, token) is None:
                raise Refusal("not_seated")
            if at:
                await self._writer.write(room, partial(members.come_by, player=member, code=at))
        await self._relay.from_room(room)
        seated = members.table_of(room.state, member)
        own_table = at if state.tie and not state.tie.origin.round else None
        return Ticket(own_table or (seated.code if seated else room.code), member, token)

    async def claim(self, table: CachedTable, player: str, visitor: Visitor) -> Ticket:
        def ask(step: Step) -> str:
            _refuse_banned(table, visitor)
            return decide.claim(step, player)

        ticket = await self._admit(table, visitor, new_token(), ask)
        for watcher in table.watchers:
            if watcher.seat == player:
                watcher.ask_for_a_sign_of_life()
        return Ticket(table.code, player, ticket.token)

    async def readmit(self, table: CachedTable, visitor: Visitor, token: str) -> Ticket | None:
        """Another token for the seat that this browser or profile already has at the table."""
        await self._writer.refresh(table, for_sure=True)
        seat = next((seat for seat in _seats_of(table, visitor) if seat in table.state.people), None)
        if seat is None:
            return None
        room = table.state.tie.origin.room if table.state.tie else table.state.group and table.id
        try:
            await self._db.write(
                tables.still_owned(table.id, seat, visitor.owner),
                tables.add_token(table.id, digest(token), seat, visitor.owner, visitor.key),
                *([groups.share_token(room, digest(token))] if room else []),
            )
        except Conflict:
            seat = None
        table.doubt("roster")
        await self._writer.refresh(table)
        return Ticket(table.code, seat, token) if seat else None

    async def open(self, order: Order, visitor: Visitor, token: str) -> Ticket:
        lobby.check_choice(order.game, order.lang)
        builtin = self._decks.builtin(order.lang)
        dealer = builtin if order.deck is None else await self._decks.find(order.deck, order.lang)
        if dealer is None:
            raise Refusal("no_such_deck")

        def seat(step: Step) -> str:
            host = decide.open_table(
                step, order.game, order.lang, order.options, order.deck, order.name, quick=order.quick
            )
            if order.solo:
                decide.start_alone(step, order.strength)
            return host

        for _ in range(CODE_TRIES):
            table = self._cache.blank(new_table_id(self._clock.now()), new_code(self._random))
            table.set_dealers(dealer, builtin, deck_ids(order.lang))
            if order.solo and visitor.owner:
                await self._writer.reader.recall(table, visitor.owner)
            with suppress(CodeTaken):
                ticket = await self._admit(table, visitor, token, seat)
                # Other nodes' news of it had nowhere to go until now.
                self._cache.add(table).doubt("presence")
                return ticket
        raise Refusal("server_full")

    async def _admit(self, table: CachedTable, visitor: Visitor, token: str, seat: Callable[[Step], str]) -> Ticket:
        held = digest(token)

        def arrive(step: Step) -> Arrival | None:
            return None if held in table.tokens else Arrival(visitor, seat(step), held)

        await self._writer.write(table, arrive)
        ticket = Ticket(table.code, table.tokens[held], token)
        if self._db.cluster:
            # The next stranger may ask another node, which must not find the table deserted.
            with suppress(Unavailable):
                await self._writer.refresh(table)
        return ticket


class _Seated(Exception):
    """The visitor has a seat at this table already."""


def _seats_of(table: CachedTable, visitor: Visitor) -> list[str]:
    """The latest first."""
    own = [seat for seat, owner in table.owners.items() if owner == visitor.owner]
    return sorted(own, key=lambda seat: (len(seat), seat), reverse=True)


def _refuse_banned(table: CachedTable, visitor: Visitor, name: str = "") -> None:
    """With no accounts, a ban can only know a browser and a name."""
    for seat, departure in table.state.former.items():
        same_browser = visitor.owner is not None and table.owners.get(seat) == visitor.owner
        same_name = bool(name) and name_key(table.context.names.get(seat, "")) == name_key(name)
        if departure.how == "banned" and (same_browser or same_name):
            raise Refusal("banned")

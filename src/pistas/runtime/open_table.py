"""One table, as the features use it."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from pistas.games.moves import Move
from pistas.refusal import Refusal
from pistas.runtime.admissions import Admissions, Ticket
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.clock import Clock
from pistas.runtime.deck_cache import DeckCache
from pistas.runtime.keys import Visitor, move_digest, new_token
from pistas.runtime.relay import RELAYED_MOVES, Relay
from pistas.runtime.watchers import Watcher
from pistas.runtime.writer import Writer
from pistas.store.database import Database
from pistas.table.moves import AnswerClaim, Chat, Configure, React, Rematch, Rename, SetTeam, ShuffleTeams, Start
from pistas.table.rules import decide
from pistas.table.rules.waits import yet_to_see_the_end
from pistas.table.screen_pass import may_look
from pistas.table.state import Table
from pistas.table.step import Step

LONG_LOG = 20_000
"""Past so many rows a table may finish its game, and no more."""
LONG_GROUP_LOG = 80_000
_NOT_AT_A_LONG_LOG = (Start, Rematch, Configure, Chat, React, Rename, SetTeam, ShuffleTeams)


class Snapshot(Struct, frozen=True):
    """A table at one moment, secrets and all. It is for the server's own use; a device gets an update."""

    seq: int
    state: Table
    names: Mapping[str, str]
    owners: Mapping[str, str]
    """The browser or profile that holds each seat, where it sent a key."""
    present: frozenset[str]


class OpenTable:
    """A `token` here is its digest, but for the new one that `join` hands out."""

    def __init__(
        self,
        table: CachedTable,
        db: Database,
        clock: Clock,
        writer: Writer,
        admissions: Admissions,
        decks: DeckCache,
        relay: Relay,
    ) -> None:
        self.id, self.code = table.id, table.code
        self._table, self._db, self._clock = table, db, clock
        self._writer, self._admissions, self._decks, self._relay = writer, admissions, decks, relay

    # Taking a seat

    async def join(self, name: str, visitor: Visitor, token: str) -> Ticket:
        return await self._admissions.join(self._table, name, visitor, token)

    async def claim(self, player: str, visitor: Visitor) -> Ticket:
        return await self._admissions.claim(self._table, player, visitor)

    async def readmit(self, visitor: Visitor) -> Ticket | None:
        return await self._admissions.readmit(self._table, visitor, new_token())

    async def seat_of(self, token: str) -> str:
        table = self._table
        state = table.state
        if (self._db.cluster or state.tie or state.group) and table.tokens.get(token) not in state.players:
            if state.tie:
                # A phone can be quicker to its new table than the room's word.
                await self._relay.to_table(table)
            table.doubt("roster")
            await self.refresh(for_sure=True)
        seat = table.tokens.get(token)
        if seat is None:
            raise Refusal("bad_token")
        if seat not in table.state.players and seat not in table.state.former:
            raise Refusal("claim_pending")
        return seat

    def holder(self, token: str) -> str | None:
        """The seat that a token holds as far as this node knows, with no wait."""
        return self._table.tokens.get(token)

    # Changing it

    def submit(self, seat: str, token: str, move: Move) -> Awaitable[None]:
        """Done once the move is on disk and the table has been told."""
        if type(move) is Configure and isinstance(move.deck, str):
            return self._choose_deck(seat, token, move, move.deck)
        if type(move) is Start and self._table.state.deck:
            return self._start_with_latest_deck(seat, token, move)
        return self._write(seat, token, move)

    async def apply(self, decision: Callable[[Step], None]) -> None:
        """For a change that is no player's move, such as the operator's ban."""
        await self._and_relay(self._writer.write(self._table, decision))

    # Reading it

    async def refresh(self, *, for_sure: bool = False) -> None:
        """Brings it up to now. With other nodes about, only asking the log makes that sure."""
        await self._writer.refresh(self._table, for_sure=for_sure)

    @property
    def seq(self) -> int:
        return self._table.seq

    def snapshot(self) -> Snapshot:
        table = self._table
        return Snapshot(table.seq, table.state, table.context.names, table.owners, table.context.present)

    def may_look(self, seat: str | None, screen_pass: str | None) -> bool:
        return may_look(self._table.state, self._table.context, seat, screen_pass)

    def update(self, seat: str | None, build: str) -> bytes:
        table = self._table
        return table.updates().of(seat, table.seq, self._clock.now(), build, table.rev)

    async def note_shown(self, seat: str | None) -> None:
        """A game by turns stays among a person's games until they have been shown its end."""
        if seat and seat in yet_to_see_the_end(self._table.state):
            await self.apply(partial(decide.see_end, player=seat))

    # Its group

    async def room(self) -> "OpenTable":
        """The room that opened this table, or else itself."""
        room = await self._relay.room_of(self._table)
        if room is None:
            return self
        return OpenTable(room, self._db, self._clock, self._writer, self._admissions, self._decks, self._relay)

    async def bring_tables_level(self) -> None:
        """Returns once a room's tables have followed all that it has committed."""
        await self._relay.from_room(self._table)

    # Following it

    def hear_request(self, seat: str) -> None:
        self._table.hear_request(seat, self._clock.now())

    def hear_frame(self) -> None:
        self._table.hear_frame(self._clock.now())

    async def wait_for_news(self, after: int, rev: str | None, seconds: float) -> None:
        table = self._table
        await table.watchers.poll(lambda: table.seq > after or rev not in (None, table.rev), seconds)

    @contextmanager
    def polled(self, seat: str | None, is_open: Callable[[], bool]) -> Iterator[None]:
        """A long poll shows that its seat is there for as long as its connection is open."""
        with self._table.presence.polling(lambda: bool(seat) and is_open()):
            yield
        if seat and is_open():
            self.hear_request(seat)

    def watchers_of(self, seat: str) -> list[Watcher]:
        """The oldest first."""
        return [watcher for watcher in self._table.watchers if watcher.seat == seat]

    @contextmanager
    def connected(self, watcher: Watcher) -> Iterator[None]:
        """While it lasts, the watcher's seat is present."""
        self._table.connect(watcher, self._clock.now())
        try:
            yield
        finally:
            self._table.disconnect(watcher, self._clock.now())

    def watch(self, watcher: Watcher, build: str) -> None:
        """Sends a connected watcher the table as it stands, and then each change."""
        if watcher.token:
            self._require(watcher.token)
        self._table.watchers.add(watcher)
        watcher.send(self.update(watcher.seat, build))

    def bring_up_to_date(self, watcher: Watcher) -> None:
        """Whoever has moved sees the outcome at once, though a crowd's updates are paced."""
        self._table.watchers.catch_up(watcher)

    async def _choose_deck(self, seat: str, token: str, move: Configure, deck: str) -> None:
        lang = move.lang or self._table.state.lang
        # Held here, so that it is not let go and loaded again before the table takes it.
        dealer = await self._decks.find(deck, lang)
        if dealer is None:
            raise Refusal("no_such_deck")
        await self._write(seat, token, replace(move, deck=None) if deck == lang else move)

    async def _start_with_latest_deck(self, seat: str, token: str, move: Start) -> None:
        """If it has just been deleted, the lobby gets the chance to say so."""
        table, had_its_own = self._table, not self._table.context.dealer.builtin
        table.doubt("deck")
        await self.refresh()
        if had_its_own and table.context.dealer.builtin and table.state.stage == "lobby":
            raise Refusal("no_such_deck")
        await self._write(seat, token, move)

    def _write(self, seat: str, token: str, move: Move) -> Awaitable[None]:
        written = self._writer.write(self._table, partial(self._decide, seat, token, move), move_digest(seat, move.id))
        return self._and_relay(written) if type(move) in RELAYED_MOVES else written

    async def _and_relay(self, written: Awaitable[None]) -> None:
        await written
        await self._relay.from_room(self._table)

    def _decide(self, seat: str, token: str, move: Move, step: Step) -> None:
        self._require(token)
        if self._table.seq >= (LONG_GROUP_LOG if step.table.group else LONG_LOG) and type(move) in _NOT_AT_A_LONG_LOG:
            raise Refusal("table_spent")
        if type(move) is Configure and move.options and move.options.get("public"):
            keys = [owner for seat, owner in self._table.owners.items() if seat in step.table.people]
            if len(set(keys)) < len(keys):
                raise Refusal("bad_options", "At a public table a browser or profile has one seat, and one has more.")
        if type(move) is AnswerClaim and move.claim not in self._table.tokens.values():
            # The claimant has signed out, and the seat would be left with nobody.
            move = replace(move, approve=False)
        decide.move_by_person(step, seat, move, self._table.updates().can)

    def _require(self, token: str) -> None:
        """A seat can move to another device while a request waits for its table, so this is checked after the wait."""
        if token not in self._table.tokens:
            raise Refusal("bad_token")

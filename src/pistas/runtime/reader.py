"""Brings a cached table level with the database."""

import logging
from functools import lru_cache, reduce

from pistas.refusal import Refusal
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.clock import Clock
from pistas.runtime.deck_cache import DeckCache
from pistas.runtime.peers import Peers
from pistas.store import plays, tables
from pistas.store.database import Database
from pistas.table.builtin_decks import deck_ids
from pistas.table.codec import DAMAGE, event_decoder
from pistas.table.evolve import evolve

log = logging.getLogger("pistas")

ROWS_AT_ONCE = 1000


class Reader:
    def __init__(self, db: Database, clock: Clock, decks: DeckCache, peers: Peers | None) -> None:
        self._db, self._clock, self._decks, self._peers = db, clock, decks, peers

    async def read(self, table: CachedTable) -> None:
        """Reads whatever is in doubt. The caller holds the table's lock, or the only reference."""
        seq, context = table.seq, table.context
        try:
            if self._peers and not self._peers.follows(table):
                await self._peers.exchange(table)
            _take_in_held(table)
            if table.take_doubt("log"):
                await self._read_log(table)
            if table.take_doubt("roster"):
                await self._read_roster(table)
            if table.take_doubt("deck"):
                await self._read_deck(table)
        except BaseException:
            table.doubt("log", "roster", "deck")
            raise
        if table.seq > seq or table.context is not context:
            table.show(self._clock.now)

    def show_news(self, table: CachedTable) -> None:
        """Takes in what other nodes have sent, for a table whose lock nobody holds."""
        seq = table.seq
        _take_in_held(table)
        if table.seq > seq and not table.doubts("roster", "deck"):
            table.show(self._clock.now)

    async def recall(self, table: CachedTable, owner: str) -> None:
        """Learns which cards this player has been dealt elsewhere."""
        if not table.context.seen.knows(owner):
            table.context.seen.add(owner, await plays.seen(self._db, owner, but=table.id))

    async def _read_log(self, table: CachedTable) -> None:
        """A part at a time, so that loading a long evening holds up no other table."""
        while True:
            rows = await tables.log(self._db, table.id, table.seq, ROWS_AT_ONCE)
            for row in rows:
                _take_in(table, *row)
            if len(rows) < ROWS_AT_ONCE:
                return

    async def _read_roster(self, table: CachedTable) -> None:
        seats, tokens = await tables.seats(self._db, table.id), await tables.tokens(self._db, table.id)
        for _, _, owner in seats:
            if owner:
                await self.recall(table, owner)
        table.set_roster(seats, tokens, self._clock.now())

    async def _read_deck(self, table: CachedTable) -> None:
        """A deck that has been deleted gives way to the built-in one."""
        state = table.state
        builtin = self._decks.builtin(state.lang)
        self._decks.judge(state.lang)
        own = await self._decks.find(state.deck, state.lang) if state.deck else None
        table.set_dealers(own or builtin, builtin, deck_ids(state.lang))


def _take_in_held(table: CachedTable) -> None:
    for _, seq, at, move, encoded in table.take_held():
        if seq == table.seq + 1:
            _take_in(table, seq, at, move, encoded)
        elif seq > table.seq:
            table.doubt("log")


def _take_in(table: CachedTable, seq: int, at: int, move: int | None, encoded: bytes) -> None:
    timers = table.state.timers
    try:
        if seq != table.seq + 1:
            raise ValueError("a row is missing")
        events = event_decoder.decode(encoded)
        state = reduce(evolve, events, table.state)
    except DAMAGE as error:
        raise unreadable(table, error) from None
    table.advance(state, at, move)
    table.follow_up(events)
    if state.timers is not timers and any(t.kind in ("away", "expiry") for t in state.timers.keys() - timers):
        # Another node may have taken the people here for gone.
        table.doubt("presence")


def unreadable(table: CachedTable, error: Exception) -> Refusal:
    """A log that cannot be read refuses its own table, and no other."""
    _report_once(table.id, table.seq, type(error).__name__)
    return Refusal("table_unreadable")


@lru_cache(maxsize=1024)
def _report_once(table_id: int, seq: int, cause: str) -> None:
    facts = {"event": "unreadable", "table": str(table_id)}
    log.error("Table %d cannot be read past row %d: %s", table_id, seq, cause, extra=facts)

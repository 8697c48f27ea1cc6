"""The door to one node's tables."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from random import Random, SystemRandom
from typing import NamedTuple, Self

from pistas.bots.brain import Brain
from pistas.cards.card import Card
from pistas.games.events import Event
from pistas.runtime.admissions import Admissions, Order, Ticket
from pistas.runtime.change import Change, RowWriter
from pistas.runtime.clock import Clock, Sources
from pistas.runtime.deck_cache import DeckCache, Revision
from pistas.runtime.keys import Visitor, digest
from pistas.runtime.news import News
from pistas.runtime.open_table import OpenTable
from pistas.runtime.peers import Peers
from pistas.runtime.reader import Reader
from pistas.runtime.relay import Relay
from pistas.runtime.rows import Rows
from pistas.runtime.scheduler import Scheduler
from pistas.runtime.table_cache import TableCache
from pistas.runtime.writer import Writer
from pistas.store import node, tables
from pistas.store.database import Database, Statement


class Load(NamedTuple):
    tables: int
    playing: int
    rows_written: int


class Runtime:
    def __init__(self, db: Database, clock: Clock, brain: Brain, random: Random, secret: bytes) -> None:
        self.db = db
        self.clock = clock
        self.secret = secret
        """Shared by all nodes, for what each must derive alike."""
        self.closing = False
        self._rows = Rows(clock)
        self._decks = DeckCache(db)
        peers = self._peers = Peers(db.cluster, clock) if db.cluster else None
        reader = Reader(db, clock, self._decks, peers)
        self._writer = Writer(db, clock, reader, self._rows, self._decks, peers, random)
        self._tables = TableCache(db, clock, reader, secret)
        self._relay = Relay(db, self._writer, self._tables)
        self._admissions = Admissions(db, clock, self._decks, self._writer, self._tables, self._relay, random, secret)
        self._scheduler = Scheduler(db, clock, self._writer, self._tables, brain)
        self._news = peers and db.cluster and News(db.cluster, peers, clock, self._tables, reader, self._scheduler.wake)

    @classmethod
    async def open(
        cls, db: Database, brain: Brain, *, time: Sources | None = None, random: Random | None = None
    ) -> Self:
        clock = Clock(db, time or Sources())
        await clock.beat()
        runtime = cls(db, clock, brain, random or SystemRandom(), await node.secret(db))
        if runtime._peers:
            await runtime._peers.arrive()
        return runtime

    # Tables

    async def open_table(self, order: Order, visitor: Visitor, token: str) -> Ticket:
        return await self._admissions.open(order, visitor, token)

    async def ticket_of(self, token: str) -> Ticket | None:
        """The seat that a token holds at any open table, for a request that is being sent again."""
        held = await tables.token_holder(self.db, digest(token))
        return Ticket(held[0], held[1], token) if held else None

    async def table(self, code: str) -> OpenTable:
        cached = await self._tables.get(code)
        return OpenTable(cached, self.db, self.clock, self._writer, self._admissions, self._decks, self._relay)

    async def reread(self, table_ids: Sequence[int], owner: str | None = None) -> None:
        """Tells every node that names, owners or tokens changed outside the log, at these tables and at `owner`'s."""
        theirs = (table.id for table in self._tables if owner in table.owners.values()) if owner else ()
        table_ids = sorted({*table_ids, *theirs})
        cached = list(filter(None, (self._tables.doubt(table_id, "roster") for table_id in table_ids)))
        if self.db.cluster:
            await self.db.cluster.announce(table_ids)
        for table in cached:
            await self._writer.refresh(table)

    def write_rows_on(self, kind: type[Event], writer: RowWriter) -> None:
        """`writer` gives statements to commit with each event of that kind, or not at all."""
        self._rows.writers[kind].append(writer)

    def write_rows_by_turns(self, writer: Callable[[Change], Iterable[Statement]]) -> None:
        """The same, with each step that changes whom a table by turns waits for, or until when."""
        self._rows.by_turns.append(writer)

    def revise_cards(self, revision: Revision) -> None:
        """From now on, built-in cards are dealt as `revision` gives them."""
        self._decks.revise(revision)

    def builtin_cards(self, deck_id: str) -> tuple[Card, ...]:
        """Those that this server deals."""
        return self._decks.builtin(deck_id).cards

    def load_judge(self, lang: str) -> asyncio.Future[None]:
        return self._decks.judge(lang)

    # The node

    def start(self) -> None:
        self._scheduler.start()
        self.every(1, self._relay.round_up)
        if self._news:
            self._news.listen()
            self.every(1, self._news.keep_in_touch)

    def every(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        self._scheduler.every(seconds, work)

    async def stop(self) -> None:
        """Timers stop first: people who are sent away by a restart have not left their tables."""
        await self._scheduler.stop()
        self.closing = True
        for table in self._tables:
            table.watchers.end_polls()

    def load(self) -> Load:
        stages = [table.state.stage for table in self._tables]
        return Load(len(stages), stages.count("playing"), self._writer.rows_written)

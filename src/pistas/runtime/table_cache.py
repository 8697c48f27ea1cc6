"""The tables that this node has in memory."""

import asyncio
from collections.abc import Iterator

from pistas.cards.card import Deck
from pistas.refusal import Refusal
from pistas.runtime.cached_table import CachedTable, Part
from pistas.runtime.clock import Clock
from pistas.runtime.reader import Reader, unreadable
from pistas.store import tables
from pistas.store.database import Database
from pistas.table.codec import DAMAGE
from pistas.table.codes import as_code
from pistas.table.context import TableContext
from pistas.table.dealer import Dealer

_NO_CARDS = Dealer(Deck(()))


class TableCache:
    def __init__(self, db: Database, clock: Clock, reader: Reader, secret: bytes) -> None:
        self._db, self._clock, self._reader, self._secret = db, clock, reader, secret
        self._by_id: dict[int, CachedTable] = {}
        self._by_code: dict[str, CachedTable] = {}
        self._loading: dict[str, asyncio.Task[CachedTable]] = {}
        self._unread: dict[int, CachedTable] = {}

    def __iter__(self) -> Iterator[CachedTable]:
        return iter(list(self._by_id.values()))

    def find(self, table_id: int) -> CachedTable | None:
        return self._by_id.get(table_id)

    async def get(self, typed: str) -> CachedTable:
        code = as_code(typed)
        if code is None:
            raise Refusal("no_such_table")
        table = self._by_code.get(code)
        if table is None or table.state.stage == "closed":
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            table = await asyncio.shield(self._loading[code])
        table.use(self._clock.now())
        return table

    def blank(self, table_id: int, code: str) -> CachedTable:
        key = b"screen pass %d %b" % (table_id, self._secret)
        context = TableContext(
            code=code, names={}, present=frozenset(), dealer=_NO_CARDS, builtin=_NO_CARDS, pass_key=key
        )
        return CachedTable(table_id, context, self._clock.now())

    def add(self, table: CachedTable) -> CachedTable:
        """A table has one cache on a node, so a copy that was loaded meanwhile is the one that stays."""
        table = self._by_id.setdefault(table.id, table)
        self._by_code[table.code] = table
        return table

    def ids(self) -> set[int]:
        return self._by_id.keys() | self._unread.keys()

    def doubt(self, table_id: int, part: Part) -> CachedTable | None:
        """One that is still loading will read that part again itself."""
        for table in filter(None, (self._unread.get(table_id), self.find(table_id))):
            table.doubt(part)
        return self.find(table_id)

    def drop(self, table: CachedTable) -> None:
        self._by_id.pop(table.id, None)
        if self._by_code.get(table.code) is table:
            del self._by_code[table.code]

    async def _load(self, code: str) -> CachedTable:
        try:
            table_id = await tables.find(self._db, code)
            if table_id is None:
                raise Refusal("no_such_table")
            table = self._unread[table_id] = self.blank(table_id, code)
            table.doubt("log")
            try:
                await self._reader.read(table)
                # Rows that each make sense may still add up to no table, or to one in a language that we lack.
                table.updates()
            except DAMAGE as error:
                raise unreadable(table, error) from None
            finally:
                self._unread.pop(table_id, None)
            return self.add(table)
        finally:
            del self._loading[code]

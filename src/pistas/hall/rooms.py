"""The tables that this node has in memory."""

import asyncio

from pistas.decks.card import Deck
from pistas.hall.pulse import Pulse
from pistas.hall.room import DAMAGE, Room
from pistas.hall.writer import Writer
from pistas.refusal import Refusal
from pistas.store import tables
from pistas.store.database import Database
from pistas.table.codes import as_code
from pistas.table.scene import Scene
from pistas.table.shelf import Shelf

_NO_SHELF = Shelf(Deck(()))


class Rooms:
    def __init__(self, db: Database, pulse: Pulse, writer: Writer) -> None:
        self._db = db
        self._pulse = pulse
        self._writer = writer
        self._by_code: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._unread: dict[int, Room] = {}
        self.by_id: dict[int, Room] = {}

    async def get(self, typed: str) -> Room:
        code = as_code(typed)
        if code is None:
            raise Refusal("no_such_table")
        room = self._by_code.get(code)
        if room is None or room.table.stage == "closed":
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            room = await asyncio.shield(self._loading[code])
        room.used_at = self._pulse.now()
        return room

    def blank(self, table_id: int, code: str, shelf: Shelf = _NO_SHELF, builtin: Shelf = _NO_SHELF) -> Room:
        scene = Scene(code=code, names={}, present=frozenset(), shelf=shelf, builtin=builtin)
        return Room(table_id, scene, self._pulse.now())

    def add(self, room: Room) -> Room:
        """A table has one cache on a node, so a copy that was loaded meanwhile is the one that stays."""
        room = self.by_id.setdefault(room.id, room)
        self._by_code[room.code] = room
        return room

    def doubt(self, table_id: int) -> Room | None:
        """The table's names, owners or tokens have changed. One that is still loading will read them again itself."""
        for room in filter(None, (self._unread.get(table_id), self.by_id.get(table_id))):
            room.roster_stale = True
        return self.by_id.get(table_id)

    def drop(self, room: Room) -> None:
        self.by_id.pop(room.id, None)
        if self._by_code.get(room.code) is room:
            del self._by_code[room.code]

    async def _load(self, code: str) -> Room:
        try:
            table_id = await tables.find(self._db, code)
            if table_id is None:
                raise Refusal("no_such_table")
            room = self.blank(table_id, code)
            room.behind, self._unread[table_id] = True, room
            try:
                await self._writer.read(room)
                # Rows that each make sense may still add up to no table, or to one in a language that we lack.
                room.picture()
            except DAMAGE as error:
                raise room.unreadable(error) from None
            finally:
                self._unread.pop(table_id, None)
            return self.add(room)
        finally:
            del self._loading[code]

"""Carries what a group's room has committed to its tables. Any node may, and each table takes it in once."""

import asyncio
from contextlib import suppress

from pistas.refusal import Refusal
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.table_cache import TableCache
from pistas.runtime.writer import Writer
from pistas.store import groups
from pistas.store.database import Database
from pistas.table import moves as m
from pistas.table.codec import event_decoder
from pistas.table.group import moves as gm
from pistas.table.group.follow import follow
from pistas.table.rules.flow import settle
from pistas.table.step import Step

RELAYED_MOVES = frozenset(
    (
        *(m.Lock, m.AllowChat, m.Configure, m.Pause, m.Resume, m.AddTime, m.End),
        *(m.Rename, m.Remove, m.Unban, m.Leave, m.AddSeat, m.AnswerClaim, *gm.MOVES),
    )
)
"""One of these is answered once the tables have followed it. The rest of the news waits for the next round-up."""


class Relay:
    def __init__(self, db: Database, writer: Writer, cache: TableCache) -> None:
        self._db, self._writer, self._cache = db, writer, cache

    async def from_room(self, room: CachedTable) -> None:
        if room.state.group and room.state.group.opened:
            await self.round_up(room.id)

    async def round_up(self, room: int | None = None) -> None:
        """With no room, finds whatever a timer or a crash has left undelivered."""
        await asyncio.gather(*(self._to_code(*row) for row in await groups.behind(self._db, room)))

    async def to_table(self, table: CachedTable) -> None:
        rows = [(seq, event_decoder.decode(events)) for seq, events in await groups.notices(self._db, table.id)]

        def take_in(step: Step) -> None:
            for seq, events in rows:
                follow(step, seq, events)
                settle(step)

        if rows:
            await self._writer.write(table, take_in)

    async def room_of(self, table: CachedTable) -> CachedTable | None:
        """None once the room has closed, whoever has its code now."""
        state = table.state
        if state.tie and state.parent:
            with suppress(Refusal):
                room = await self._cache.get(state.parent)
                return room if room.id == state.tie.origin.room else None
        return None

    async def _to_code(self, table_id: int, code: str | None) -> None:
        if code is None:
            await self._db.write(*groups.untie(table_id))
            return
        # One table that cannot be read holds up no other.
        with suppress(Refusal):
            await self.to_table(await self._cache.get(code))

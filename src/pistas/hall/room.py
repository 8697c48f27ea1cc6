"""A table in one node's memory. It is only a cache: the log is the table."""

import asyncio
import logging
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.hall.audience import Audience
from pistas.hall.presence import NEVER, Presence
from pistas.refusal import Refusal
from pistas.store.database import Row
from pistas.table.codec import event_decoder
from pistas.table.evolve import evolve
from pistas.table.picture import Picture
from pistas.table.scene import Scene
from pistas.table.state import Table

log = logging.getLogger("pistas")

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, AssertionError, RecursionError)
"""What reading a log can raise when it is damaged, or from a newer release."""


@lru_cache(maxsize=1024)
def _report_once(table_id: int, seq: int, cause: str) -> None:
    facts = {"event": "unreadable", "table": str(table_id)}
    log.error("Table %d cannot be read past row %d: %s", table_id, seq, cause, extra=facts)


class Room:
    def __init__(self, table_id: int, scene: Scene, now: int) -> None:
        self.id = table_id
        self.table = Table()
        self.seq = 0
        self.at = now
        """When the last row was written."""
        self.due = NEVER
        self.moves: set[int] = set()
        """The digests of the moves that are committed."""

        self.tokens: dict[str, str] = {}
        self.owners: dict[str, str] = {}
        self.seen: Counter[str] = Counter()
        self.seen_by: set[str] = set()
        self.scene = replace(scene, seen=self.seen)

        self.presence = Presence()
        self.audience = Audience()
        self._picture: Picture | None = None
        self.lock = asyncio.Lock()
        self.behind = False
        """The log may have rows that this cache lacks."""
        self.roster_stale = False
        self.shelf_stale = False
        self.unsettled = True
        """The rules have not yet seen who is here."""
        self.wake_at = 0
        self.used_at = now
        self.probes = 0
        self.probed_at = 0
        self.thinking: set[str] = set()

    @property
    def code(self) -> str:
        return self.scene.code

    @property
    def rev(self) -> str:
        """Tells apart the views that share a seq."""
        return f"{zlib.crc32(' '.join(sorted(self.scene.present)).encode()):x}"

    def advance(self, table: Table, at: int, move: int | None) -> None:
        if table.timers is not self.table.timers:
            self.due = table.due or NEVER
            self.wake_at = min(self.wake_at, self.due)
        self.table, self.at = table, at
        self.seq += 1
        if move is not None:
            self.moves.add(move)

    def replay(self, rows: Sequence[Row]) -> list[Event]:
        """Adds rows of the log. One that cannot be read refuses this table, and no other."""
        replayed: list[Event] = []
        for seq, at, move, encoded in rows:
            try:
                if seq != self.seq + 1:
                    raise ValueError("a row is missing")
                events, table = event_decoder.decode(encoded), self.table
                for event in events:
                    table = evolve(table, event)
            except DAMAGE as error:
                raise self.unreadable(error) from None
            self.advance(table, at, move)
            replayed += events
        return replayed

    def unreadable(self, error: Exception) -> Refusal:
        _report_once(self.id, self.seq, type(error).__name__)
        return Refusal("table_unreadable")

    def count_heads(self, now: int) -> bool:
        """Tells whether who is here has changed."""
        changed = self.presence.count(now)
        self.wake_at = min(self.wake_at, self.presence.lapses_at)
        if changed:
            self.scene = replace(self.scene, present=self.presence.here)
            self.unsettled = True
        return changed

    def picture(self) -> Picture:
        last = self._picture
        if last is None or last.table is not self.table or last.scene is not self.scene:
            last = self._picture = Picture(self.table, self.scene, last)
        return last

    def show(self, now: int) -> None:
        if self.audience.watchers:
            self.audience.show(self.picture(), self.seq, now)
        self.audience.wake_polls()

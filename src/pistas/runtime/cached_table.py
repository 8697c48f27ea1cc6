"""A table in one node's memory. It is only a cache: the log is the table."""

import asyncio
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.runtime.presence import NEVER, Presence
from pistas.runtime.watchers import Watcher, Watchers
from pistas.store.cluster import LogRow
from pistas.table import events as e
from pistas.table.context import TableContext
from pistas.table.dealer import Dealer, Seen
from pistas.table.group.events import Regrouped
from pistas.table.screen_pass import is_shut_out
from pistas.table.state import Table
from pistas.table.timers import CLOCK
from pistas.table.views.patches import Patches
from pistas.table.views.updates import Updates

Part = Literal["log", "roster", "deck", "reports", "presence"]
"""What a cache can be behind on. `roster` is names, owners and tokens; `reports` is who is here through other nodes;
`presence` means that the rules have not yet seen who is here."""

_ROSTER_EVENTS = frozenset(e.ROSTER_EVENTS)


class CachedTable:
    def __init__(self, table_id: int, context: TableContext, now: int) -> None:
        self.id = table_id
        self.state = Table()
        self.context = context
        self.seq = 0
        self.at = now
        """When the last row was written."""
        self.due = NEVER
        """When the next timer rings."""
        self.moves: set[int] = set()
        """The digests of the moves that are committed."""
        self.tokens: Mapping[str, str] = {}
        self.owners: Mapping[str, str] = {}

        self.lock = asyncio.Lock()
        self.presence = Presence()
        self.watchers = Watchers()
        self.wake_at = 0
        """When the scheduler must next look at it."""
        self.used_at = now
        self._doubts: set[Part] = {"presence"}
        self._held: list[LogRow] = []
        self._updates: Updates | None = None

    @property
    def code(self) -> str:
        return self.context.code

    @property
    def rev(self) -> str:
        """Tells apart the views that share a seq."""
        return f"{zlib.crc32(' '.join(sorted(self.context.present)).encode()):x}"

    # Keeping it current

    def doubt(self, *parts: Part) -> None:
        self._doubts.update(parts)

    def doubts(self, *parts: Part) -> bool:
        return not self._doubts.isdisjoint(parts)

    def take_doubt(self, part: Part) -> bool:
        """Whether that part was in doubt, which the caller must now settle."""
        was_in_doubt = part in self._doubts
        self._doubts.discard(part)
        return was_in_doubt

    def is_stale(self, now: int) -> bool:
        return bool(self._doubts or self._held) or now >= self.due or now >= self.presence.lapses_at

    def hold(self, row: LogRow) -> None:
        """Another node's row, until the table is free to take it in."""
        self._held.append(row)

    def take_held(self) -> list[LogRow]:
        held, self._held = self._held, []
        return held

    def advance(self, state: Table, at: int, move: int | None) -> None:
        """Takes in one row of the log."""
        if state.timers is not self.state.timers:
            self.due = state.due or NEVER
            self.wake_by(self.due)
        self.state, self.at = state, at
        self.seq += 1
        if move is not None:
            self.moves.add(move)

    def follow_up(self, events: Iterable[Event]) -> None:
        """Doubts whatever is kept beside the log and may have changed with these events."""
        kinds = set(map(type, events))
        if not kinds.isdisjoint(_ROSTER_EVENTS):
            self.doubt("roster")
        # A game that another node started may be on a later version of the deck than this one holds.
        if e.Configured in kinds or (e.GameStarted in kinds and self.state.deck is not None):
            self.doubt("deck")
        if Regrouped in kinds:
            # Its people have been dealt cards at its tables.
            self.context = replace(self.context, seen=Seen())
            self.doubt("roster")
        if e.GameStarted in kinds:
            # Settling loads the judge, which the first move of a game must find ready.
            self.doubt("presence")

    def set_roster(self, seats: Sequence[tuple[str, str, str | None]], tokens: Mapping[str, str], now: int) -> None:
        self.tokens = tokens
        self.owners = {seat: owner for seat, _, owner in seats if owner}
        self.context = replace(self.context, names={seat: name for seat, name, _ in seats})
        self.watchers.dismiss("bad_token", lambda watcher: bool(watcher.token) and watcher.token not in tokens)
        for watcher in self.watchers:
            seat = tokens.get(watcher.token or "")
            if seat and watcher.seat and seat != watcher.seat:
                # The device has passed to another of the seats that shared it.
                self.presence.disconnected(watcher.seat, now)
                watcher.seat = seat
                self.connect(watcher, now)

    def set_dealers(self, dealer: Dealer, builtin: Dealer, builtins: tuple[str, ...]) -> None:
        self.context = replace(self.context, dealer=dealer, builtin=builtin, builtins=builtins)

    # Being looked at

    def use(self, now: int) -> None:
        self.used_at = now

    def wake_by(self, moment: int) -> None:
        self.wake_at = min(self.wake_at, moment)

    def sleep_until(self, moment: int) -> None:
        self.wake_at = moment

    # Who is here

    def hear_request(self, seat: str, now: int) -> None:
        self.presence.asked(seat, now)
        if seat not in self.presence.here:
            self.doubt("presence")

    def hear_frame(self, now: int) -> None:
        if self.presence.hear(now):
            self._recount_soon()

    def connect(self, watcher: Watcher, now: int) -> None:
        if watcher.seat:
            self.presence.connected(watcher.seat, now)
            self._recount_soon()

    def disconnect(self, watcher: Watcher, now: int) -> None:
        self.watchers.discard(watcher)
        self.use(now)
        if watcher.seat:
            self.presence.disconnected(watcher.seat, now)
            self._recount_soon()

    def probe(self, now: int) -> int:
        """Pings a silent table's sockets, and gives the time to do so again."""
        seated = [watcher for watcher in self.watchers if watcher.seat]
        if not seated:
            return NEVER
        was_deaf = self.presence.deaf
        again_at = self.presence.probe(seated, now, on_the_clock=CLOCK in self.state.timers)
        if self.presence.deaf and not was_deaf:
            self.doubt("presence")
        return again_at

    def count_present(self, now: int) -> None:
        if self.presence.count(now):
            self.context = replace(self.context, present=self.presence.here)
            self.doubt("presence")
        self.wake_by(self.presence.lapses_at)

    def _recount_soon(self) -> None:
        self.doubt("presence")
        self.wake_by(0)

    # Showing it

    def updates(self) -> Updates:
        return self._updates_at(self.state, self.context)

    def _updates_at(self, state: Table, context: TableContext) -> Updates:
        last = self._updates
        if last is None or last.table is not state or last.context is not context:
            last = self._updates = Updates(state, context)
        return last

    def show(self, now: Callable[[], int]) -> None:
        """`now` is asked as the updates are sent, which for a crowd may be a moment later."""
        state, context, seq = self.state, self.context, self.seq
        self.watchers.show(lambda: Patches(self._updates_at(state, context), seq, now()))
        if self.state.locked:
            self.watchers.dismiss("table_locked", lambda watcher: is_shut_out(self.state, watcher.seat or ""))

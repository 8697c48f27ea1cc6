"""A step as the rows that are committed for it: one of the log, and whatever must change beside it."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec import Struct

from pistas.games.events import Event
from pistas.games.game import DAY_MS
from pistas.runtime import group_rows
from pistas.runtime.cached_table import CachedTable
from pistas.runtime.change import Change, RowWriter
from pistas.runtime.clock import Clock
from pistas.runtime.keys import Visitor
from pistas.store import plays, tables
from pistas.store.database import Entry, Statement
from pistas.table import events as e
from pistas.table.codec import encode
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.views.summary import summary


class Arrival(Struct, frozen=True):
    """A browser that this step gives a token to, for a seat or for a claim on one."""

    visitor: Visitor
    seat: str
    token: str
    """The token's digest."""


class Rows:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.writers: defaultdict[type[Event], list[RowWriter]] = defaultdict(list)
        self.by_turns: list[Callable[[Change], Iterable[Statement]]] = []
        for kind in (
            e.Opened,
            e.Left,
            e.Returned,
            e.Unbanned,
            e.DevicePassed,
            e.ClaimEnded,
            e.Said,
            e.Drew,
            e.CardEnded,
            e.Closed,
        ):
            self.writers[kind].append(_own_rows)
        for followed, writer in group_rows.WRITERS:
            self.writers[followed].append(writer)

    def entry(self, table: CachedTable, step: Step, move: int | None, arrival: Arrival | None) -> Entry:
        before, after = table.state, step.table
        effects: list[Statement] = []
        for seat, name in step.names.items():
            holder = arrival.visitor if arrival and arrival.seat == seat else Visitor()
            effects.append(tables.name_seat(table.id, seat, name, holder.owner, holder.network))
        if arrival:
            visitor = arrival.visitor
            effects.append(tables.add_token(table.id, arrival.token, arrival.seat, visitor.owner, visitor.key))
        dealt = None
        for event in step.events:
            if type(event) is e.Drew:
                dealt = event.answer
            for writer in self.writers.get(type(event), ()):
                effects += writer(Change(table.id, table.code, table.seq + 1, before, step, self._clock.wall()), event)
        if after.options.public or after.options.pace or after.stage != "playing" or before.stage != "playing":
            now_true = summary(after)
            if table.seq == 0 or now_true != summary(before):
                effects.append(tables.summarise(table.id, now_true))
                for by_turns in self.by_turns if after.options.pace else ():
                    effects += by_turns(Change(table.id, table.code, table.seq + 1, before, step, self._clock.wall()))
        if after.timers:
            due = table.due if after.timers is before.timers else after.due
        else:
            due = _check_up(after, step.now)
        return Entry(table.id, table.seq + 1, step.now, move, encode(step.events), due, dealt, effects)


def _check_up(table: Table, now: int) -> int | None:
    """A table with no timer is looked at within two days, in case its node died while its people were here."""
    return None if table.stage == "closed" else (now // DAY_MS + 2) * DAY_MS


def _own_rows(change: Change, event: Event) -> list[Statement]:
    table_id, step = change.table_id, change.step
    match event:
        case e.Opened():
            return [tables.open_table(table_id, change.code)]
        case e.Left():
            return [tables.vacate_seat(table_id, event.player, event.how)]
        case e.Returned():
            return [tables.seat_again(table_id, event.seat.id)]
        case e.Unbanned():
            return [tables.seat_again(table_id, event.player), tables.vacate_seat(table_id, event.player, "removed")]
        case e.DevicePassed():
            return tables.pass_device(table_id, event.player, event.heir)
        case e.ClaimEnded(player=str(seat)):
            return tables.hand_over(table_id, event.claim, seat)
        case e.ClaimEnded():
            return [tables.drop_tokens(table_id, event.claim)]
        case e.Said():
            return [tables.add_chat(table_id, change.seq, event.player, event.team, event.held_in, step.text)]
        case e.Drew():
            return [plays.dealt(table_id, change.seq, event)]
        case e.CardEnded():
            return [plays.ended(table_id, step.table.kind, event)]
    return tables.close_table(table_id, step.now)

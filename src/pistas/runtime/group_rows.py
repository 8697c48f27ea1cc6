"""The rows that are committed with a group's events: the tables that it opens, and its notices to them."""

from functools import reduce

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.runtime.change import Change, RowWriter
from pistas.runtime.keys import new_table_id
from pistas.store import groups, tables
from pistas.store.database import Statement
from pistas.table import events as e
from pistas.table.codec import encode
from pistas.table.evolve import evolve
from pistas.table.group import events as g
from pistas.table.group import split
from pistas.table.group.follow import FOLLOWED
from pistas.table.group.state import GroupTable, Origin
from pistas.table.screen_pass import screen_pass
from pistas.table.state import Table
from pistas.table.views.summary import summary


def _open_tables(change: Change, event: g.Split | g.TableAdded) -> list[Statement]:
    """Each is opened as the step leaves it, since it is told of nothing in the row that opens it."""
    room, then = change.step.table, change.table_before(event).group
    opened, first = event.groups if isinstance(event, g.Split) else (event.table,), (then.opened if then else 0) + 1
    statements: list[Statement] = []
    for number, table in enumerate(opened, first):
        if group := room.group:
            in_round = next((each for each in room.groups if each.code == table.code), None)
            origin = Origin(
                room=change.table_id,
                kind=group.kind,
                number=number,
                season=group.season,
                round=group.round if in_round else 0,
                final=group.final and bool(in_round),
            )
            statements += _open(change, in_round or table, origin)
    return statements


def _open(change: Change, seated: GroupTable, origin: Origin) -> list[Statement]:
    step, table_id = change.step, new_table_id(change.step.now)
    room = step.table
    if not origin.round:
        room = replace(room, players={p: replace(room.players[p], playing=True) for p in seated.players})
    events = split.opening(room, step.context, seated, origin, step.now)
    table = reduce(evolve, events, Table())
    seats = (*seated.players, *split.banned(step.table))
    return [
        tables.open_table(table_id, seated.code),
        groups.tie(table_id, change.table_id, change.seq),
        tables.summarise(table_id, summary(table)),
        *tables.first_entry(table_id, step.now, encode(events), table.due or step.now),
        *(statement for seat in seats for statement in groups.copy_seat(change.table_id, table_id, seat)),
    ]


def _notify(change: Change, event: Event) -> list[Statement]:
    room = change.step.table
    told = [each for each in change.step.events if type(each) in FOLLOWED] if room.group and room.group.opened else []
    if not told or event is not told[0]:
        return []
    if any(type(each) is e.Locked for each in told):
        told.append(g.PassShared(screen_pass(room, change.step.context)))
    return [groups.notify(change.table_id, change.seq, encode(told))]


def _at_a_table(change: Change, event: Event) -> list[Statement]:
    tie = change.step.table.tie
    match event:
        case g.Followed():
            return [groups.followed(change.table_id, event.seq)]
        case g.SeatCopied() if tie:
            return groups.copy_seat(tie.origin.room, change.table_id, event.player)
    return groups.untie(change.table_id) if tie else []


WRITERS: list[tuple[type[Event], RowWriter]] = [
    *((kind, _open_tables) for kind in (g.Split, g.TableAdded)),
    *((kind, _notify) for kind in FOLLOWED),
    *((kind, _at_a_table) for kind in (g.Followed, g.SeatCopied, g.Recalled, e.Closed)),
]

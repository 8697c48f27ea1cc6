"""The rows that are committed beside a step's events."""

from functools import reduce

from pistas.games.game import DAY_MS
from pistas.hall.keys import Visitor, new_table_id
from pistas.hall.room import Room
from pistas.store import games, tables
from pistas.store.database import Entry, Statement
from pistas.store.tables import Summary
from pistas.table import events as e
from pistas.table import split, view
from pistas.table.codec import encode
from pistas.table.evolve import evolve
from pistas.table.scene import Company
from pistas.table.seating import has_room
from pistas.table.state import Table
from pistas.table.step import Step

WAITING = 100
"""Quick play prefers any waiting table to one in play."""
_WITH_EFFECTS = frozenset({e.Opened, e.Left, e.ClaimEnded, e.Said, e.GameEnded, e.Split, e.Closed})


class Arrival(Visitor, frozen=True, kw_only=True):
    """A browser that this step gives a token to, for a seat or for a claim on one."""

    seat: str
    token: str
    """The token's digest."""


def entry(room: Room, step: Step, move: int | None, arrival: Arrival | None) -> Entry:
    before, table = room.table, step.table
    effects: list[Statement] = []
    for seat, name in step.names.items():
        effects.append(
            tables.name_seat(room.id, seat, name, arrival.owner if arrival and arrival.seat == seat else None)
        )
    if arrival:
        effects.append(tables.add_token(room.id, arrival.token, arrival.seat, arrival.owner, arrival.key))
    dealt = None
    for event in step.events:
        if type(event) is e.Drew:
            dealt = event.answer
        elif type(event) in _WITH_EFFECTS:
            effects += _effects(room, step, event)
    if table.options.public or table.options.pace or table.stage != "playing" or before.stage != "playing":
        now_true = summary(table)
        if room.seq == 0 or now_true != summary(before):
            effects.append(tables.summarise(room.id, now_true))
    due = (room.due if table.timers is before.timers else table.due) if table.timers else _check_up(table, step.now)
    return Entry(room.id, room.seq + 1, step.now, move, encode(step.events), due, dealt, effects)


def summary(table: Table) -> Summary:
    options = table.options
    listed = options.public and table.stage in ("lobby", "playing") and bool(table.host)
    listed = listed and bool(options.pace or "expiry" not in table.timers)
    welcome = 0
    if listed and table.quick and has_room(table):
        # A game among people is rated, so quick play adds nobody to it.
        welcome = WAITING + len(table.people) if table.stage == "lobby" else len(table.people) * bool(table.bots)
    by_turns = options.pace and table.stage == "playing"
    awaited = view.awaited(table, Company(table.players, {}, frozenset(table.people)).devices) if by_turns else ()
    deadline = table.timers.get("clock") if by_turns else None
    return Summary(table.kind, table.lang, table.stage, options.pace, listed, welcome, " ".join(awaited), deadline)


def _check_up(table: Table, now: int) -> int | None:
    """A table with no timer is looked at within two days, in case its node died while its people were here."""
    return None if table.stage == "closed" else (now // DAY_MS + 2) * DAY_MS


def _effects(room: Room, step: Step, event: object) -> list[Statement]:
    match event:
        case e.Opened():
            return [tables.open_table(room.id, room.code)]
        case e.Left():
            return [tables.vacate_seat(room.id, event.player, event.how)]
        case e.ClaimEnded(player=str(seat)):
            return tables.hand_over(room.id, event.claim, seat)
        case e.ClaimEnded():
            return [tables.drop_tokens(room.id, event.claim)]
        case e.Said():
            return [tables.add_chat(room.id, room.seq + 1, event.player, event.team, event.held_in, step.text)]
        case e.GameEnded():
            return games.record(room.id, room.seq + 1, step.table, step.now)
        case e.Split():
            return [statement for place in range(len(event.groups)) for statement in _open_group(room, step, place)]
        case e.Closed():
            return tables.close_table(room.id, step.now)
    return []


def _open_group(room: Room, step: Step, place: int) -> list[Statement]:
    group, table_id = step.table.groups[place], new_table_id(step.now)
    events = split.opening(step.table, room.code, place, step.now)
    table = reduce(evolve, events, Table())
    seats = (*group.players, *split.banned(step.table))
    return [
        tables.open_table(table_id, group.code),
        tables.summarise(table_id, summary(table)),
        *tables.first_entry(table_id, step.now, encode(events), table.due),
        *(statement for seat in seats for statement in tables.copy_seat(room.id, table_id, seat)),
    ]

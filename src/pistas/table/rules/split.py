"""A room too big for its game becomes several tables, each with its own part of the deck."""

from math import ceil

from msgspec.structs import asdict

from pistas.games.events import Event
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.codes import new_code
from pistas.table.context import TableContext
from pistas.table.rules import seating
from pistas.table.screen_pass import screen_pass
from pistas.table.state import Group, Table
from pistas.table.step import Step
from pistas.table.timers import START, by_name

TIME_TO_ARRIVE_MS = 5000


def tables_needed(table: Table) -> int:
    return ceil(len(table.seats) / table.game.most_seats)


def split(step: Step) -> None:
    table = step.table
    devices: dict[str, list[str]] = {}
    for seat in table.seats:
        devices.setdefault(seat.via or seat.id, []).append(seat.id)
    parties = list(devices.values())
    step.random.shuffle(parties)
    parties.sort(key=lambda party: (-len(party), bool(table.players[party[0]].bot)))
    groups: list[list[str]] = [[] for _ in range(tables_needed(table))]
    for party in parties:
        min(groups, key=len).extend(party)
    if max(map(len, groups)) > table.game.most_seats:
        raise Refusal("table_full", "Too many seats share one device.")
    for group in groups:
        # A host who does not play still has to carry the seats on their device.
        group.extend({via for player in group if (via := table.players[player].via) and via not in group})
    step.emit(e.Split(tuple(Group(new_code(step.random), tuple(group)) for group in groups if group)))


def banned(room: Table) -> list[str]:
    """Those whom each of the room's tables must keep out. A seat with a bot standing in goes with that bot."""
    return [player for player in seating.banned(room) if player not in room.players]


def opening(room: Table, context: TableContext, place: int, now: int) -> list[Event]:
    """The first events of one of a room's tables. Its seats keep their ids, so their tokens still fit."""
    seats = [seat for seat in room.players.values() if seat.id in room.groups[place].players]
    people = [seat.id for seat in seats if not seat.bot and not seat.via]
    return [
        e.Opened(
            parent=context.code,
            parent_pass=screen_pass(room, context),
            share=(place, len(room.groups)),
            joined=room.joined,
        ),
        e.Configured(room.kind, room.lang, asdict(room.options), room.deck),
        *(e.Joined(seat) for seat in seats),
        *(e.Left(player, "banned") for player in banned(room)),
        e.Locked(room.locked),
        e.HostChanged(room.host if room.host in people else next(iter(people), None)),
        e.TimersSet(by_name({START: now + TIME_TO_ARRIVE_MS})),
    ]

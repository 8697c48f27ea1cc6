"""A room becomes several tables."""

from collections.abc import Iterable, Sequence
from math import ceil

from msgspec.structs import asdict, replace

from pistas.games.events import Event
from pistas.games.game import Seat
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.codes import new_code
from pistas.table.context import TableContext
from pistas.table.group import events as g
from pistas.table.group.moves import SplitRoom
from pistas.table.group.state import GroupTable, Origin
from pistas.table.rules import lobby, seating
from pistas.table.screen_pass import screen_pass
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import START, by_name

TIME_TO_ARRIVE_MS = 5000


def tables_needed(table: Table) -> int:
    return ceil(len(table.seats) / table.game.table_size)


def parties(table: Table) -> list[list[str]]:
    """The seats in play on each device, which sit together."""
    devices: dict[str, list[str]] = {}
    for seat in table.seats:
        devices.setdefault(seat.via or seat.id, []).append(seat.id)
    return list(devices.values())


def split(step: Step, move: SplitRoom) -> None:
    if step.table.stage == "over":
        lobby.rematch(step)
    table = step.table
    if lack := lobby.deck_lacks(table, step.context):
        raise Refusal(lack)
    if move.final and not (move.seating and len(move.seating) == 1):
        raise Refusal("bad_request", "A final needs a `seating` of one table.")
    seated = _by_chance(step) if move.seating is None else _as_given(table, move.seating)
    if not seated:
        raise Refusal("too_few")
    for players in seated:
        if len(players) > table.game.most_seats:
            raise Refusal("table_full", "That is too many for one table; seats that share a device sit together.")
        if lack := table.game.lacks(table.play, with_teams(table, (table.players[p] for p in players))):
            raise Refusal(lack)
    tables = tuple(new_table(step, players) for players in seated)
    step.emit(g.Split(tables, (table.group.round if table.group else 0) + 1, move.final))


def new_table(step: Step, players: Sequence[str]) -> GroupTable:
    return GroupTable(new_code(step.random), with_carriers(step.table, players))


def with_carriers(table: Table, players: Sequence[str]) -> tuple[str, ...]:
    """A host who does not play still has to carry the seats on their device."""
    return tuple(dict.fromkeys([*players, *(via for player in players if (via := table.players[player].via))]))


def with_teams(table: Table, seats: Iterable[Seat]) -> list[Seat]:
    teams, dealt = table.game.teams, list[Seat]()
    for seat in seats:
        place = sum(other.playing for other in dealt)
        dealt.append(replace(seat, team=teams[place % len(teams)] if teams and seat.playing else None))
    return dealt


def banned(room: Table) -> list[str]:
    """Those whom each of the room's tables must keep out. A seat with a bot standing in goes with that bot."""
    return [player for player in seating.banned(room) if player not in room.players]


def opening(room: Table, context: TableContext, table: GroupTable, origin: Origin, now: int) -> list[Event]:
    """The first events of one of a room's tables. Its seats keep their ids, so their tokens still fit."""
    seats = [seat for seat in room.players.values() if seat.id in table.players]
    people = [seat.id for seat in seats if not seat.bot and not seat.via]
    share = (room.groups.index(table), len(room.groups)) if origin.round else (0, 1)
    hosted = not (origin.round and room.group and room.group.is_supervised)
    return [
        e.Opened(parent=context.code, parent_pass=screen_pass(room, context), share=share, origin=origin),
        e.Configured(room.kind, room.lang, asdict(room.options), room.deck),
        *map(e.Joined, with_teams(room, seats)),
        *(e.Left(player, "banned") for player in banned(room)),
        e.Locked(room.locked),
        e.HostChanged((room.host if room.host in people else next(iter(people), None)) if hosted else None),
        *([g.Held(held=True)] if origin.round and room.group and room.group.held else []),
        *([e.TimersSet(by_name({START: now + TIME_TO_ARRIVE_MS}))] if origin.round else []),
    ]


def _by_chance(step: Step) -> list[list[str]]:
    table, together = step.table, parties(step.table)
    step.random.shuffle(together)
    together.sort(key=lambda party: (-len(party), bool(table.players[party[0]].bot)))
    seated: list[list[str]] = [[] for _ in range(tables_needed(table))]
    for party in together:
        min(seated, key=len).extend(party)
    return list(filter(None, seated))


def _as_given(table: Table, given: Sequence[Sequence[str]]) -> list[list[str]]:
    """Someone who has left since the seating was drawn up is passed over."""
    named = [player for players in given for player in players]
    if len(set(named)) < len(named):
        raise Refusal("bad_request", "A player can sit at only one table.")
    if any(player not in table.players and player not in table.former for player in named):
        raise Refusal("no_such_player")
    party_of = {player: party for party in parties(table) for player in party}
    seated, taken = [], set[str]()
    for players in given:
        here = [p for p in dict.fromkeys(p for player in players for p in party_of.get(player, ())) if p not in taken]
        taken.update(here)
        seated.append(here)
    return list(filter(None, seated))

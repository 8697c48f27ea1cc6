"""Who is in a group today, and at which of its tables."""

from collections.abc import Sequence

from msgspec.structs import replace

from pistas.games import GAMES
from pistas.games.game import DAY_MS
from pistas.table.group import events as g
from pistas.table.group.split import new_table, parties, with_carriers
from pistas.table.group.state import Group, GroupTable
from pistas.table.rules import attendance, lobby, seating
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import RECESS

RECESS_MS = DAY_MS // 12
"""With no member here for so long, the lesson is over."""
RECESS_WHEN_SPLIT_MS = DAY_MS // 2


def mind_members(step: Step, group: Group) -> None:
    table = step.table
    if group.kind == "class" and table.host in table.former:
        # The report must not pass to a pupil.
        disband(step)
        return
    if back := [player for player in table.players if player in group.absent and player in step.present]:
        _welcome_back(step, group, back)
    if table.groups:
        _mind_seating(step, group)
    if group.is_supervised:
        _mind_recess(step)


def place(step: Step, player: str, code: str) -> None:
    """Seats a member, with those on their device, at one of the round's tables or at a member's own."""
    table = step.table
    seat = step.player(player)
    party = next((party for party in parties(table) if player in party), [player])
    seats = tuple(table.players[each] for each in with_carriers(table, party))
    in_the_round = any(each.code == code for each in table.groups)
    if in_the_round:
        moved = tuple(each.id for each in seats)
        rest = _without(table.groups, moved)
        step.emit(g.Reseated(tuple(replace(t, players=(*t.players, *moved)) if t.code == code else t for t in rest)))
    elif not seat.playing:
        seats = (replace(seat, playing=True),)
    step.emit(g.Placed(seats, code, alone=in_the_round))


def come_by(step: Step, player: str, code: str) -> None:
    """Someone asks for a seat at one of the group's tables. Only a club's members choose where they sit."""
    room = step.table
    own, asked = table_of(room, player), next((table for table in room.groups if table.code == code), None)
    is_late = not own and not (room.group and room.group.final)
    if asked is None or own == asked or (is_late and has_room_for(room, asked, player)):
        place(step, player, code)


def table_of(room: Table, player: str) -> GroupTable | None:
    return next((table for table in room.groups if player in table.players), None)


def has_room_for(room: Table, table: GroupTable, player: str) -> bool:
    party = next((party for party in parties(room) if player in party), [player])
    return len({*table.players, *party}) <= GAMES[room.group.game if room.group else room.kind].most_seats


def recess(step: Step) -> None:
    """Next time, only those who come are dealt in."""
    if step.table.groups:
        step.emit(g.Regrouped())
    if step.table.stage == "playing":
        lobby.end(step, "ended")
    if step.table.stage == "over":
        lobby.rematch(step)
    gone_home = _awaited(step.table)
    for player in gone_home:
        lobby.set_playing(step, player, playing=False)
    if step.table.group:
        step.emit(g.RollTaken(tuple(sorted({*step.table.group.absent, *gone_home}))))


def disband(step: Step) -> None:
    step.emit(g.Disbanded())
    attendance.close(step)


def _welcome_back(step: Step, group: Group, back: Sequence[str]) -> None:
    table = step.table
    if table.stage != "playing" or (len(table.seats) < table.game.most_seats and not seating.has_had_too_many(table)):
        lobby.set_playing(step, back[0], playing=True)
        step.emit(g.RollTaken(tuple(sorted(group.absent - {back[0]}))))


def _mind_seating(step: Step, group: Group) -> None:
    """A latecomer goes to the smallest table or, if all are full, to a new one where bots make up the numbers."""
    table = step.table
    seated = {player for each in table.groups for player in each.players}
    if gone := seated.difference(table.players):
        step.emit(g.Reseated(_without(table.groups, tuple(gone))))
    elif not group.final and (party := next((p for p in parties(table) if not seated.issuperset(p)), None)):
        # A table that everyone has left has ended its game.
        alive = [each for each in table.groups if each.players and has_room_for(table, each, party[0])]
        own = table_of(table, table.players[party[0]].via or party[0])
        if alive:
            place(step, party[0], min(alive, key=lambda each: (each != own, len(each.players))).code)
        elif own:
            leaving = with_carriers(table, party)
            step.emit(g.Reseated(_without(table.groups, leaving)), g.Placed(tuple(map(step.player, leaving)), ""))
        else:
            step.emit(g.TableAdded(new_table(step, party)))


def _mind_recess(step: Step) -> None:
    table = step.table
    awaited = _awaited(table)
    if table.options.pace or not awaited or not step.present.isdisjoint(awaited):
        step.clear_timers(RECESS)
    elif RECESS not in table.timers:
        step.set_timer(RECESS, RECESS_WHEN_SPLIT_MS if table.groups else RECESS_MS)


def _awaited(table: Table) -> list[str]:
    return [seat.id for seat in table.seats if not seat.bot and table.host not in (seat.id, seat.via)]


def _without(tables: Sequence[GroupTable], players: Sequence[str]) -> tuple[GroupTable, ...]:
    return tuple(replace(table, players=tuple(p for p in table.players if p not in players)) for table in tables)

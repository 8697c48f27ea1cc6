"""Taking seats, changing them and leaving them."""

from typing import Any

from msgspec.structs import replace

from pistas.games.game import NO_BOTS, Game, Seat, Strength, Team
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.cast import CharacterId, next_character
from pistas.table.names import checked_name, free_name, name_key
from pistas.table.state import Leaving, Table
from pistas.table.step import Step
from pistas.table.timers import Timer

MOST_PLAYERS = 120
MOST_SEATS_EVER = 1000
"""A table remembers everyone who has left it, so this bounds the work of each move."""
MOST_SCORES = 24
"""The sides that one game may have had, leavers included. Each is in every update."""
MOST_IN_PUBLIC = 8


def public_seats(game: Game[Any]) -> int:
    return min(MOST_IN_PUBLIC, game.most_seats)


def has_room(table: Table, *, returning: bool = False) -> bool:
    """A private lobby takes a whole class besides its teacher, because it can be split. In public, bots give way."""
    if not returning and has_had_too_many(table):
        return False
    if table.options.public:
        return len(table.seats) - len(table.bots) < public_seats(table.game)
    if table.stage == "playing" and len(table.seats) >= table.game.most_seats:
        return False
    host = table.players.get(table.host or "")
    return len(table.players) - bool(host and not host.playing) < MOST_PLAYERS


def has_had_too_many(table: Table) -> bool:
    return table.joined >= MOST_SEATS_EVER or (table.stage == "playing" and len(table.play.scores) >= MOST_SCORES)


def seat_person(step: Step, name: str, via: str | None = None) -> str:
    """Someone with no device has only their name to be known by, so under it they get their own seat back."""
    table = step.table
    if via and (own := next((p for p in leavers(table) if _shared_a_device_as(step, p, name)), None)):
        return seat_again(step, own, name, via)
    if not has_room(table):
        raise Refusal("table_full")
    name = _checked_name(step, name)
    player = _seat(step, Seat(_next_id(table), smaller_team(table), via=via), name)
    step.present |= {player}
    return player


def seat_again(step: Step, player: str, name: str, via: str | None = None) -> str:
    """The same seat, with its score and its turns, which any bot that stood in gives up."""
    table = step.table
    left, stand_in = table.former[player], table.players.get(player)
    if left.how == "banned":
        raise Refusal("banned")
    if not (stand_in or has_room(table, returning=True)):
        raise Refusal("table_full")
    was = stand_in or left.seat
    in_this_game = table.stage != "lobby" and left.game == table.games
    team = was.team if was and was.team and in_this_game else smaller_team(table)
    step.names[player] = _checked_name(step, name, but=player)
    step.clear_timers(Timer("bot", player))
    step.emit(e.Returned(Seat(player, team, via=via, face=left.seat.face if left.seat else "")))
    step.present |= {player}
    return player


def seat_bot(
    step: Step,
    strength: Strength = "normal",
    team: Team | None = None,
    leaver: str | None = None,
    who: CharacterId | None = None,
) -> None:
    """Given a leaver, the bot stands in: it plays on in their seat, with their score."""
    table = step.table
    if len(table.players) >= MOST_PLAYERS or len(table.seats) >= table.game.most_seats:
        raise Refusal("table_full")
    if team not in table.game.teams:
        was = table.former[leaver].seat if leaver and leaver in table.former else None
        team = was.team if was and was.team else smaller_team(table, for_bot=True)
    character = next_character(table.bots, who)
    seat = Seat(leaver or _next_id(table), team, strength, character=character.id)
    if table.game.lacks(table.play, (*table.seats, seat)) == NO_BOTS:
        raise Refusal(NO_BOTS)
    if leaver is None:
        _seat(step, seat, free_name(character.name, names_in_use(step)))
    elif leaver in leavers(table):
        step.emit(e.Joined(seat))
    else:
        raise Refusal("no_such_player", "A bot can only stand in for someone who has left this game.")


def fill_with_bots(step: Step, strength: Strength = "normal", first: CharacterId | None = None) -> None:
    game = step.table.game
    while game.lacks(step.table.play, step.seats) or len(step.seats) < game.good_company:
        seat_bot(step, strength, who=first)


def leavers(table: Table) -> list[str]:
    """Those who have left since this game began, and whose seats are empty."""
    if table.stage == "lobby":
        return []
    return [player for player, left in table.former.items() if left.game == table.games and player not in table.players]


def unseat(step: Step, player: str, how: Leaving) -> None:
    """Whoever shared the device goes with it. A stand-in's going neither lifts its person's ban nor makes one."""
    for seat in step.table.players.values():
        if player in (seat.id, seat.via):
            step.emit(e.Left(seat.id, gone.how if (gone := step.table.former.get(seat.id)) else how))
            step.clear_timers(Timer("away", seat.id), Timer("bot", seat.id))
            step.present -= {seat.id}


def remove(step: Step, player: str, how: Leaving) -> None:
    """Only that person goes. Others on their device play on, and the device becomes the next one's."""
    if sharing := [seat for seat in step.table.players.values() if seat.via == player]:
        heir, *rest = sharing
        step.emit(e.SeatChanged(replace(heir, via=None)), *(e.SeatChanged(replace(s, via=heir.id)) for s in rest))
        step.emit(e.DevicePassed(player, heir.id))
    unseat(step, player, how)


def banned(table: Table) -> list[str]:
    return [player for player, left in table.former.items() if left.how == "banned"]


def unban(step: Step, player: str) -> None:
    if player not in banned(step.table):
        raise Refusal("no_such_player", "Nobody with that id is banned.")
    step.emit(e.Unbanned(player))


def rename(step: Step, player: str, name: str) -> None:
    step.names[player] = _checked_name(step, name, but=player)
    step.emit(e.Renamed(player))


def set_team(step: Step, seat: Seat, team: Team | None) -> None:
    if seat.team != team:
        step.emit(e.SeatChanged(replace(seat, team=team)))


def deal_teams(step: Step, seats: list[Seat]) -> None:
    teams = step.table.game.teams
    for place, seat in enumerate(seats):
        set_team(step, seat, teams[place % len(teams)] if teams else None)


def smaller_team(table: Table, *, for_bot: bool = False) -> Team | None:
    """In public the bots will give way, so a person joins the team with fewer people."""
    by_people = table.options.public and not for_bot

    def size(team: Team) -> tuple[int, int]:
        members = [seat for seat in table.seats if seat.team == team]
        return sum(not seat.bot for seat in members) if by_people else 0, len(members)

    return min(table.game.teams, key=size, default=None)


def names_in_use(step: Step, but: str = "") -> list[str]:
    names = {**step.context.names, **step.names}
    return [names.get(player, "") for player in step.table.players if player != but]


def _checked_name(step: Step, name: str, but: str = "") -> str:
    table = step.table
    filtered = table.options.public or bool(table.group and table.group.kind == "class")
    return checked_name(name, names_in_use(step, but), public=filtered, lang=step.lang)


def _next_id(table: Table) -> str:
    """A seat that one of a group's tables adds by itself has an id that the room can never give."""
    return f"p{table.joined + 1 + (MOST_SEATS_EVER * table.tie.origin.number if table.tie else 0)}"


def _shared_a_device_as(step: Step, leaver: str, name: str) -> bool:
    seat = step.table.former[leaver].seat
    return bool(seat and seat.via) and name_key(step.context.names.get(leaver, "")) == name_key(name)


def _seat(step: Step, seat: Seat, name: str) -> str:
    step.names[seat.id] = name
    step.emit(e.Joined(seat))
    return seat.id

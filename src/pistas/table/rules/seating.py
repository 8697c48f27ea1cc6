"""Taking seats, changing them and leaving them."""

from typing import Any

from msgspec.structs import replace

from pistas.games.game import NO_BOTS, Game, Seat, Strength, Team
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.names import bot_name, checked_name
from pistas.table.state import Leaving, Table
from pistas.table.step import Step
from pistas.table.timers import Timer

MOST_PLAYERS = 120
MOST_SEATS_EVER = 1000
"""A table remembers everyone who has left it, so this bounds the work of each move."""
MOST_IN_PUBLIC = 8
MOST_CLAIMS = 5
CLAIM_MS = 5 * 60_000


def public_seats(game: Game[Any]) -> int:
    return min(MOST_IN_PUBLIC, game.most_seats)


def has_room(table: Table) -> bool:
    """A private lobby takes a whole class, because it can be split. In public, bots give way."""
    if table.joined >= MOST_SEATS_EVER:
        return False
    if table.options.public:
        return len(table.seats) - len(table.bots) < public_seats(table.game)
    if table.stage == "playing" and len(table.seats) >= table.game.most_seats:
        return False
    return len(table.players) < MOST_PLAYERS


def seat_person(step: Step, name: str, via: str | None = None) -> str:
    table = step.table
    if not has_room(table):
        raise Refusal("table_full")
    name = checked_name(name, names_in_use(step), public=table.options.public)
    player = _seat(step, Seat(f"p{table.joined + 1}", smaller_team(table), via=via), name)
    step.present |= {player}
    return player


def seat_bot(step: Step, strength: Strength = "normal", team: Team | None = None, leaver: str | None = None) -> None:
    """Given a leaver, the bot stands in: it plays on in their seat, with their score."""
    table = step.table
    if len(table.players) >= MOST_PLAYERS or len(table.seats) >= table.game.most_seats:
        raise Refusal("table_full")
    team = team if team in table.game.teams else smaller_team(table, for_bot=True)
    seat = Seat(leaver or f"p{table.joined + 1}", team, strength)
    if table.game.lacks(table.play, (*table.seats, seat)) == NO_BOTS:
        raise Refusal(NO_BOTS)
    if leaver is None:
        _seat(step, seat, bot_name(names_in_use(step)))
    elif leaver in leavers(table):
        step.emit(e.Joined(seat))
    else:
        raise Refusal("no_such_player", "A bot can only stand in for someone who has left this game.")


def fill_with_bots(step: Step) -> None:
    game = step.table.game
    while game.lacks(step.table.play, step.seats) or len(step.seats) < game.good_company:
        seat_bot(step)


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


def rename(step: Step, player: str, name: str) -> None:
    step.names[player] = checked_name(name, names_in_use(step, but=player), public=step.table.options.public)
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


def claim(step: Step, player: str) -> str:
    """Asks the host to move a person's seat to another device."""
    table = step.table
    if step.player(player).bot or table.options.public:
        raise Refusal("not_now", "That seat cannot change hands.")
    if len(table.claims) >= MOST_CLAIMS:
        raise Refusal("too_many_claims")
    claim_id = f"c{table.claimed + 1}"
    step.emit(e.Claimed(claim_id, player))
    step.set_timer(Timer("claim", claim_id), CLAIM_MS)
    return claim_id


def answer_claim(step: Step, claim_id: str, *, approve: bool) -> None:
    if all(claim.id != claim_id for claim in step.table.claims):
        raise Refusal("too_late", "That request is no longer waiting.")
    step.clear_timers(Timer("claim", claim_id))
    step.emit(e.ClaimApproved(claim_id) if approve else e.ClaimEnded(claim_id))


def names_in_use(step: Step, but: str = "") -> list[str]:
    names = {**step.context.names, **step.names}
    return [names.get(player, "") for player in step.table.players if player != but]


def _seat(step: Step, seat: Seat, name: str) -> str:
    step.names[seat.id] = name
    step.emit(e.Joined(seat))
    return seat.id

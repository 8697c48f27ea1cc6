"""How each person did in a game that has ended."""

from msgspec import Struct

from pistas.games.game import Tally, Team
from pistas.table.rules.ranking import ranking, went
from pistas.table.state import Table


class Standing(Struct, frozen=True):
    player: str
    team: Team | None
    score: int
    place: int
    """Equal scores share a place, and quitting is last."""
    won: bool
    quit: bool
    started: bool
    """False for a late joiner."""
    tally: Tally


def standings(table: Table) -> list[Standing]:
    """Asked as the game ends, before anyone leaves the podium."""
    starters, lines = {seat.id for seat in table.lineup}, {line.side: line for line in ranking(table)}
    leavers = [left.seat for left in table.former.values() if left.seat and left.game == table.games]
    seated = [seat for seat in table.seats if seat.id not in table.former]
    result = []
    for seat in {seat.id: seat for seat in (*table.lineup, *leavers, *seated)}.values():
        line, quit_ = lines.get(seat.team or seat.id), bool(went(table, seat.id))
        if line and not seat.bot and went(table, seat.id) != "moved":
            # A quitter does not share their team's place.
            place = len(lines) + 1 if quit_ and not line.out else line.place
            won = line.side in table.winners and not quit_
            tally = table.game.tally(table.play, seat.id)
            result.append(Standing(seat.id, seat.team, line.score, place, won, quit_, seat.id in starters, tally))
    return result

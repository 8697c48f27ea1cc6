"""How each person did in a game that has ended."""

from msgspec import Struct

from pistas.games.game import Tally, Team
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
    starters = {seat.id for seat in table.lineup}
    seats = {seat.id: seat for seat in table.lineup} | {s.id: s for s in table.seats if s.id not in table.former}
    scores = table.play.scores
    stayed = {seat.team or seat.id for seat in table.seats if seat.id not in table.former}
    rivals = [score for side, score in scores.items() if side in stayed]
    result = []
    for seat in seats.values():
        side, quit_ = seat.team or seat.id, seat.id in table.former
        if not seat.bot and side in scores:
            place = 1 + (len(rivals) if quit_ else sum(rival > scores[side] for rival in rivals))
            won = side in table.winners and not quit_
            tally = table.game.tally(table.play, seat.id)
            result.append(Standing(seat.id, seat.team, scores[side], place, won, quit_, seat.id in starters, tally))
    return result

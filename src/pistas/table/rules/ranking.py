"""The one result of a game, which the podium, the record and the replay all show."""

from collections.abc import Mapping

from pistas.table.state import Ending, Leaving, Rank, Table


def rank(table: Table) -> tuple[Rank, ...]:
    """The game as it stands. Someone who was removed, or left before the last reveal, is below all who stayed."""
    return _placed(table.play.scores, {side: _out(table, side) for side in table.play.scores})


def winners(table: Table, ranks: tuple[Rank, ...], ending: Ending) -> tuple[str, ...]:
    """A tie is shared. A game that was cut short before anything was scored has no winner."""
    scored = any(any(scores.values()) for scores in table.play.scores_by_round)
    if ending == "abandoned" or (ending == "ended" and not scored):
        return ()
    return tuple(line.side for line in ranks if line.place == 1 and not line.out)


def ranking(table: Table) -> tuple[Rank, ...]:
    """Of a game that is over. One stored without its ranking had its winners picked among those still seated."""
    if table.ranking:
        return table.ranking
    gone = {side: left.how for side, left in table.former.items() if side not in (*table.winners, *table.players)}
    return _placed(table.play.scores, gone)


def went(table: Table, player: str) -> Leaving | None:
    """How a player went before the end, if they did."""
    left = table.former.get(player)
    if left is None:
        return None
    at_the_end = table.play.phase == "reveal" and left.at_reveal == table.play.deal
    return None if at_the_end and left.how in ("left", "absent") else left.how


def _out(table: Table, side: str) -> Leaving | None:
    if side not in table.game.teams:
        return went(table, side)
    if any(seat.team == side for seat in table.seats):
        return None
    members = [
        p for p, left in table.former.items() if left.game == table.games and left.seat and left.seat.team == side
    ]
    departures = [went(table, player) for player in members]
    return departures[-1] if departures and all(departures) else None


def _placed(scores: Mapping[str, int], out: Mapping[str, Leaving | None]) -> tuple[Rank, ...]:
    standing = {side: (bool(out.get(side)), -score) for side, score in scores.items()}
    order = sorted(standing.values())
    sides = sorted(scores, key=standing.__getitem__)
    return tuple(Rank(side, scores[side], 1 + order.index(standing[side]), out.get(side)) for side in sides)

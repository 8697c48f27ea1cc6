"""A group's table of points."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from statistics import fmean

from msgspec import Struct

from pistas.features.groups.records import GameRecord, Line
from pistas.runtime import Snapshot

_NOT_IN_THE_FINAL = 1000


class StandingRow(Struct):
    player: str
    name: str
    place: int
    """Those whom nothing tells apart share one."""
    points: int
    games: int
    wins: int
    rivals: float
    """The points that those they played against make in a game, on average."""
    score: int
    """The sum of their scores in the games themselves."""
    final: int | None
    """Their place at the final table."""


class Standings(Struct):
    """`GET /tables/{code}/standings`: by the final, then by `points`, `wins`, `rivals` and `score`."""

    rows: list[StandingRow]
    season: int
    rounds: int
    """How many have a result, the final apart."""
    decided: bool
    """A final has been played."""


def standings(room: Snapshot, games: Sequence[GameRecord], season: int) -> Standings:
    """`games` come latest first."""
    lines: defaultdict[str, list[Line]] = defaultdict(list)
    met: defaultdict[str, list[str]] = defaultdict(list)
    for game in games:
        for line in game.lines:
            lines[line.player].append(line)
        for one, other in opponents(game):
            met[one.player].append(other.player)
    form = {player: fmean(line.points for line in own) for player, own in lines.items()}
    finalists = next(({line.player: line.place for line in game.lines} for game in games if game.final), {})
    rows = [
        StandingRow(
            player=player,
            name=room.names[player],
            place=0,
            points=sum(line.points for line in lines[player]),
            games=len(lines[player]),
            wins=sum(line.won for line in lines[player]),
            rivals=round(fmean(form[rival] for rival in met[player]), 1) if met[player] else 0,
            score=sum(line.score for line in lines[player]),
            final=finalists.get(player),
        )
        for player in _listed(room, set(form))
    ]
    rows.sort(key=_merit)
    for at, row in enumerate(rows):
        row.place = rows[at - 1].place if at and _merit(rows[at - 1]) == _merit(row) else at + 1
    return Standings(
        rows, season, len({game.round for game in games if game.round and not game.final}), bool(finalists)
    )


def opponents(game: GameRecord) -> Iterator[tuple[Line, Line]]:
    """Each pair that played against each other, both ways round."""
    return ((one, other) for one, other in permutations(game.lines, 2) if one.team is None or one.team != other.team)


def _merit(row: StandingRow) -> tuple[float, ...]:
    return row.final or _NOT_IN_THE_FINAL, -row.points, -row.wins, -row.rivals, -row.score


def _listed(room: Snapshot, have_played: set[str]) -> list[str]:
    """Someone who has left keeps their line, unless they were put out or have erased their name."""
    state = room.state
    members = [s.id for s in state.players.values() if not s.bot and (s.playing or s.id != state.host)]
    put_out = {player for player, left in state.former.items() if left.how in ("removed", "banned")}
    return [p for p in dict.fromkeys([*members, *sorted(have_played)]) if room.names.get(p) and p not in put_out]

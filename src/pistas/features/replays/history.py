"""One person's history and statistics."""

import re
from collections import defaultdict

from msgspec import Struct

from pistas.features.ratings import queries as ratings
from pistas.features.replays import queries
from pistas.games.game import Team
from pistas.refusal import Refusal
from pistas.store.database import Database
from pistas.table.state import Ending

PAGE = 20
CHARTED = 30
NAMED = 7

_MARK = re.compile(r"([0-9]{1,18})\.([0-9a-f]{1,32})\.(p[0-9]{1,9})")
_NEWEST: queries.Mark = (1 << 62, "", "")


class PastGame(Struct):
    """`rating` is what the game left it at, and null if it did not count."""

    id: str
    player: str
    ended_at: int
    game: str
    lang: str
    ending: Ending
    public: bool
    team: Team | None
    score: int
    place: int
    won: bool
    quit: bool
    rating: int | None
    rating_change: int | None
    others: list[str]
    """Some of the other people's names."""


class PastGames(Struct):
    """`GET /me/history`, newest first. Pass `next` back as `after` for the next page."""

    games: list[PastGame]
    next: str | None


class Form(Struct):
    """One game's point on the chart."""

    ended_at: int
    mean_clue: float | None
    rating: int | None


class GameStats(Struct):
    game: str
    played: int
    won: int
    targets: int
    targets_hit: int
    guessed: int
    solved: int
    mean_clue: float | None
    """How many clues were showing, on average, at a right guess."""
    rating: int | None
    rated: int
    place: int | None
    """On the leaderboard."""
    form: list[Form]
    """The latest games, oldest first."""


class Stats(Struct):
    """`GET /me/stats`: each game that this person has played, the most played first."""

    games: list[GameStats]


async def history(db: Database, owner: str, after: str | None) -> PastGames:
    rows = await queries.history(db, owner, _mark(after), PAGE + 1)
    people = defaultdict(list)
    for game_id, seat, name in await queries.company(db, [row[0] for row in rows[:PAGE]]):
        people[game_id].append((seat, name))
    games = []
    for id_, seat, at, game, lang, ending, public, team, score, place, won, quit_, rating, change in rows[:PAGE]:
        others = [name for other, name in people[id_] if other != seat and name][:NAMED]
        outcome = (team, score, place, bool(won), bool(quit_), rating, change)
        games.append(PastGame(id_, seat, at, game, lang, ending, bool(public), *outcome, others))
    last = games[-1] if len(rows) > PAGE else None
    return PastGames(games, f"{last.ended_at}.{last.id}.{last.player}" if last else None)


async def stats(db: Database, owner: str) -> Stats:
    totals = {game: sums for game, *sums in await queries.totals(db, owner)}
    rated = {game: rest for game, *rest in await ratings.of(db, owner)}
    games = []
    # A rating outlives the games that a server does not keep.
    for game in totals | rated:
        played, won, targets, targets_hit, guessed, solved, clues = totals.get(game, [0] * 7)
        rating, counted, ranked = rated.get(game, (None, 0, False))
        place = await ratings.place(db, game, rating) if ranked and rating is not None else None
        latest = await queries.latest(db, owner, game, CHARTED)
        form = [Form(at, _mean(used, right), then) for at, right, used, then in reversed(latest)]
        tally = (played, won, targets, targets_hit, guessed, solved, _mean(clues, solved))
        games.append(GameStats(game, *tally, rating, counted, place, form))
    return Stats(games)


def _mean(clues: int, solved: int) -> float | None:
    return round(clues / solved, 2) if solved else None


def _mark(after: str | None) -> queries.Mark:
    if after is None:
        return _NEWEST
    if found := _MARK.fullmatch(after):
        return int(found[1]), found[2], found[3]
    raise Refusal("bad_request", "`after` must be the `next` of the page before.")

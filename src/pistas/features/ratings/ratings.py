"""Ratings, by openskill's Plackett-Luce model, and the leaderboard."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct
from openskill.models import PlackettLuce

from pistas.features.ratings import queries
from pistas.features.ratings.queries import Skill
from pistas.store.database import Conflict, Database, Row, Statement

COUNTED_AT_ONCE = 200
PAGE = 50

_model = PlackettLuce()
NEWCOMER = Skill(_model.mu, _model.sigma)


class Entrant(Struct, frozen=True):
    seat: str
    owner: str | None
    team: str | None
    place: int
    quit: bool
    skill: Skill


class Leader(Struct):
    place: int
    name: str
    rating: int
    games: int
    you: bool


class Leaderboard(Struct):
    """`GET /leaderboard?game=`. Pass `next` back as `after` for the next page."""

    leaders: list[Leader]
    next: str | None


def points(skill: Skill) -> int:
    """The skill that the model is all but sure of, on a scale where a newcomer has 1000."""
    return round(1000 + 40 * (skill.mu - 3 * skill.sigma))


def rate(entrants: Sequence[Entrant]) -> dict[str, Skill]:
    """Each seat's new skill. A quitter is a side alone, in last place, whatever became of their team."""
    by_side: defaultdict[str, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        by_side[entrant.seat if entrant.quit else entrant.team or entrant.seat].append(entrant)
    sides = list(by_side.values())
    if len(sides) < 2:
        return {}
    # The model adds up a team's skills, but a third guesser does not make a team half as good again.
    size = max(map(len, sides))
    teams = [[_model.rating(skill.mu, skill.sigma) for skill in _padded(side, size)] for side in sides]
    rated = _model.rate(teams, ranks=[side[0].place for side in sides])
    return {
        entrant.seat: Skill(rating.mu, rating.sigma, entrant.skill.games + 1)
        for side, team in zip(sides, rated, strict=True)
        for entrant, rating in zip(side, team, strict=False)
    }


async def count_games(db: Database) -> None:
    """Counts finished games in the order in which they ended. Any node may, at any time."""
    for game_id, game in await queries.uncounted(db, COUNTED_AT_ONCE):
        entrants = [_entrant(row) for row in await queries.starters(db, game_id, game)]
        try:
            await db.write(*_counting(game_id, game, entrants))
        except Conflict:
            # Another node is at it, or a player has just signed up. The next pass reads afresh.
            return


async def leaderboard(db: Database, game: str, viewer: str | None, skip: int) -> Leaderboard:
    rows = await queries.board(db, game, skip, PAGE + 1)
    leaders: list[Leader] = []
    for at, (owner, name, rating, games) in enumerate(rows[:PAGE], skip + 1):
        if leaders:
            place = leaders[-1].place if rating == leaders[-1].rating else at
        else:
            place = await queries.place(db, game, rating)
        leaders.append(Leader(place, name, rating, games, owner == viewer))
    return Leaderboard(leaders, str(skip + PAGE) if len(rows) > PAGE else None)


def _padded(side: list[Entrant], size: int) -> list[Skill]:
    skills = [entrant.skill for entrant in side]
    average = Skill(fmean(skill.mu for skill in skills), fmean(skill.sigma for skill in skills))
    return skills + [average] * (size - len(skills))


def _entrant(row: Row) -> Entrant:
    seat, owner, team, place, quit_, mu, sigma, games = row
    return Entrant(seat, owner, team, place, bool(quit_), Skill(mu, sigma, games) if games else NEWCOMER)


def _counting(game_id: str, game: str, entrants: list[Entrant]) -> list[Statement]:
    known = [entrant.owner for entrant in entrants if entrant.owner]
    skills = rate(entrants) if len(set(known)) == len(known) else {}
    notes, saves = [], []
    for entrant in entrants if skills else ():
        if entrant.owner:
            skill = skills[entrant.seat]
            change = points(skill) - points(entrant.skill)
            notes.append(queries.note_change(game_id, entrant.seat, entrant.owner, points(skill), change))
            saves.append(queries.save(entrant.owner, game, skill, points(skill)))
    return [queries.count_game(game_id, counts=bool(skills)), *notes, *saves]

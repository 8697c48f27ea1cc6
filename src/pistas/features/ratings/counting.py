"""Counts finished games into the ratings, each once."""

from msgspec.structs import replace

from pistas.features.ratings import queries
from pistas.features.ratings.rules import Entrant, marks, points, rate, rivals
from pistas.games.game import DAY_MS
from pistas.store.database import Conflict, Database, Statement

COUNTED_AT_ONCE = 200
RIVALS_REMEMBERED_MS = 90 * DAY_MS
"""From the last game against them."""


async def count_games(db: Database) -> None:
    """In the order in which they ended. Any node may, at any time."""
    for game_id, game, ended_at in await queries.uncounted(db, COUNTED_AT_ONCE):
        entrants = await queries.starters(db, game_id, game)
        entrants = [await _with_meetings(db, game, entrant, entrants) for entrant in entrants]
        try:
            await db.write(*_counting(game_id, game, ended_at, entrants))
        except Conflict:
            # Another node is at it, or a player has just signed up. The next pass reads afresh.
            return


async def forget_rivals(db: Database, wall: int) -> None:
    await db.write(queries.forget_meetings(wall - RIVALS_REMEMBERED_MS))


async def _with_meetings(db: Database, game: str, entrant: Entrant, entrants: list[Entrant]) -> Entrant:
    if entrant.owner is None:
        return entrant
    return replace(entrant, met=await queries.meetings(db, entrant.owner, game, _faced(entrant, entrants)))


def _faced(entrant: Entrant, entrants: list[Entrant]) -> list[str]:
    return sorted({mark for rival in rivals(entrant, entrants) for mark in marks(entrant, rival)})


def _counting(game_id: str, game: str, ended_at: int, entrants: list[Entrant]) -> list[Statement]:
    known = [entrant.owner for entrant in entrants if entrant.owner]
    skills = rate(entrants) if len(set(known)) == len(known) else {}
    notes, saves = [], []
    for entrant in entrants if skills else ():
        if entrant.owner:
            skill = skills[entrant.seat]
            change = points(skill) - points(entrant.skill)
            notes.append(queries.note_change(game_id, entrant.seat, entrant.owner, points(skill), change))
            saves.append(queries.save(entrant.owner, game, skill, points(skill)))
            saves += [queries.meet(entrant.owner, game, mark, ended_at) for mark in _faced(entrant, entrants)]
    return [queries.count_game(game_id, counts=bool(skills)), *notes, *saves]

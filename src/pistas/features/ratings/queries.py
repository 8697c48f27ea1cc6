"""Ratings' rows, and the guards that make a game count once."""

from collections.abc import Sequence
from typing import Any

from pistas.features.ratings.rules import NEWCOMER, Entrant, Skill
from pistas.store.database import Database, Row, Statement, marks, sql
from pistas.store.personal import PersonalData, adopt_unless_held, records

_RANKED = "ranked = 1 AND game = $1"
_BOARD = f"{_RANKED} AND owner NOT IN (SELECT owner FROM bans)"


async def uncounted(db: Database, most: int) -> Sequence[Row]:
    query = "SELECT id, game, ended_at FROM games WHERE rated = 0 ORDER BY ended_at, id LIMIT $1"
    return await db.fetch(query, most)


async def starters(db: Database, game_id: str, game: str) -> list[Entrant]:
    rows = await db.fetch(
        """SELECT results.seat, results.owner, network, team, place, quit, mu, sigma, ratings.games
           FROM results JOIN games ON id = game_id
           LEFT JOIN seats ON seats.table_id = games.table_id AND seats.seat = results.seat
           LEFT JOIN ratings ON ratings.owner = results.owner AND ratings.game = $2
           WHERE game_id = $1 AND started = 1 ORDER BY results.owner, results.seat""",
        game_id,
        game,
    )
    return [_entrant(row) for row in rows]


def _entrant(row: Row) -> Entrant:
    seat, owner, network, team, place, quit_, mu, sigma, games = row
    skill = Skill(mu, sigma, games) if games else NEWCOMER
    return Entrant(seat=seat, owner=owner, network=network, team=team, place=place, quit=bool(quit_), skill=skill)


async def meetings(db: Database, owner: str, game: str, rivals: Sequence[str]) -> dict[str, int]:
    count = len(rivals)
    mine = f"owner = ${count + 1} AND game = ${count + 2}"
    query = f"SELECT rival, times FROM meetings WHERE rival IN ({marks(count)}) AND {mine}"
    return {row[0]: row[1] for row in await db.fetch(query, *rivals, owner, game)}


def meet(owner: str, game: str, rival: str, at: int) -> Statement:
    """The row is the owner's, so a rival who erases themselves does not become a stranger again."""
    query = """INSERT INTO meetings VALUES ($1, $2, $3, 1, $4)
               ON CONFLICT (owner, game, rival) DO UPDATE SET times = meetings.times + 1, at = $4"""
    return sql(query, owner, game, rival, at)


def forget_meetings(before: int) -> Statement:
    return sql("DELETE FROM meetings WHERE at < $1", before, routine=True)


def count_game(game_id: str, *, counts: bool) -> Statement:
    """Only one write can get past this, whatever the nodes or crashes."""
    return sql(
        "UPDATE games SET rated = $2 WHERE id = $1 AND rated = 0", game_id, 1 if counts else None, must_change=True
    )


def note_change(game_id: str, seat: str, owner: str, points: int, change: int) -> Statement:
    """Conflicts if the owner has since signed up or been erased."""
    query = "UPDATE results SET rating = $4, rating_change = $5 WHERE game_id = $1 AND seat = $2 AND owner = $3"
    return sql(query, game_id, seat, owner, points, change, must_change=True)


def save(owner: str, game: str, skill: Skill, points: int) -> Statement:
    """Conflicts if another game has been counted since the rating was read."""
    if skill.games == 1:
        query = "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, $6, (SELECT count(*) FROM profiles WHERE id = $1))"
    else:
        query = """UPDATE ratings SET mu = $3, sigma = $4, points = $5, games = $6
                   WHERE owner = $1 AND game = $2 AND games + 1 = $6"""
    return sql(query, owner, game, skill.mu, skill.sigma, points, skill.games, must_change=True)


async def of(db: Database, owner: str) -> Sequence[Row]:
    query = """SELECT game, points, games, ranked = 1 AND NOT EXISTS (SELECT 1 FROM bans WHERE owner = $1)
               FROM ratings WHERE owner = $1"""
    return await db.fetch(query, owner)


async def board(db: Database, game: str, skip: int, most: int) -> Sequence[Row]:
    page = f"SELECT owner, points, games FROM ratings WHERE {_BOARD} ORDER BY points DESC, owner LIMIT $2 OFFSET $3"
    return await db.fetch(
        f"SELECT owner, name, points, games FROM ({page}) AS page JOIN profiles ON id = owner ORDER BY 3 DESC, 1",
        *(game, most, skip),
    )


async def place(db: Database, game: str, points: int) -> int:
    """Equal points share a place. Taking the few banned away afterwards spares a look-up for each of the rest."""
    above = f"SELECT count(*) FROM ratings WHERE {_RANKED} AND points > $2"
    banned = f"""SELECT count(*) FROM bans CROSS JOIN ratings
                 WHERE ratings.owner = bans.owner AND {_RANKED} AND points > $2"""
    return int((await db.fetch(f"SELECT 1 + ({above}) - ({banned})", game, points))[0][0])


async def _export(db: Database, owner: str) -> dict[str, Any]:
    return {
        "ratings": await records(db, "game, mu, sigma, points, games", "ratings WHERE owner = $1 ORDER BY game", owner),
        "meetings": await records(db, "game, times, at", "meetings WHERE owner = $1 ORDER BY at", owner),
    }


PERSONAL = PersonalData(
    _export,
    adopt=[
        *adopt_unless_held("ratings", "game"),
        "UPDATE ratings SET ranked = 1 WHERE owner IN (SELECT id FROM profiles WHERE id IN ($1, $2))",
        *adopt_unless_held("meetings", "game", "rival"),
    ],
    erase=["DELETE FROM ratings WHERE owner = $1", "DELETE FROM meetings WHERE owner = $1"],
)

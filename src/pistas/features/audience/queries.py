"""The audience's guesses. `draw` numbers a table's cards, and `points` is null until a guess has been judged."""

from collections.abc import Sequence
from typing import Any

from pistas.store.database import Database, Row, Statement, sql
from pistas.store.personal import PersonalData, adopt_unless_held, records


def add(table_id: int, draw: int, owner: str, game_id: str, guess: str, worth: int, card: bytes) -> Statement:
    """The first guess at a card stands."""
    query = "INSERT INTO audience VALUES ($1, $2, $3, $4, $5, $6, $7, NULL) ON CONFLICT DO NOTHING"
    return sql(query, table_id, draw, owner, game_id, guess, worth, card)


async def at_card(db: Database, table_id: int, draw: int) -> Sequence[Row]:
    return await db.fetch("SELECT owner, guess, points FROM audience WHERE table_id = $1 AND draw = $2", table_id, draw)


async def unjudged(db: Database, table_id: int, game_id: str, up_to: int) -> Sequence[Row]:
    query = """SELECT draw, owner, guess, worth, card FROM audience
               WHERE table_id = $1 AND game_id = $2 AND draw <= $3 AND points IS NULL ORDER BY draw, owner"""
    return await db.fetch(query, table_id, game_id, up_to)


def score(table_id: int, draw: int, owner: str, points: int) -> Statement:
    query = "UPDATE audience SET points = $4 WHERE table_id = $1 AND draw = $2 AND owner = $3"
    return sql(query, table_id, draw, owner, points)


async def totals(db: Database, table_id: int, game_id: str, up_to: int) -> dict[str, int]:
    query = """SELECT owner, coalesce(sum(points), 0) FROM audience
               WHERE table_id = $1 AND game_id = $2 AND draw <= $3 GROUP BY owner"""
    return {row[0]: row[1] for row in await db.fetch(query, table_id, game_id, up_to)}


async def _export(db: Database, owner: str) -> dict[str, Any]:
    source = "audience WHERE owner = $1 ORDER BY table_id, draw"
    return {"audience": await records(db, "game_id, guess, points", source, owner)}


PERSONAL = PersonalData(
    _export, adopt=adopt_unless_held("audience", "table_id", "draw"), erase=["DELETE FROM audience WHERE owner = $1"]
)

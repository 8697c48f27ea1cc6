"""Each time that a card was dealt, and how it went. A built-in card goes by its id, and another by its answer."""

from pistas.store.database import Database, Statement, sql
from pistas.table.events import CardEnded, Drew

TABLES_REMEMBERED = 200
PLAYS_REMEMBERED = 3000
"""How far back a player's seen cards go, which is more than any built-in deck holds."""


async def seen(db: Database, owner: str, but: int) -> list[str]:
    """The latest cards dealt at the other tables where this browser or profile has sat."""
    tables = "SELECT DISTINCT table_id FROM seats WHERE owner = $1 AND table_id <> $2 ORDER BY table_id DESC LIMIT $3"
    query = f"SELECT card FROM plays WHERE table_id IN ({tables}) ORDER BY table_id DESC, seq DESC LIMIT $4"
    return [card for (card,) in await db.fetch(query, owner, but, TABLES_REMEMBERED, PLAYS_REMEMBERED)]


def dealt(table_id: int, seq: int, drew: Drew) -> Statement:
    """A card that is replaced within the same row of the log was never shown."""
    query = """INSERT INTO plays (table_id, seq, card) VALUES ($1, $2, $3) ON CONFLICT (table_id, seq) DO UPDATE
               SET card = $3, game = NULL, outcome = NULL, clue = NULL, up = NULL, down = NULL"""
    return sql(query, table_id, seq, drew.card_id or drew.answer)


def ended(table_id: int, game: str, end: CardEnded) -> Statement:
    query = """UPDATE plays SET game = $2, outcome = $3, clue = $4, up = $5, down = $6
               WHERE table_id = $1 AND seq = (SELECT max(seq) FROM plays WHERE table_id = $1)"""
    return sql(query, table_id, game, end.played.outcome, end.played.clue or None, end.up, end.down)

"""Chat, and what a person leaves at tables."""

from collections.abc import Sequence
from typing import Any

from pistas.store.database import Database, Row
from pistas.store.personal import PersonalData, adopt_all, records


async def chat(db: Database, table_id: int, most: int) -> Sequence[Row]:
    query = "SELECT seq, seat, team, held_in, text FROM chat WHERE table_id = $1 ORDER BY seq DESC LIMIT $2"
    return (await db.fetch(query, table_id, most))[::-1]


async def still_showing(db: Database, ended_before: int) -> Sequence[Row]:
    """The code and id of each game as old as that whose table is open at the end of a game."""
    query = """SELECT code, games.id FROM games JOIN tables ON tables.id = table_id
               WHERE ended_at < $1 AND code IS NOT NULL AND stage = 'over'"""
    return await db.fetch(query, ended_before)


async def _export(db: Database, owner: str) -> dict[str, Any]:
    seats = "seats JOIN tables ON id = table_id WHERE owner = $1 ORDER BY id"
    said = "seats JOIN chat USING (table_id, seat) WHERE owner = $1 ORDER BY table_id, seq"
    return {
        "seats": await records(db, "code, seat AS player, name, gone", seats, owner),
        "chat": await records(db, "name, text", said, owner),
    }


# The log holds only seat ids, so clues and guesses stay, unnamed.
PERSONAL = PersonalData(
    _export,
    adopt=[adopt_all("seats")],
    erase=[
        "DELETE FROM chat WHERE (table_id, seat) IN (SELECT table_id, seat FROM seats WHERE owner = $1)",
        "UPDATE seats SET name = '', network = NULL WHERE owner = $1",
        # A ban lasts as long as its table.
        """UPDATE seats SET owner = NULL WHERE owner = $1 AND (gone IS NULL OR gone <> 'banned'
           OR table_id NOT IN (SELECT id FROM tables WHERE id = table_id AND code IS NOT NULL))""",
    ],
)

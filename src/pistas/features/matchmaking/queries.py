"""Finding open tables without reading their logs."""

from collections.abc import Sequence

from pistas.store.database import Database, Row, marks


async def public(db: Database, game: str, lang: str, before: int, most: int) -> Sequence[Row]:
    """The newest first. An empty game or language means any."""
    # The sum keeps the planner on the small index of listed tables, and off the key of every table ever opened.
    return await db.fetch(
        """SELECT id, code FROM tables WHERE listed = 1 AND $1 IN ('', game) AND $2 IN ('', lang) AND id + 0 < $3
           ORDER BY id + 0 DESC LIMIT $4""",
        *(game, lang, before, most),
    )


async def welcoming(db: Database, game: str, lang: str) -> list[str]:
    query = """SELECT code FROM tables WHERE listed = 1 AND game = $1 AND lang = $2 AND welcome > 0
               ORDER BY welcome DESC, id LIMIT 20"""
    return [row[0] for row in await db.fetch(query, game, lang)]


async def seated_at(db: Database, owner: str) -> Sequence[Row]:
    return await db.fetch(
        """SELECT id, code, seat, game, lang, stage, pace, awaited, deadline FROM seats JOIN tables ON id = table_id
           WHERE owner = $1 AND gone IS NULL AND code IS NOT NULL AND stage IN ('lobby', 'playing')
           ORDER BY table_id DESC, seat""",
        owner,
    )


async def names(db: Database, table_ids: Sequence[int]) -> Sequence[Row]:
    query = f"""SELECT table_id, seat, name FROM seats WHERE table_id IN ({marks(len(table_ids))}) AND gone IS NULL
                ORDER BY length(seat), seat"""
    return await db.fetch(query, *table_ids)

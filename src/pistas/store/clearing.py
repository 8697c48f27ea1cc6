"""Clears away what is no longer kept. Each step is small, so moves are saved in between, and costs the same however
much is kept."""

from pistas.games.game import DAY_MS
from pistas.store.database import Database, marks, sql
from pistas.store.node import OUTAGES_REMEMBERED_MS

CLOSED_TABLES_WAIT_MS = 3_600_000
"""Long enough for every node to have seen a table close before its log goes."""
GAMES_AT_ONCE = 100
TABLES_AT_ONCE = 25


async def clear_away(db: Database, now: int, wall: int, keep_days: int) -> None:
    """Returns when nothing is left to clear."""
    more = True
    while more:
        async with db.exclusive("clear away"):
            more = bool(keep_days) and await _forget_games(db, wall - keep_days * DAY_MS)
            more = more or await _forget_tables(db, now - CLOSED_TABLES_WAIT_MS)
    await db.write(sql("DELETE FROM outages WHERE ended < $1", now - OUTAGES_REMEMBERED_MS))


async def _forget_games(db: Database, ended_before: int) -> bool:
    query = f"SELECT id, table_id FROM games WHERE ended_at < $1 ORDER BY ended_at LIMIT {GAMES_AT_ONCE}"
    if rows := await db.fetch(query, ended_before):
        games, tables = zip(*rows, strict=True)
        await db.write(
            sql(f"DELETE FROM results WHERE game_id IN ({marks(len(rows))})", *games),
            sql(f"DELETE FROM awards WHERE game_id IN ({marks(len(rows))})", *games),
            sql(f"DELETE FROM games WHERE id IN ({marks(len(rows))})", *games),
            sql(f"UPDATE tables SET kept = 0 WHERE id IN ({marks(len(rows))})", *tables),
        )
    return bool(rows)


async def _forget_tables(db: Database, closed_before: int) -> bool:
    """A closed table stays only for the sake of its games. `kept` marks it, so that it is not looked at again."""
    query = f"SELECT id FROM tables WHERE closed_at < $1 AND kept = 0 ORDER BY closed_at LIMIT {TABLES_AT_ONCE}"
    if ids := [row[0] for row in await db.fetch(query, closed_before)]:
        these = f"id IN ({marks(len(ids))})"
        spent = f"SELECT id FROM tables WHERE {these} AND kept = 0"
        has_games = "(SELECT count(*) FROM games WHERE table_id = tables.id) > 0"
        await db.write(
            sql(f"UPDATE tables SET kept = 1 WHERE {these} AND {has_games}", *ids),
            *(sql(f"DELETE FROM {name} WHERE table_id IN ({spent})", *ids) for name in ("log", "seats", "plays")),
            sql(f"DELETE FROM audience WHERE table_{these}", *ids),
            sql(f"DELETE FROM tables WHERE {these} AND kept = 0", *ids),
        )
    return bool(ids)

"""Clears away what is no longer kept. Each step is small, so moves are saved in between, and costs the same however
much is kept."""

from contextlib import suppress

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.games.game import DAY_MS
from pistas.store.database import Database, marks, sql
from pistas.store.node import OUTAGES_REMEMBERED_MS
from pistas.table.codec import DAMAGE, encode, event_decoder
from pistas.table.events import CardEnded

CLOSED_TABLES_WAIT_MS = 3_600_000
"""Long enough for every node to have seen a table close before its log goes."""
GAMES_AT_ONCE = 100
TABLES_AT_ONCE = 25
ROWS_AT_ONCE = 200


async def clear_away(db: Database, now: int, wall: int, keep_days: int) -> None:
    """Returns when nothing is left to clear."""
    more, ended_before, closed_before = True, wall - keep_days * DAY_MS, now - CLOSED_TABLES_WAIT_MS
    while more:
        async with db.exclusive("clear away"):
            more = bool(keep_days) and await _forget_games(db, ended_before, closed_before)
            more = more or (bool(keep_days) and await _forget_group_cards(db, ended_before))
            more = more or await _forget_tables(db, closed_before)
    await db.write(sql("DELETE FROM outages WHERE ended < $1", now - OUTAGES_REMEMBERED_MS, routine=True))


async def _forget_games(db: Database, ended_before: int, closed_before: int) -> bool:
    query = f"SELECT id, table_id FROM games WHERE ended_at < $1 ORDER BY ended_at LIMIT {GAMES_AT_ONCE}"
    if rows := await db.fetch(query, ended_before):
        games, tables = zip(*rows, strict=True)
        these = marks(len(rows))
        later = f"SELECT 1 FROM games AS later WHERE later.table_id = tables.id AND later.id NOT IN ({these})"
        old = f"SELECT table_id, coalesce(first_seq, 1) AS first, last_seq FROM games WHERE id IN ({these})"
        lingering = f"""SELECT table_id, first, last_seq FROM ({old}) AS old JOIN tables ON id = table_id
                        WHERE closed_at IS NULL OR closed_at >= ${len(rows) + 1} OR EXISTS ({later})"""
        for table_id, first, last in await db.fetch(lingering, *games, closed_before):
            await _blank_out(db, table_id, first, last)
        spent = f"""SELECT id FROM tables WHERE id IN ({these}) AND closed_at IS NOT NULL
                    AND NOT EXISTS (SELECT 1 FROM games WHERE table_id = tables.id)"""
        await db.write(
            sql(f"DELETE FROM results WHERE game_id IN ({these})", *games),
            sql(f"DELETE FROM awards WHERE game_id IN ({these})", *games),
            sql(f"DELETE FROM games WHERE id IN ({these})", *games),
            sql(f"UPDATE tables SET kept = 0 WHERE id IN ({these})", *tables),
            sql(f"UPDATE seats SET name = '', network = NULL WHERE table_id IN ({spent})", *tables),
            *(sql("DELETE FROM audience WHERE game_id = $1 AND table_id = $2", *row) for row in rows),
        )
    return bool(rows)


async def _blank_out(db: Database, table_id: int, first: int, last: int) -> None:
    """Takes what people typed out of a game's rows. The rows themselves stay, since their table is read from them."""
    query = "SELECT seq, events FROM log WHERE table_id = $1 AND seq >= $2 AND seq <= $3"
    for start in range(first, last + 1, ROWS_AT_ONCE):
        end = min(start + ROWS_AT_ONCE - 1, last)
        changes = [sql("DELETE FROM chat WHERE table_id = $1 AND seq <= $2", table_id, end)]
        for seq, stored in await db.fetch(query, table_id, start, end):
            with suppress(*DAMAGE):
                events = event_decoder.decode(stored)
                if (blank := list(map(_untyped, events))) != events:
                    update = "UPDATE log SET events = $3 WHERE table_id = $1 AND seq = $2"
                    changes.append(sql(update, table_id, seq, encode(blank)))
        await db.write(*changes)


def _untyped(event: Event) -> Event:
    """Any game's event keeps what a player typed as `text`."""
    if type(event) is CardEnded:
        return replace(event, played=replace(event.played, upheld=()))
    return replace(event, text="") if hasattr(event, "text") else event


async def _forget_group_cards(db: Database, ended_before: int) -> bool:
    """A group's report outlasts the tables that it tells of. Its standings hold no text, and stay."""
    key = "room, table_id, draw"
    old = f"SELECT {key} FROM group_cards WHERE ended_at < $1 ORDER BY ended_at LIMIT {ROWS_AT_ONCE}"
    if rows := await db.fetch(old, ended_before):
        await db.write(sql(f"DELETE FROM group_cards WHERE ({key}) IN ({old})", ended_before))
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

"""The rows that tie a group's tables to its room.

A notice is a row of the room's log that one of its tables has yet to follow. It is committed with that row, and
deleted with the table's own.
"""

from collections.abc import Sequence

from pistas.store import tables
from pistas.store.database import Database, Row, Statement, sql


def tie(table_id: int, room: int, seq: int) -> Statement:
    return sql("UPDATE tables SET room = $2, follows_from = $3 WHERE id = $1", table_id, room, seq + 1)


def untie(table_id: int) -> list[Statement]:
    return [sql("UPDATE tables SET follows_from = NULL WHERE id = $1", table_id), followed(table_id, 1 << 30)]


def notify(room: int, seq: int, events: bytes) -> Statement:
    query = """INSERT INTO notices SELECT id, $2, $3 FROM tables
               WHERE room = $1 AND code IS NOT NULL AND follows_from <= $2 ON CONFLICT DO NOTHING"""
    return sql(query, room, seq, events)


def followed(table_id: int, seq: int) -> Statement:
    return sql("DELETE FROM notices WHERE table_id = $1 AND seq <= $2", table_id, seq, routine=True)


async def notices(db: Database, table_id: int) -> Sequence[Row]:
    return await db.fetch("SELECT seq, events FROM notices WHERE table_id = $1 ORDER BY seq", table_id)


async def behind(db: Database, room: int | None) -> Sequence[Row]:
    """The id and code of each table with a notice, of one room or of all. One that has closed has no code."""
    query = "SELECT DISTINCT table_id, code FROM notices LEFT JOIN tables ON id = table_id"
    return await (db.fetch(query) if room is None else db.fetch(f"{query} WHERE room = $1", room))


def copy_seat(room: int, table_id: int, seat: str) -> list[Statement]:
    where = "WHERE table_id = $1 AND seat = $3"
    seats = f"""INSERT INTO seats SELECT $2, seat, name, owner, gone, network FROM seats {where}
                ON CONFLICT (table_id, seat) DO UPDATE SET name = excluded.name, owner = excluded.owner"""
    tokens = f"INSERT INTO tokens SELECT $2, digest, seat, owner, key FROM tokens {where} ON CONFLICT DO NOTHING"
    return [sql(seats, room, table_id, seat), tables.drop_tokens(table_id, seat), sql(tokens, room, table_id, seat)]


def share_token(room: int, digest: str) -> Statement:
    """A new token for a seat fits wherever in the group the same owner has that seat."""
    group = "SELECT id FROM tables WHERE (id = $1 OR room = $1) AND code IS NOT NULL"
    query = f"""INSERT INTO tokens SELECT seats.table_id, digest, seat, owner, key
                FROM tokens JOIN seats USING (seat, owner)
                WHERE digest = $2 AND seats.table_id IN ({group}) ON CONFLICT DO NOTHING"""
    return sql(query, room, digest)

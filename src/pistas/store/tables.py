"""Tables' rows: their logs, and the erasable rows beside them."""

from collections.abc import Sequence

from pistas.store.database import Database, Row, Statement, marks, sql
from pistas.table.views.summary import Summary


async def find(db: Database, code: str) -> int | None:
    rows = await db.fetch("SELECT id FROM tables WHERE code = $1", code)
    return rows[0][0] if rows else None


async def log(db: Database, table_id: int, after: int, most: int) -> Sequence[Row]:
    query = "SELECT seq, at, move, events FROM log WHERE table_id = $1 AND seq > $2 ORDER BY seq LIMIT $3"
    return await db.fetch(query, table_id, after, most)


async def seats(db: Database, table_id: int) -> list[tuple[str, str, str | None]]:
    rows = await db.fetch("SELECT seat, name, owner FROM seats WHERE table_id = $1", table_id)
    return [(seat, name, owner) for seat, name, owner in rows]


async def tokens(db: Database, table_id: int) -> dict[str, str]:
    return {row[0]: row[1] for row in await db.fetch("SELECT digest, seat FROM tokens WHERE table_id = $1", table_id)}


async def token_holder(db: Database, digest: str) -> Row | None:
    """The code and seat of the first open table that knows this token."""
    query = (
        "SELECT code, seat FROM tokens JOIN tables ON id = table_id WHERE digest = $1 AND code IS NOT NULL ORDER BY id"
    )
    return next(iter(await db.fetch(query, digest)), None)


async def deck_bytes(db: Database, deck_id: str) -> int:
    return next((int(size) for (size,) in await db.fetch("SELECT length(cards) FROM decks WHERE id = $1", deck_id)), 0)


async def deck_versions(db: Database, deck_ids: set[str]) -> dict[str | None, int]:
    query = f"SELECT id, version FROM decks WHERE id IN ({marks(len(deck_ids))})"
    return {row[0]: row[1] for row in await db.fetch(query, *deck_ids)} if deck_ids else {}


async def due(db: Database, now: int, most: int) -> Sequence[Row]:
    return await db.fetch("SELECT id, code FROM tables WHERE due <= $1 ORDER BY due LIMIT $2", now, most)


def open_table(table_id: int, code: str) -> Statement:
    return sql("INSERT INTO tables (id, code) VALUES ($1, $2)", table_id, code)


def summarise(table_id: int, s: Summary) -> Statement:
    return sql(
        """UPDATE tables SET game = $2, lang = $3, stage = $4, pace = $5, listed = $6, welcome = $7, awaited = $8,
           deadline = $9 WHERE id = $1""",
        *(table_id, s.game, s.lang, s.stage, s.pace, int(s.listed), s.welcome, s.awaited, s.deadline),
    )


def close_table(table_id: int, now: int) -> list[Statement]:
    """Gives the code back, and drops what only an open table needs."""
    dropped = [sql(f"DELETE FROM {name} WHERE table_id = $1", table_id) for name in ("tokens", "chat", "presence")]
    return [sql("UPDATE tables SET code = NULL, closed_at = $2 WHERE id = $1", table_id, now), *dropped]


def name_seat(table_id: int, seat: str, name: str, owner: str | None, network: str | None) -> Statement:
    return sql(
        """INSERT INTO seats (table_id, seat, name, owner, network) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (table_id, seat) DO UPDATE SET name = excluded.name""",
        *(table_id, seat, name, owner, network),
    )


def vacate_seat(table_id: int, seat: str, how: str) -> Statement:
    return sql("UPDATE seats SET gone = $3 WHERE table_id = $1 AND seat = $2 AND gone IS NULL", table_id, seat, how)


def seat_again(table_id: int, seat: str) -> Statement:
    return sql("UPDATE seats SET gone = NULL WHERE table_id = $1 AND seat = $2", table_id, seat)


def pass_device(table_id: int, seat: str, heir: str) -> list[Statement]:
    """The browser goes with its tokens, so a ban on the seat does not fall on it."""
    of_seat = "FROM seats WHERE table_id = $1 AND seat = $2"
    return [
        sql(
            f"UPDATE seats SET owner = (SELECT owner {of_seat}) WHERE table_id = $1 AND seat = $3", table_id, seat, heir
        ),
        sql("UPDATE seats SET owner = NULL WHERE table_id = $1 AND seat = $2", table_id, seat),
        sql("UPDATE tokens SET seat = $3 WHERE table_id = $1 AND seat = $2", table_id, seat, heir),
    ]


def add_token(table_id: int, digest: str, seat: str, owner: str | None, key: str | None) -> Statement:
    """`key` is the digest of the browser's key, so that ending its session can take the token back."""
    return sql("INSERT INTO tokens VALUES ($1, $2, $3, $4, $5)", table_id, digest, seat, owner, key)


def still_owned(table_id: int, seat: str, owner: str | None) -> Statement:
    """Conflicts if the seat has been handed over, and makes a hand-over wait. That is why it updates the seat first."""
    query = "UPDATE seats SET owner = owner WHERE table_id = $1 AND seat = $2 AND owner = $3"
    return sql(query, table_id, seat, owner, must_change=True)


def drop_tokens(table_id: int, seat: str) -> Statement:
    return sql("DELETE FROM tokens WHERE table_id = $1 AND seat = $2", table_id, seat)


def hand_over(table_id: int, claim: str, seat: str) -> list[Statement]:
    """A claim's token, and its browser, take the place of the seat's."""
    claimant = "SELECT owner FROM tokens WHERE table_id = $1 AND seat = $2"
    return [
        sql(f"UPDATE seats SET owner = ({claimant}) WHERE table_id = $1 AND seat = $3", table_id, claim, seat),
        drop_tokens(table_id, seat),
        sql("UPDATE tokens SET seat = $3 WHERE table_id = $1 AND seat = $2", table_id, claim, seat),
    ]


def first_entry(table_id: int, now: int, events: bytes, due_at: int | None) -> list[Statement]:
    return [
        sql("INSERT INTO log VALUES ($1, 1, $2, NULL, $3, $4, NULL)", table_id, now, events, due_at),
        sql("UPDATE tables SET due = $2 WHERE id = $1", table_id, due_at),
    ]


def add_chat(table_id: int, seq: int, seat: str, team: str | None, held_in: str, text: str) -> Statement:
    return sql("INSERT INTO chat VALUES ($1, $2, $3, $4, $5, $6)", table_id, seq, seat, team, held_in, text)

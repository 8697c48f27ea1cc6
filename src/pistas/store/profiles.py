"""The rows of profiles and of their sessions."""

from collections.abc import Sequence

from msgspec import Struct

from pistas.store.database import Database, Row, Statement, sql


class Account(Struct, frozen=True):
    """`password` is an argon2 hash, and `recovery` the digest of the recovery code."""

    id: str
    name: str
    created_at: int
    password: str
    recovery: str


_ACCOUNT = "SELECT id, name, created_at, password, recovery FROM profiles"


async def by_id(db: Database, owner: str) -> Account | None:
    return next((Account(*row) for row in await db.fetch(f"{_ACCOUNT} WHERE id = $1", owner)), None)


async def by_name(db: Database, name_key: str) -> Account | None:
    return next((Account(*row) for row in await db.fetch(f"{_ACCOUNT} WHERE name_key = $1", name_key)), None)


def add(account: Account, name_key: str) -> Statement:
    return sql(
        "INSERT INTO profiles VALUES ($1, $2, $3, $4, $5, $6)",
        *(account.id, account.name, name_key, account.created_at, account.password, account.recovery),
    )


def set_secrets(was: Account, password: str, recovery: str) -> Statement:
    """Conflicts if either has changed since it was checked, so that an old one never works, even in a race."""
    return sql(
        "UPDATE profiles SET password = $4, recovery = $5 WHERE id = $1 AND password = $2 AND recovery = $3",
        *(was.id, was.password, was.recovery, password, recovery),
        must_change=True,
    )


async def session(db: Database, key: str) -> Row | None:
    """Its owner, and when it was last used."""
    return next(iter(await db.fetch("SELECT owner, used_at FROM sessions WHERE key = $1", key)), None)


async def sessions(db: Database, owner: str) -> Sequence[Row]:
    query = "SELECT key, device, began_at, used_at FROM sessions WHERE owner = $1 ORDER BY used_at DESC, key"
    return await db.fetch(query, owner)


async def tables_held(db: Database, key: str) -> list[int]:
    return [row[0] for row in await db.fetch("SELECT DISTINCT table_id FROM tokens WHERE key = $1", key)]


def begin_session(key: str, owner: str, device: str, now: int) -> Statement:
    return sql("INSERT INTO sessions VALUES ($1, $2, $3, $4, $4)", key, owner, device, now)


def use_session(key: str, now: int) -> Statement:
    return sql("UPDATE sessions SET used_at = $2 WHERE key = $1", key, now)


def end_session(key: str) -> list[Statement]:
    return [sql(f"DELETE FROM {name} WHERE key = $1", key) for name in ("sessions", "tokens")]

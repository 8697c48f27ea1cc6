"""The rows of profiles and of their sessions."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from pistas.store.database import Database, Row, Statement, sql
from pistas.store.personal import PersonalData, records


class Account(Struct, frozen=True):
    """`password` is an argon2 hash, and `recovery` the digest of the recovery code."""

    id: str
    name: str
    created_at: int
    password: str
    recovery: str


_ACCOUNT = "SELECT id, name, created_at, password, recovery FROM profiles"
_HELD_BY_A_KEY = ("tokens", "push_subscriptions")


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


async def sessions(db: Database, owner: str) -> Sequence[Row]:
    query = "SELECT key, device, began_at, used_at FROM sessions WHERE owner = $1 ORDER BY used_at DESC, key"
    return await db.fetch(query, owner)


async def tables_held(db: Database, key: str) -> list[int]:
    return [row[0] for row in await db.fetch("SELECT DISTINCT table_id FROM tokens WHERE key = $1", key)]


def begin_session(key: str, owner: str, device: str, now: int) -> Statement:
    return sql("INSERT INTO sessions VALUES ($1, $2, $3, $4, $4)", key, owner, device, now)


def end_session(key: str) -> list[Statement]:
    return [sql(f"DELETE FROM {name} WHERE key = $1", key) for name in ("sessions", *_HELD_BY_A_KEY)]


async def open_seats(db: Database, owner: str) -> Sequence[Row]:
    """The table's id and code, and the seat, even one that has been given up."""
    query = "SELECT id, code, seat FROM seats JOIN tables ON id = table_id WHERE owner = $1 AND code IS NOT NULL"
    return await db.fetch(query, owner)


async def tables_with_keyless(db: Database, owner: str) -> list[int]:
    """Where this person has sat beside a name that nobody owns."""
    query = """SELECT DISTINCT table_id FROM seats WHERE owner IS NULL AND name <> ''
               AND table_id IN (SELECT table_id FROM seats WHERE owner = $1)"""
    return [row[0] for row in await db.fetch(query, owner)]


def set_owner(table_id: int, seat: str, owner: str | None) -> Statement:
    return sql("UPDATE seats SET owner = $3 WHERE table_id = $1 AND seat = $2", table_id, seat, owner)


def adopt_held(guest_key: str, profile: str, session_key: str) -> list[Statement]:
    changed = "SET owner = $2, key = $3 WHERE key = $1"
    return [sql(f"UPDATE {name} {changed}", guest_key, profile, session_key) for name in _HELD_BY_A_KEY]


async def _export(db: Database, owner: str) -> dict[str, Any]:
    account = await by_id(db, owner)
    return {
        "profile": account and {"name": account.name, "created_at": account.created_at},
        "sessions": await records(
            db, "device, began_at, used_at", "sessions WHERE owner = $1 ORDER BY began_at", owner
        ),
    }


PERSONAL = PersonalData(
    _export,
    adopt=[],
    erase=[
        "DELETE FROM tokens WHERE key IN (SELECT key FROM sessions WHERE owner = $1)",
        "DELETE FROM sessions WHERE owner = $1",
        "DELETE FROM profiles WHERE id = $1",
    ],
)

"""A profile's sessions: one for each device that has signed in."""

import secrets

from pistas.features.accounts import queries
from pistas.runtime import Runtime
from pistas.runtime.keys import digest
from pistas.store.database import Statement
from pistas.web.identity import SESSION_PREFIX, guest_id

MOST_SESSIONS = 20


def new_key() -> str:
    return SESSION_PREFIX + secrets.token_urlsafe(32)


def guest_after(key: str) -> str:
    """Who a browser is once it has erased itself: the guest whose key is its own, less a session's prefix."""
    return guest_id(digest(key.removeprefix(SESSION_PREFIX)))


def public_id(key_digest: str) -> str:
    return key_digest[:16]


async def end(runtime: Runtime, keys: list[str], *along_with: Statement) -> None:
    """Their seat tokens go with them, and any socket that holds one is closed."""
    table_ids = {table_id for key in keys for table_id in await queries.tables_held(runtime.db, key)}
    await runtime.db.write(*along_with, *(statement for key in keys for statement in queries.end_session(key)))
    await runtime.reread(sorted(table_ids))


async def keys_of(runtime: Runtime, owner: str) -> list[str]:
    """The most recently used first."""
    return [row[0] for row in await queries.sessions(runtime.db, owner)]

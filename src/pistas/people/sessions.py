"""Who a browser's key stands for: a guest, or a profile that has signed in."""

import secrets

from pistas.hall.hall import Hall
from pistas.hall.keys import Visitor, digest
from pistas.refusal import Refusal
from pistas.store import profiles
from pistas.store.database import Statement

PREFIX = "session."
USE_NOTED_MS = 3_600_000
MOST_SESSIONS = 20


def new_key() -> str:
    return PREFIX + secrets.token_urlsafe(32)


def public_id(key_digest: str) -> str:
    return key_digest[:16]


def is_guest(visitor: Visitor) -> bool:
    return visitor.owner is not None and visitor.owner.startswith("g")


async def identify(hall: Hall, key: str, *, profiles_on: bool) -> Visitor:
    held = digest(key)
    if not key.startswith(PREFIX):
        return Visitor(owner=f"g{held[:31]}", key=held)
    found = await profiles.session(hall.db, held) if profiles_on else None
    if found is None:
        raise Refusal("bad_key")
    owner, used_at = found
    if (now := hall.pulse.now()) - used_at > USE_NOTED_MS:
        await hall.db.write(profiles.use_session(held, now))
    return Visitor(owner=owner, key=held)


async def end(hall: Hall, keys: list[str], *along_with: Statement) -> None:
    """Their seat tokens go with them, and any socket that holds one is closed."""
    table_ids = {table_id for key in keys for table_id in await profiles.tables_held(hall.db, key)}
    await hall.db.write(*along_with, *(statement for key in keys for statement in profiles.end_session(key)))
    await hall.reread(sorted(table_ids))


async def keys_of(hall: Hall, owner: str) -> list[str]:
    """The most recently used first."""
    return [row[0] for row in await profiles.sessions(hall.db, owner)]

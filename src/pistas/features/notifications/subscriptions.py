"""The browsers that have asked to be notified. Each key has at most one subscription, which ends with its session."""

from typing import Any, NamedTuple
from urllib.parse import urlsplit

from pistas.games.game import DAY_MS
from pistas.refusal import Refusal
from pistas.store.database import Database, Statement, sql
from pistas.store.personal import PersonalData, records

MOST = 100_000
KEPT_MS = 180 * DAY_MS
"""A browser saves its subscription again whenever it comes to a game by turns or a club."""
KEPT_WITH_NO_SEAT_MS = DAY_MS


class Subscription(NamedTuple):
    key: str
    """The digest of the browser's key."""
    endpoint: str
    p256dh: str
    auth: str
    lang: str
    contact: str
    """The host by which that browser knows this server. Push services ask who is sending."""


# A subscription that raced its own Sign out may have been saved after the session's rows were deleted.
_IN_FORCE = """SELECT key, endpoint, p256dh, auth, lang, contact FROM push_subscriptions AS s
    WHERE (owner LIKE 'g%' OR EXISTS (SELECT 1 FROM sessions WHERE sessions.key = s.key))"""


async def of_key(db: Database, key: str) -> Subscription | None:
    return next((Subscription(*row) for row in await db.fetch(f"{_IN_FORCE} AND key = $1", key)), None)


async def of_seat(db: Database, table_id: int, seat: str) -> list[Subscription]:
    holder = "SELECT owner FROM seats WHERE table_id = $1 AND seat = $2 AND gone IS NULL"
    return [Subscription(*row) for row in await db.fetch(f"{_IN_FORCE} AND owner = ({holder})", table_id, seat)]


async def save(db: Database, owner: str, subscription: Subscription, now: int) -> None:
    """An endpoint is one browser, so whoever used that browser before is no longer notified on it."""
    [(others,)] = await db.fetch("SELECT count(*) FROM push_subscriptions WHERE key <> $1", subscription.key)
    if others >= MOST:
        raise Refusal("server_full", "The server has no room for another subscription.")
    await db.write(
        _delete("key = $1 OR endpoint = $2", subscription.key, subscription.endpoint),
        sql(
            """INSERT INTO push_subscriptions (key, endpoint, p256dh, auth, lang, contact, owner, saved_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING""",
            *(*subscription, owner, now),
        ),
    )


async def end(db: Database, key: str) -> None:
    await db.write(_delete("key = $1", key))


async def drop_dead(db: Database, endpoint: str) -> None:
    await db.write(_delete("endpoint = $1", endpoint))


async def drop_unused(db: Database, now: int) -> None:
    seated = """SELECT 1 FROM seats JOIN tables ON id = table_id
                WHERE seats.owner = push_subscriptions.owner AND gone IS NULL AND code IS NOT NULL"""
    unused = f"saved_at < $1 OR (saved_at < $2 AND NOT EXISTS ({seated}))"
    await db.write(_delete(unused, now - KEPT_MS, now - KEPT_WITH_NO_SEAT_MS))


def _delete(which: str, *args: object) -> Statement:
    return sql(f"DELETE FROM push_subscriptions WHERE {which}", *args, routine=True)


async def _export(db: Database, owner: str) -> dict[str, Any]:
    """The rest of an endpoint is a device's secret, and an export is a file that gets passed around."""
    source = "push_subscriptions WHERE owner = $1 ORDER BY saved_at"
    rows = await records(db, "endpoint AS service, lang, saved_at", source, owner)
    return {"push_subscriptions": [row | {"service": urlsplit(row["service"]).hostname} for row in rows]}


# A guest's subscription goes to the new session with their seat tokens, since it is held by the key.
PERSONAL = PersonalData(_export, adopt=[], erase=["DELETE FROM push_subscriptions WHERE owner = $1"])

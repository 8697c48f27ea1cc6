"""The rows that all nodes share: the server's secret, the heartbeat and the gaps in it."""

import secrets

from pistas.games.game import DAY_MS
from pistas.store.database import Database, sql

OUTAGES_REMEMBERED_MS = 90 * DAY_MS


async def secret(db: Database) -> bytes:
    await db.write(sql("INSERT INTO meta VALUES ('secret', $1) ON CONFLICT DO NOTHING", secrets.token_hex(32)))
    return bytes.fromhex((await db.fetch("SELECT value FROM meta WHERE key = 'secret'"))[0][0])


async def beat(db: Database, now: int, longest_gap: int) -> None:
    """Whichever node beats first after a gap records it."""
    await db.write(
        sql(
            "INSERT INTO outages SELECT at, $1 FROM pulse WHERE at < $2 ON CONFLICT DO NOTHING", now, now - longest_gap
        ),
        sql("INSERT INTO pulse VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET at = $1 WHERE pulse.at < $1", now),
    )


async def outages(db: Database, ended_after: int) -> list[tuple[int, int]]:
    rows = await db.fetch("SELECT began, ended FROM outages WHERE ended > $1 ORDER BY ended", ended_after)
    return [(row[0], row[1]) for row in rows]

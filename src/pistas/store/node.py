"""The rows that all nodes share: the server's secret, the heartbeat and the gaps in it."""

import secrets

from pistas.games.game import DAY_MS
from pistas.store.database import Database, sql

OUTAGES_REMEMBERED_MS = 90 * DAY_MS


async def secret(db: Database) -> bytes:
    await db.write(sql("INSERT INTO meta VALUES ('secret', $1) ON CONFLICT DO NOTHING", secrets.token_hex(32)))
    return bytes.fromhex((await db.fetch("SELECT value FROM meta WHERE key = 'secret'"))[0][0])


async def last_beat_and_skew(db: Database) -> tuple[int, int]:
    query = "SELECT (SELECT at FROM pulse WHERE id = 1), (SELECT value FROM meta WHERE key = 'skew')"
    [(at, skew)] = await db.fetch(query)
    return at or 0, int(skew or 0)


async def change_skew(db: Database, was: int, skew: int) -> int:
    """Gives the skew that now holds, which is another node's if that changed it first."""
    upsert = "INSERT INTO meta VALUES ('skew', $2) ON CONFLICT (key) DO UPDATE SET value = $2 WHERE meta.value = $1"
    await db.write(sql(upsert, str(was), str(skew)))
    return (await last_beat_and_skew(db))[1]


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

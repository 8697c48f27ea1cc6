"""How nodes on one PostgreSQL wake each other, and tell each other who is present."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

import asyncpg

from pistas.store.backends.batcher import MOST_IN_A_BATCH
from pistas.store.database import Lease, Row

CHANNEL = "pistas"
CONNECTION_ERRORS = (
    OSError,
    TimeoutError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.ObjectNotInPrerequisiteStateError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.InternalServerError,
    asyncpg.SerializationError,
)


class PostgresCluster:
    def __init__(self, url: str, fetch: Callable[..., Awaitable[Sequence[Row]]]) -> None:
        self.node = secrets.token_hex(6)
        self._url = url
        self._fetch = fetch
        self._listening: asyncio.Task[None] | None = None

    def listen(self, news: Callable[[int, int], None], missed: Callable[[], None]) -> None:
        def notified(connection: Any, pid: int, channel: str, payload: object) -> None:
            node, *items = str(payload).split()
            if node != self.node:
                for item in items:
                    table_id, seq = item.split(":")
                    news(int(table_id), int(seq))

        self._listening = asyncio.create_task(self._stay_listening(notified, missed))

    async def announce(self, table_ids: Sequence[int]) -> None:
        for start in range(0, len(table_ids), MOST_IN_A_BATCH):
            items = " ".join(f"{table_id}:0" for table_id in table_ids[start : start + MOST_IN_A_BATCH])
            await self._fetch("SELECT pg_notify($1, $2)", CHANNEL, f"{self.node} {items}")

    async def heads(self, table_ids: Sequence[int]) -> Sequence[Row]:
        query = "SELECT id, (SELECT coalesce(max(seq), 0) FROM log WHERE table_id = id) FROM unnest($1::bigint[]) AS id"
        return await self._fetch(query, table_ids)

    async def publish(self, leases: Sequence[Lease]) -> None:
        rows = sorted((lease.table_id, lease.seat, lease.heard, lease.until, int(lease.connected)) for lease in leases)
        await self._fetch(
            """INSERT INTO presence (node, table_id, seat, heard, until, connected)
               SELECT $1, * FROM unnest($2::bigint[], $3::text[], $4::bigint[], $5::bigint[], $6::int[])
               ON CONFLICT (table_id, node, seat) DO UPDATE
               SET heard = excluded.heard, until = excluded.until, connected = excluded.connected""",
            self.node,
            *zip(*rows, strict=True),
        )

    async def leases(self, table_id: int) -> list[Lease]:
        query = "SELECT table_id, seat, heard, until, connected = 1 FROM presence WHERE table_id = $1 AND node <> $2"
        return [Lease(*row) for row in await self._fetch(query, table_id, self.node)]

    async def now(self) -> int:
        return int((await self._fetch("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint"))[0][0])

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])

    async def _stay_listening(self, notified: Callable[..., None], missed: Callable[[], None]) -> None:
        settings = {"application_name": "pistas listener"}
        while True:
            with suppress(*CONNECTION_ERRORS, asyncpg.PostgresError):
                connection = await asyncpg.connect(self._url, timeout=3, server_settings=settings)
                try:
                    await connection.add_listener(CHANNEL, notified)
                    missed()
                    while True:
                        await asyncio.sleep(1)
                        await connection.execute("SELECT 1", timeout=3)
                finally:
                    connection.terminate()
            await asyncio.sleep(0.25)

"""PostgreSQL, shared by any number of identical nodes."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, Self

import asyncpg

from pistas.store import schema
from pistas.store.batcher import Batcher
from pistas.store.database import Conflict, Entry, Row, Statement, Unavailable, Unusable
from pistas.store.postgres_cluster import CHANNEL, CONNECTION_ERRORS, PostgresCluster

PATIENCE_S = 3.0
POOL_SIZE = 10

_APPEND = f"""
WITH kept AS (
    INSERT INTO log
    SELECT * FROM unnest($1::bigint[], $2::int[], $3::bigint[], $4::bigint[], $5::bytea[], $6::bigint[], $7::text[])
    ON CONFLICT DO NOTHING RETURNING table_id, seq, due
), woken AS (
    UPDATE tables SET due = kept.due FROM kept WHERE id = kept.table_id AND tables.due IS DISTINCT FROM kept.due
)
SELECT array_agg(table_id), pg_notify('{CHANNEL}', $8 || ' ' || string_agg(table_id || ':' || seq, ' ')) FROM kept
HAVING count(*) > 0"""


class Postgres:
    def __init__(self, url: str, pool: "asyncpg.Pool[Any]") -> None:
        self._pool = pool
        self._batcher = Batcher(self._append_batch)
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.cluster = PostgresCluster(url, self.fetch)

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            connection = await asyncpg.connect(url, timeout=10)
            try:
                await _migrate(connection)
            finally:
                connection.terminate()
            pool = await asyncpg.create_pool(
                url,
                min_size=1,
                max_size=POOL_SIZE,
                timeout=PATIENCE_S,
                reset=_keep_as_is,
                server_settings={"synchronous_commit": "on", "application_name": "pistas"},
            )
        except (*CONNECTION_ERRORS, asyncpg.PostgresError, ValueError) as error:
            raise Unusable(f"Cannot use the PostgreSQL database: {str(error) or 'it does not answer'}.") from None
        return cls(url, pool)

    async def fetch(self, query: str, *args: Any) -> Sequence[Row]:
        async with self._connection() as connection:
            rows: list[Row] = await connection.fetch(query, *args)
            return rows

    async def write(self, *statements: Statement) -> None:
        async with self._connection() as connection, connection.transaction():
            await _execute(connection, statements)

    async def append(self, entry: Entry) -> bool:
        if not entry.effects:
            return await self._batcher.add(entry)
        try:
            async with self._connection() as connection, connection.transaction():
                # A table's own row may be among the effects, so its `due` is set last.
                if not await self._insert(connection, [entry]):
                    return False
                await _execute(connection, entry.effects)
                await connection.execute("UPDATE tables SET due = $2 WHERE id = $1", entry.table_id, entry.due)
        except Conflict:
            return False
        return True

    @asynccontextmanager
    async def exclusive(self, name: str) -> AsyncIterator[None]:
        """The local lock comes first, so that waiters cannot use up the pool."""
        async with self._locks[name], self._connection(patience=None) as connection, connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock(hashtext($1))", name, timeout=3 * PATIENCE_S)
            yield

    async def close(self) -> None:
        await self.cluster.close()
        self._pool.terminate()

    async def _append_batch(self, entries: Sequence[Entry]) -> list[bool]:
        # One order for all nodes, or two batches could each wait for a row of the other's.
        first = {entry.table_id: entry for entry in reversed(entries)}
        async with self._connection() as connection:
            kept = await self._insert(connection, [first[table_id] for table_id in sorted(first)])
        return [entry.table_id in kept and first[entry.table_id] is entry for entry in entries]

    async def _insert(self, connection: Any, entries: Sequence[Entry]) -> set[int]:
        columns = zip(*((e.table_id, e.seq, e.at, e.move, e.events, e.due, e.dealt) for e in entries), strict=True)
        return set(await connection.fetchval(_APPEND, *columns, self.cluster.node) or ())

    @asynccontextmanager
    async def _connection(self, patience: float | None = PATIENCE_S) -> AsyncIterator[Any]:
        """A connection that is cut, not waited for, when the server stops answering."""
        try:
            connection = await self._pool.acquire(timeout=PATIENCE_S)
            watchdog = asyncio.get_running_loop().call_later(patience, connection.terminate) if patience else None
            try:
                yield connection
            finally:
                if watchdog:
                    watchdog.cancel()
                await self._pool.release(connection, timeout=PATIENCE_S)
        except (asyncpg.UniqueViolationError, asyncpg.DeadlockDetectedError) as error:
            raise Conflict(str(error)) from None
        except CONNECTION_ERRORS as error:
            raise Unavailable(str(error) or type(error).__name__) from error


async def _execute(connection: Any, statements: Sequence[Statement]) -> None:
    for statement in statements:
        status = await connection.execute(statement.sql, *statement.args)
        if statement.must_change and status.endswith(" 0"):
            raise Conflict


async def _migrate(connection: Any) -> None:
    """Nodes that start together take turns at the lock, and all but the first find nothing to do."""
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock(hashtext('pistas schema'))")
        has_meta = await connection.fetchval(
            "SELECT count(*) FROM pg_tables WHERE tablename = 'meta' AND schemaname = current_schema()"
        )
        version = int(await connection.fetchval(schema.READ_VERSION) or 0) if has_meta else 0
        for statement in schema.pending(version, schema.POSTGRES):
            await connection.execute(statement)


async def _keep_as_is(connection: Any) -> None:
    """No session state is ever set, so a connection needs no round trip to reset it."""

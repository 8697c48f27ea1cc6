"""PostgreSQL, shared by any number of identical nodes."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from typing import Any, Self

import asyncpg

from pistas.refusal import Refusal
from pistas.store import migrations as schema
from pistas.store.backends.batcher import Batcher
from pistas.store.backends.postgres_cluster import CONNECTION_ERRORS, PostgresCluster
from pistas.store.backends.postgres_news import tell_of_rows
from pistas.store.database import Conflict, Entry, Row, Statement, Unavailable, Unusable

PATIENCE_S = 3.0
POOL_SIZE = 10
LOCKS_AT_ONCE = 4
LONGEST_LOCK_S = 10.0
LOCK_SCHEMA = "SELECT pg_advisory_xact_lock(hashtext('pistas schema'))"

_APPEND = f"""
WITH kept AS (
    INSERT INTO log
    SELECT * FROM unnest($1::bigint[], $2::int[], $3::bigint[], $4::bigint[], $5::bytea[], $6::bigint[], $7::text[])
    ON CONFLICT DO NOTHING RETURNING *
), woken AS (
    UPDATE tables SET due = kept.due FROM kept WHERE id = kept.table_id AND tables.due IS DISTINCT FROM kept.due
), told AS ({tell_of_rows("kept", node="$8")})
SELECT array_agg(table_id), (SELECT count(*) FROM told) FROM kept"""


class Postgres:
    def __init__(self, url: str, pool: "asyncpg.Pool[Any]", lock_pool: "asyncpg.Pool[Any]") -> None:
        self._pool = pool
        self._lock_pool = lock_pool
        self._batcher = Batcher(self._append_batch)
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.cluster = PostgresCluster(url, self.fetch)

    @classmethod
    async def open(cls, url: str) -> Self:
        async with connected(url) as connection, connection.transaction():
            await migrate(connection)
        return cls(url, await _pool(url, POOL_SIZE, PATIENCE_S), await _pool(url, LOCKS_AT_ONCE, LONGEST_LOCK_S))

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
        """Locks have a pool of their own, or their holders could take every connection and then wait for one."""
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(LONGEST_LOCK_S):
                    await held.enter_async_context(self._locks[name])
            except TimeoutError:
                raise Unavailable("a lock has been held for too long") from None
            connection = await held.enter_async_context(_lent(self._lock_pool, LONGEST_LOCK_S))
            await held.enter_async_context(connection.transaction())
            await connection.execute("SELECT pg_advisory_xact_lock(hashtext($1))", name)
            yield

    async def scrub(self) -> None:
        """The server's own vacuum and WAL recycling reuse the space, in their own time."""

    async def close(self) -> None:
        await self.cluster.close()
        self._pool.terminate()
        self._lock_pool.terminate()

    async def _append_batch(self, entries: Sequence[Entry]) -> list[bool]:
        # One order for all nodes, or two batches could each wait for a row of the other's.
        first = {entry.table_id: entry for entry in reversed(entries)}
        async with self._connection() as connection:
            kept = await self._insert(connection, [first[table_id] for table_id in sorted(first)])
        return [entry.table_id in kept and first[entry.table_id] is entry for entry in entries]

    async def _insert(self, connection: Any, entries: Sequence[Entry]) -> set[int]:
        columns = zip(*((e.table_id, e.seq, e.at, e.move, e.events, e.due, e.dealt) for e in entries), strict=True)
        return set(await connection.fetchval(_APPEND, *columns, self.cluster.node) or ())

    def _connection(self) -> AbstractAsyncContextManager[Any]:
        return _lent(self._pool, PATIENCE_S)


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Any]:
    """One connection, for work at start-up or from a command. Whatever goes wrong is `Unusable`."""
    try:
        try:
            connection = await asyncpg.connect(url, timeout=10)
        except (ValueError, IndexError, OverflowError):
            # The error would quote the part that it could not read, which may be the password.
            raise Unusable("The PostgreSQL URL is malformed; percent-encode any / ? # or @ in its password.") from None
        try:
            yield connection
        finally:
            connection.terminate()
    except (*CONNECTION_ERRORS, asyncpg.PostgresError) as error:
        reason = str(error).partition("\n")[0] or "it does not answer"
        raise Unusable(f"Cannot use the PostgreSQL database: {reason}.") from None


async def _pool(url: str, size: int, patience: float) -> "asyncpg.Pool[Any]":
    settings = {
        "application_name": "pistas",
        "default_transaction_isolation": "read committed",
        "synchronous_commit": "on",
        # A node that freezes or is cut off in mid-transaction must not keep its locks from the others.
        "idle_in_transaction_session_timeout": f"{patience}s",
        "statement_timeout": f"{patience}s",
    }
    return await asyncpg.create_pool(
        url, min_size=0, max_size=size, timeout=PATIENCE_S, reset=_keep_as_is, server_settings=settings
    )


@asynccontextmanager
async def _lent(pool: "asyncpg.Pool[Any]", patience: float) -> AsyncIterator[Any]:
    """A connection that is cut, not waited for, when the server stops answering."""
    try:
        connection = await pool.acquire(timeout=patience)
        watchdog = asyncio.get_running_loop().call_later(patience, _cut, connection)
        try:
            yield connection
        except asyncpg.ReadOnlySQLTransactionError:
            # After a failover, a new connection may find the new primary.
            _cut(connection)
            raise
        finally:
            watchdog.cancel()
            await pool.release(connection, timeout=PATIENCE_S)
    except (asyncpg.UniqueViolationError, asyncpg.DeadlockDetectedError) as error:
        raise Conflict(str(error)) from None
    except asyncpg.DataError:
        raise Refusal("bad_request", "It holds a character or a number that cannot be stored.") from None
    except CONNECTION_ERRORS as error:
        raise Unavailable(str(error).partition("\n")[0] or "it does not answer") from error


def _cut(connection: Any) -> None:
    with suppress(asyncpg.InterfaceError):
        connection.terminate()


async def _execute(connection: Any, statements: Sequence[Statement]) -> None:
    for statement in statements:
        status = await connection.execute(statement.sql, *statement.args)
        if statement.must_change and status.endswith(" 0"):
            raise Conflict


async def version(connection: Any) -> int:
    has_meta = await connection.fetchval(
        "SELECT count(*) FROM pg_tables WHERE tablename = 'meta' AND schemaname = current_schema()"
    )
    return schema.check(int(await connection.fetchval(schema.READ_VERSION) or 0)) if has_meta else 0


async def migrate(connection: Any) -> None:
    """In a transaction. Nodes that start together take turns at the lock, and all but the first find nothing to do."""
    await connection.execute(LOCK_SCHEMA)
    for statement in schema.pending(await version(connection), schema.POSTGRES):
        await connection.execute(statement)


async def _keep_as_is(connection: Any) -> None:
    """No session state is ever set, so a connection needs no round trip to reset it."""

"""How nodes on one PostgreSQL wake each other, and tell each other who is present."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import asyncpg

from pistas.store.backends.batcher import Batcher
from pistas.store.backends.postgres_news import CHANNEL, deliver, tell_of
from pistas.store.cluster import Heartbeat, Listener, LogRow, Report
from pistas.store.database import Row

ROWS_OF_A_TABLE = 50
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

_PUBLISH = """
WITH known AS (INSERT INTO nodes VALUES ($1, 0, 0) ON CONFLICT DO NOTHING),
dropped AS (DELETE FROM presence WHERE node = $1 AND table_id = ANY($2::bigint[]))
INSERT INTO presence (node, table_id, seats, signal, heard)
SELECT $1, * FROM unnest($3::bigint[], $4::text[], $5::int[], $6::bigint[])
ON CONFLICT (table_id, node) DO UPDATE SET seats = excluded.seats, signal = excluded.signal, heard = excluded.heard"""
_READ_AND_TELL = f"""
WITH told AS ({tell_of("reports", "$3", node="$1")})
SELECT table_id, node, seats, signal, heard, (SELECT count(*) FROM told) FROM presence
WHERE table_id = ANY($2::bigint[]) AND node <> $1"""
_ROWS_AFTER = f"""
SELECT next.* FROM unnest($1::bigint[], $2::int[]) AS known (id, seq), LATERAL (
    SELECT table_id, seq, at, move, events FROM log WHERE table_id = known.id AND log.seq > known.seq
    ORDER BY log.seq LIMIT {ROWS_OF_A_TABLE}
) AS next"""
_BEAT = """
WITH ours AS (INSERT INTO nodes VALUES ($1, 1, $2) ON CONFLICT (id) DO UPDATE SET beats = nodes.beats + 1, at = $2)
SELECT id, beats, at FROM nodes"""


class _Turn(NamedTuple):
    table_id: int
    ours: Report | None
    follows: bool = True


class PostgresCluster:
    def __init__(self, url: str, fetch: Callable[..., Awaitable[Sequence[Row]]]) -> None:
        self.node = secrets.token_hex(6)
        self.hearing = False
        self._url = url
        self._fetch = fetch
        self._turns = Batcher(self._exchange)
        self._listening: asyncio.Task[None] | None = None

    def listen(self, listener: Listener) -> None:
        self._listening = asyncio.create_task(self._stay_listening(listener))

    async def announce(self, table_ids: Sequence[int]) -> None:
        await self._fetch(tell_of("roster", "$2", node="$1"), self.node, table_ids)

    def exchange(self, table_id: int, ours: Report | None) -> Awaitable[Mapping[str, Report]]:
        return self._turns.add(_Turn(table_id, ours))

    async def unfollow(self, table_ids: Sequence[int]) -> None:
        await asyncio.gather(*(self._turns.add(_Turn(table_id, None, follows=False)) for table_id in table_ids))

    async def rows_after(self, seqs: Mapping[int, int]) -> Sequence[LogRow]:
        return [LogRow(*row) for row in await self._fetch(_ROWS_AFTER, list(seqs), list(seqs.values()))]

    async def beat(self, now: int) -> Mapping[str, Heartbeat]:
        return {node: Heartbeat(beats, at) for node, beats, at in await self._fetch(_BEAT, self.node, now)}

    async def evict(self, node: str) -> None:
        await self._fetch("WITH gone AS (DELETE FROM nodes WHERE id = $1) DELETE FROM presence WHERE node = $1", node)

    async def now(self) -> int:
        return int((await self._fetch("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint"))[0][0])

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])

    async def _exchange(self, turns: Sequence[_Turn]) -> list[dict[str, Report]]:
        """Ours are committed before the others are read and told, so two nodes cannot each miss the other."""
        latest = dict(sorted({turn.table_id: turn.ours for turn in turns if turn.ours or not turn.follows}.items()))
        if latest:
            rows = [(table_id, " ".join(r.seats), r.signal, r.heard) for table_id, r in latest.items() if r]
            dropped = [table_id for table_id, report in latest.items() if not report]
            await self._fetch(_PUBLISH, self.node, dropped, *([row[column] for row in rows] for column in range(4)))
        others: dict[int, dict[str, Report]] = {turn.table_id: {} for turn in turns}
        found = await self._fetch(_READ_AND_TELL, self.node, list(others), list(latest))
        for table_id, node, seats, signal, heard, _ in found:
            others[table_id][node] = Report(frozenset(seats.split()), signal, heard)
        return [others[turn.table_id] for turn in turns]

    async def _stay_listening(self, listener: Listener) -> None:
        def notified(connection: Any, pid: int, channel: str, payload: object) -> None:
            deliver(str(payload), listener)

        settings = {"application_name": "pistas listener"}
        while True:
            with suppress(*CONNECTION_ERRORS, asyncpg.PostgresError):
                connection = await asyncpg.connect(self._url, timeout=3, server_settings=settings)
                try:
                    await connection.add_listener(CHANNEL + self.node, notified)
                    self.hearing = True
                    listener.on_missed()
                    while True:
                        await asyncio.sleep(1)
                        await connection.execute("SELECT 1", timeout=3)
                finally:
                    self.hearing = False
                    connection.terminate()
            await asyncio.sleep(0.25)

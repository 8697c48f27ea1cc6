"""SQLite in WAL mode with `synchronous=FULL`: one thread writes, and another reads."""

import asyncio
import re
import sqlite3
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pistas.refusal import Refusal
from pistas.store import migrations as schema
from pistas.store.backends.batcher import Batcher
from pistas.store.backends.sqlite_scrub import empty_the_wal, rewrite_if_small
from pistas.store.database import Conflict, Entry, Row, Statement, Unavailable, Unusable

T = TypeVar("T")

# With this, a batch of moves is one statement, and costs the writer thread one trip through the GIL.
_KEEP_DUE = """
CREATE TEMP TRIGGER keep_due AFTER INSERT ON log BEGIN
    UPDATE tables SET due = new.due WHERE id = new.table_id AND due IS NOT new.due;
END"""
_UNSCRUBBED = "SELECT 1 FROM meta WHERE key = 'unscrubbed'"


class SQLite:
    cluster = None

    def __init__(self, path: Path, *, serving: bool) -> None:
        self._connections: list[sqlite3.Connection] = []
        path = path.expanduser()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                # It will hold the server's secret and the cards in play. SQLite gives the WAL the same mode.
                path.touch(0o600)
            self._writer, self._reader = self._connect(path), self._connect(path)
            version(self._writer)
            if serving:
                self._hold(path)
            _migrate(self._writer)
        except (OSError, sqlite3.Error, Unusable) as error:
            self._disconnect()
            if isinstance(error, Unusable):
                raise
            reason = error.strerror if isinstance(error, OSError) else error
            raise Unusable(f"Cannot use the database at {path}: {reason}.") from None
        self._writing = ThreadPoolExecutor(1, "sqlite-writer")
        self._reading = ThreadPoolExecutor(1, "sqlite-reader")
        self._batcher = Batcher[Entry, bool](lambda entries: _run(self._writing, self._append, entries))
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def fetch(self, query: str, *args: Any) -> Sequence[Row]:
        return await _run(self._reading, lambda: self._reader.execute(_numbered(query), args).fetchall())

    async def write(self, *statements: Statement) -> None:
        if any(statement.sql.startswith("DELETE") and not statement.routine for statement in statements):
            await _run(self._writing, self._erase, statements)
        else:
            await _run(self._writing, self._transact, statements)

    async def scrub(self) -> None:
        if await self.fetch(_UNSCRUBBED):
            await _run(self._writing, self._scrub)

    def append(self, entry: Entry) -> Awaitable[bool]:
        return self._batcher.add(entry)

    def exclusive(self, name: str) -> asyncio.Lock:
        return self._locks[name]

    async def close(self) -> None:
        await asyncio.to_thread(self._reading.shutdown)
        await asyncio.to_thread(self._writing.shutdown)
        self._disconnect()

    def _append(self, entries: Sequence[Entry]) -> list[bool]:
        values = [value for e in entries for value in (e.table_id, e.seq, e.at, e.move, e.events, e.due, e.dealt)]
        effects = [effect for entry in entries for effect in entry.effects]
        try:
            if effects:
                self._transact([*effects, Statement(_insert(len(entries)), tuple(values))])
            else:
                self._writer.execute(_insert(len(entries)), values)
        except (Conflict, sqlite3.IntegrityError):
            return [False] if len(entries) == 1 else [self._append([entry])[0] for entry in entries]
        return [True] * len(entries)

    def _erase(self, statements: Sequence[Statement]) -> None:
        """The mark is saved with the deletion, so a crash does not lose it, and the server sees a tool's."""
        before = self._writer.total_changes
        mark = "INSERT INTO meta SELECT 'unscrubbed', '' WHERE total_changes() > $1 ON CONFLICT DO NOTHING"
        self._transact([*statements, Statement(mark, (before,))])

    def _scrub(self) -> None:
        # While a reader holds the WAL, rewriting the file would only pile copies of it there.
        if empty_the_wal(self._writer):
            rewrite_if_small(self._writer)
            if empty_the_wal(self._writer):
                self._writer.execute("DELETE FROM meta WHERE key = 'unscrubbed'")

    def _transact(self, statements: Sequence[Statement]) -> None:
        try:
            with self._writer:
                self._writer.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    changed = self._writer.execute(_numbered(statement.sql), statement.args).rowcount
                    if statement.must_change and not changed:
                        raise Conflict
        except sqlite3.IntegrityError as error:
            raise Conflict(str(error)) from None

    def _connect(self, path: Path, timeout: float = 5) -> sqlite3.Connection:
        connection = sqlite3.connect(
            path, timeout=timeout, isolation_level=None, check_same_thread=False, cached_statements=512
        )
        self._connections.append(connection)
        return connection

    def _hold(self, path: Path) -> None:
        """Keeps a second server off the file. SQLite's own lock works on every system, and dies with the process."""
        path = path.resolve()
        try:
            self._connect(path.with_name(f"{path.name}-lock"), timeout=1).executescript(
                "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE"
            )
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Unusable(f"Another Pistas server is using {path}; several servers need PostgreSQL.") from None

    def _disconnect(self) -> None:
        for connection in self._connections:
            connection.close()


async def _run(thread: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work, *args)
    except (UnicodeEncodeError, OverflowError):
        raise Refusal("bad_request", "It holds a character or a number that cannot be stored.") from None
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        raise Unavailable(str(error)) from error


def version(connection: sqlite3.Connection) -> int:
    """Only reads, so a newer release's file, or another program's, is refused untouched."""
    names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
    if not names:
        return 0
    found = connection.execute(schema.READ_VERSION).fetchone() if "meta" in names else None
    if found is None:
        raise Unusable("That file is a database, but not one of Pistas.")
    return schema.check(int(found[0]))


def table_names(connection: sqlite3.Connection) -> list[str]:
    """In the order in which they were made, so a table comes after those that it refers to."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY rowid"
    return [name for (name,) in connection.execute(query)]


def _migrate(connection: sqlite3.Connection) -> None:
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    connection.execute("PRAGMA secure_delete = ON")
    # Each move writes its table's last page again, so a longer WAL and a larger cache save many copies of it.
    connection.executescript("PRAGMA wal_autocheckpoint = 4000; PRAGMA cache_size = -8000; PRAGMA temp_store = MEMORY")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statement in schema.pending(version(connection), schema.SQLITE):
            connection.execute(statement)
        # A read-only file must fail now, not at the first move.
        connection.execute("UPDATE meta SET value = value WHERE key = 'schema'")
    connection.execute(_KEEP_DUE)


@lru_cache(maxsize=512)
def _numbered(query: str) -> str:
    return re.sub(r"\$(?=\d)", "?", query)


@lru_cache(maxsize=256)
def _insert(rows: int) -> str:
    return "INSERT INTO log VALUES " + ",".join(["(?,?,?,?,?,?,?)"] * rows)

"""Copies a whole database, whatever its tables. A copy always passes through a SQLite file, which is the backup."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from pistas.store import is_postgres, open_database, require_postgres
from pistas.store import migrations as schema
from pistas.store.backends import sqlite
from pistas.store.database import Unusable

Counts = dict[str, int]
"""The rows in each table."""


async def back_up(source: str, file: Path) -> Counts:
    """The file is the database as of one moment, and appears whole or not at all. The source is only read."""
    with _plainly(f"Cannot back up to {file}"):
        _refuse_if_taken(file)
        with TemporaryDirectory(prefix=".pistas-", dir=file.parent) as folder:
            snapshot = await _snapshot(source, Path(folder))
            counts = _count(snapshot)
            with snapshot.open("r+b") as written:
                os.fsync(written.fileno())
            _refuse_if_taken(file)
            snapshot.replace(file)
        return counts


async def copy(source: str, target: str) -> Counts:
    """All or nothing, into a database that holds nothing and that no server is using. The source is only read."""
    with _plainly("Cannot copy the database"), TemporaryDirectory(prefix="pistas-") as folder:
        snapshot = await _snapshot(source, Path(folder))
        await (await open_database(str(snapshot))).close()
        if is_postgres(target):
            require_postgres()
            from pistas.store.backends.postgres_transfer import load

            await load(snapshot, target)
        else:
            await _load_file(snapshot, target)
        return _count(snapshot)


async def _snapshot(source: str, folder: Path) -> Path:
    snapshot = folder / "snapshot.db"
    # It holds the server's secret and the cards in play.
    snapshot.touch(0o600)
    if is_postgres(source):
        require_postgres()
        from pistas.store.backends.postgres_transfer import dump

        await dump(source, snapshot)
    else:
        _dump_file(source, snapshot)
    return snapshot


def _dump_file(source: str, snapshot: Path) -> None:
    if "://" in source:
        raise Unusable("The database must be a file's path or a postgresql:// URL.")
    path = Path(source).expanduser()
    if not path.is_file():
        raise Unusable(f"There is no database at {path}.")
    with (
        _plainly(f"Cannot copy {path}"),
        closing(sqlite3.connect(path)) as original,
        closing(sqlite3.connect(snapshot)) as made,
    ):
        if not sqlite.version(original):
            raise Unusable(f"{path} holds nothing of Pistas.")
        original.backup(made)
        made.execute("PRAGMA journal_mode = DELETE")
        if made.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Unusable(f"{path} is damaged.")


async def _load_file(snapshot: Path, target: str) -> None:
    path = _expanded(target)
    if path.is_file():
        schema.require_empty(_count(path))
    held = await open_database(target, serving=True)
    try:
        with closing(sqlite3.connect(snapshot)) as original, closing(sqlite3.connect(path)) as made:
            original.backup(made)
    finally:
        await held.close()


def _expanded(path: str) -> Path:
    return Path(path).expanduser()


def _count(path: Path) -> Counts:
    with closing(sqlite3.connect(path)) as file:
        return {name: file.execute(f'SELECT count(*) FROM "{name}"').fetchone()[0] for name in sqlite.table_names(file)}


def _refuse_if_taken(file: Path) -> None:
    if file.exists():
        raise Unusable(f"{file} exists already; choose another name.")


@contextmanager
def _plainly(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(f"{what}: {error.strerror or error}.") from None
    except sqlite3.Error as error:
        raise Unusable(f"{what}: {error}.") from None

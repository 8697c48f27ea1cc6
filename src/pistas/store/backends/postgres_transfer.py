"""Moves every row between PostgreSQL and a SQLite file. The file's own tables say what there is to move."""

import sqlite3
from contextlib import closing
from pathlib import Path

from pistas.store import migrations as schema
from pistas.store.backends import postgres
from pistas.store.backends.sqlite import table_names
from pistas.store.database import Unusable

ROWS_AT_ONCE = 5000
_NODES = """SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND application_name = 'pistas' AND pid <> pg_backend_pid()"""


async def dump(url: str, snapshot: Path) -> None:
    """One transaction reads it all, so nodes may go on serving."""
    async with postgres.connected(url) as source, source.transaction(isolation="repeatable_read", readonly=True):
        version = await postgres.version(source)
        if not version:
            raise Unusable("That PostgreSQL database holds nothing of Pistas.")
        with closing(sqlite3.connect(snapshot)) as file, file:
            for statement in schema.pending(0, schema.SQLITE, up_to=version):
                file.execute(statement)
            for name in table_names(file):
                file.execute(f'DELETE FROM "{name}"')
                cursor = await source.cursor(f'SELECT * FROM "{name}"')
                while rows := await cursor.fetch(ROWS_AT_ONCE):
                    file.executemany(f'INSERT INTO "{name}" VALUES ({",".join("?" * len(rows[0]))})', map(tuple, rows))


async def load(snapshot: Path, url: str) -> None:
    """A node that starts meanwhile waits at the migration's lock."""
    async with postgres.connected(url) as target, target.transaction():
        await target.execute(postgres.LOCK_SCHEMA)
        with closing(sqlite3.connect(snapshot)) as file:
            names = table_names(file)
            there = [name for name in names if await target.fetchval("SELECT to_regclass($1)::text", name)]
            schema.require_empty({name: await target.fetchval(f'SELECT count(*) FROM "{name}"') for name in there})
            if await target.fetchval(_NODES):
                raise Unusable("A Pistas server is using that database; stop it first.")
            await postgres.migrate(target)
            for name in names:
                await target.execute(f'DELETE FROM "{name}"')
                try:
                    await target.copy_records_to_table(name, records=file.execute(f'SELECT * FROM "{name}"'))
                except (TypeError, ValueError, OverflowError):
                    raise Unusable(f"A row of `{name}` is damaged, so nothing was copied.") from None
                await target.execute(f'ANALYZE "{name}"')

"""Migrations, and the databases that are refused."""

import asyncio
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pistas.store import migrations as schema
from pistas.store import open_database, tables
from pistas.store.database import Unusable, sql
from tests.kit.command import pistas
from tests.kit.server import Server

LATER = "ALTER TABLE tables ADD COLUMN colour TEXT NOT NULL DEFAULT 'red'; CREATE TABLE later (body {blob})"
RELEASED = schema.MIGRATIONS


async def ask(location, query, *statements):
    db = await open_database(location)
    try:
        await db.write(*statements)
        return [tuple(row) for row in await db.fetch(query)]
    finally:
        await db.close()


async def test_a_later_step_is_applied_to_an_existing_database_once(any_database, monkeypatch):
    await ask(any_database, "SELECT 1", tables.open_table(1, "CCCCC"))
    monkeypatch.setattr(schema, "MIGRATIONS", (*RELEASED, LATER))
    for _ in range(2):
        assert await ask(any_database, "SELECT code, colour FROM tables") == [("CCCCC", "red")]
    assert await ask(any_database, schema.READ_VERSION) == [(str(len(RELEASED) + 1),)]


async def test_a_step_that_fails_leaves_the_database_as_it_was(any_database, monkeypatch):
    before = await ask(any_database, "SELECT * FROM tables", tables.open_table(1, "CCCCC"))
    monkeypatch.setattr(schema, "MIGRATIONS", (*RELEASED, LATER + "; DROP TABLE never_made"))
    with pytest.raises(Unusable, match="never_made"):
        await open_database(any_database)
    monkeypatch.undo()
    assert await ask(any_database, "SELECT * FROM tables") == before


async def test_nodes_that_start_together_migrate_once(postgres_url, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*RELEASED, "INSERT INTO pulse VALUES (7, 7)"))
    assert await asyncio.gather(*(ask(postgres_url, "SELECT id FROM pulse") for _ in range(6))) == [[(7,)]] * 6


async def test_a_newer_schema_is_refused_untouched(any_database, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(schema, "MIGRATIONS", (*RELEASED, LATER))
        before = await ask(any_database, "SELECT * FROM meta")
    files = contents(any_database)
    with pytest.raises(Unusable, match="newer release"):
        await open_database(any_database, serving=True)
    assert contents(any_database) == files
    monkeypatch.setattr(schema, "MIGRATIONS", (*RELEASED, LATER))
    assert await ask(any_database, "SELECT * FROM meta") == before


def contents(location):
    return {path.name: path.read_bytes() for path in Path(location).parent.glob("pistas.db*")}


async def test_a_new_database_can_be_read_only_by_its_owner(tmp_path):
    db = await open_database(str(tmp_path / "new.db"))
    modes = {(tmp_path / name).stat().st_mode & 0o777 for name in ("new.db", "new.db-wal")}
    await db.close()
    assert modes == {0o600}


async def test_other_files_are_refused_untouched(tmp_path):
    (tmp_path / "pistas.db1").write_text("A shopping list. " * 20)
    with closing(sqlite3.connect(tmp_path / "pistas.db2")) as other:
        other.execute("CREATE TABLE recipes (name)")
    files = contents(tmp_path / "pistas.db")
    for name in files:
        with pytest.raises(Unusable, match=r"not a database|not one of Pistas"):
            await open_database(str(tmp_path / name), serving=True)
    assert contents(tmp_path / "pistas.db") == files


async def test_a_second_server_on_one_file_is_refused_plainly_and_a_tool_is_not(sqlite_file):
    with Server(sqlite_file):
        second = await pistas("serve", "--host", "127.0.0.1", "--port", "0", "--db", sqlite_file)
        assert second.exit_code == 1 and second.output.count("\n") == 1
        assert "Another Pistas server is using" in second.output
        assert await ask(sqlite_file, "SELECT count(*) FROM tables", sql("DELETE FROM chat")) == [(0,)]


async def test_a_postgresql_that_is_not_there_is_refused_without_its_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://ana:hunter2@127.0.0.1:{deaf.getsockname()[1]}/pistas"
        for location in (url, url.replace("/pistas", "hunter2/pistas")):
            with pytest.raises(Unusable, match="PostgreSQL") as refusal:
                await open_database(location)
            assert "hunter2" not in str(refusal.value)

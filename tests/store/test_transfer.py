"""`pistas backup`, `restore` and `copy`."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from pistas.store import migrations as schema
from pistas.store.backends.sqlite import table_names
from tests.kit.api import play_out
from tests.kit.command import pistas
from tests.kit.node import node as running


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, tmp_path):
    if request.param == "sqlite":
        yield str(tmp_path / "new" / "restored.db")
    else:
        with request.getfixturevalue("postgres").database() as url:
            yield url


async def succeeds(*arguments):
    done = await pistas(*arguments)
    assert done.exit_code == 0, done.output


async def fails(reason, *arguments):
    done = await pistas(*arguments)
    assert done.exit_code == 1 and reason in done.output, done.output


def everything(file):
    with closing(sqlite3.connect(file)) as db:
        return {name: sorted(db.execute(f"SELECT * FROM {name}"), key=repr) for name in table_names(db)}


async def test_a_backup_taken_in_mid_game_is_restored_and_played_to_the_end(any_database, target, tmp_path):
    async with running(any_database) as old:
        players = await old.api.table("indicios", 2, goal=30)
        await play_out(players, rounds=2)
        await players[0].move("chat", text="¿Ñandú? 🦤")
        saved = await players[0].table()
        await succeeds("backup", tmp_path / "saved.db", "--db", any_database)
        ending = await play_out(players)
    await succeeds("restore", tmp_path / "saved.db", "--db", target)
    await succeeds("backup", tmp_path / "again.db", "--db", target)
    assert everything(tmp_path / "again.db") == everything(tmp_path / "saved.db")
    async with running(target, old.clock) as new:
        players = [player.through(new.api) for player in players]
        assert (await players[0].table())["scores"] == saved["scores"]
        assert (await play_out(players))["scores"] == ending["scores"]


async def test_a_game_begun_on_sqlite_is_finished_on_postgresql(sqlite_file, postgres_url):
    async with running(sqlite_file) as old:
        await play_out(await old.api.table("indicios", 2, goal=20))
        players = await old.api.table("breadcrumbs")
        await play_out(players, rounds=3)
    await succeeds("copy", sqlite_file, postgres_url)
    async with running(postgres_url) as new:
        assert (await play_out([player.through(new.api) for player in players]))["winners"]
        assert len(await new.db.fetch("SELECT id FROM games")) == 2


async def test_a_backup_under_a_stream_of_writes_is_of_one_moment(any_node, any_database, tmp_path):
    ana = await any_node.api.create()
    await ana.move("chat", text="first")
    backup = asyncio.create_task(succeeds("backup", tmp_path / "saved.db", "--db", any_database))
    while not backup.done():
        await ana.move("chat", text="more", prompt=None)
    await backup
    saved = everything(tmp_path / "saved.db")
    assert len(saved["chat"]) == sum(b'"said"' in row[4] for row in saved["log"]) > 0
    assert (tmp_path / "saved.db").stat().st_mode & 0o077 == 0


async def test_an_old_backup_is_migrated_and_a_later_table_is_carried(any_database, target, tmp_path, monkeypatch):
    async with running(any_database):
        pass
    later = "CREATE TABLE later (n DOUBLE PRECISION, body {blob}); INSERT INTO later VALUES (0.1, NULL)"
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, later))
    await succeeds("backup", tmp_path / "old.db", "--db", any_database)
    await succeeds("restore", tmp_path / "old.db", "--db", target)
    await succeeds("backup", tmp_path / "new.db", "--db", target)
    assert "later" not in everything(tmp_path / "old.db")
    assert everything(tmp_path / "new.db")["later"] == [(0.1, None)]


async def test_nothing_is_ever_overwritten(node, sqlite_file, target, tmp_path):
    await node.api.create()
    saved = tmp_path / "saved.db"
    await succeeds("backup", saved, "--db", sqlite_file)
    await fails("exists already", "backup", saved, "--db", sqlite_file)
    async with running(target) as other:
        await fails("server is using", "restore", saved, "--db", target)
        theirs = await other.api.create(name="Zoe")
    await fails("holds data already", "restore", saved, "--db", target)
    await fails("holds data already", "copy", sqlite_file, target)
    async with running(target) as other:
        assert (await theirs.through(other.api).table())["players"][0]["name"] == "Zoe"


async def test_what_is_not_a_whole_database_is_named_and_leaves_nothing_behind(node, sqlite_file, tmp_path):
    await succeeds("backup", tmp_path / "cut.db", "--db", sqlite_file)
    (tmp_path / "cut.db").write_bytes((tmp_path / "cut.db").read_bytes()[:20_000])
    (tmp_path / "empty.db").touch()
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    before, new = set(tmp_path.iterdir()), tmp_path / "new.db"
    await fails("malformed", "restore", tmp_path / "cut.db", "--db", new)
    await fails("holds nothing", "restore", tmp_path / "empty.db", "--db", new)
    await fails("not a database", "restore", tmp_path / "notes.txt", "--db", new)
    await fails("no database at", "backup", new, "--db", tmp_path / "typo.db")
    await fails("No such file or directory", "backup", tmp_path / "nowhere" / "saved.db", "--db", sqlite_file)
    assert set(tmp_path.iterdir()) == before

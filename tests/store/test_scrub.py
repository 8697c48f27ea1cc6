"""What is deleted leaves SQLite's files."""

from pathlib import Path

from pistas.store import open_database, tables
from pistas.store.database import sql


def holds(file, text):
    return any(text.encode() in path.read_bytes() for path in Path(file).parent.iterdir())


async def test_also_what_another_process_deleted_and_pages_that_were_split(sqlite_file):
    server, tool = await open_database(sqlite_file, serving=True), await open_database(sqlite_file)
    lines = ((n, "Zanzibar" if n % 7 == 3 else "hello") for n in range(5000))
    await server.write(*(tables.add_chat(n % 7, n, "p1", None, "", f"{word} {n}") for n, word in lines))
    await tool.write(sql("DELETE FROM chat WHERE table_id = 3"))
    await tool.close()
    await server.scrub()
    assert (holds(sqlite_file, "Zanzibar"), holds(sqlite_file, "hello")) == (False, True)
    await server.close()


async def test_a_routine_deletion_rewrites_nothing(sqlite_file):
    db = await open_database(sqlite_file)
    for routine, marks in ((True, 0), (False, 1)):
        await db.write(sql("INSERT INTO outages VALUES (1, 2)"), sql("DELETE FROM outages", routine=routine))
        assert len(await db.fetch("SELECT 1 FROM meta WHERE key = 'unscrubbed'")) == marks
    await db.close()

"""One table that cannot be read is refused alone."""

from pistas.store.database import sql
from tests.kit.api import play_out, refused
from tests.kit.node import node as running

ITS = "table_id = (SELECT id FROM tables WHERE code = $1)"
REWRITE = f"UPDATE log SET events = $2 WHERE {ITS} AND seq = (SELECT max(seq) FROM log WHERE {ITS})"
DAMAGE = {
    "garbage": (REWRITE, b"\x00\xff\xfe"),
    "a newer release's event": (REWRITE, b'[{"e":"teleported"}]'),
    "a newer release's field": (REWRITE, b'[{"e":"locked","locked":true,"until":5}]'),
    "a newer release's game": (REWRITE, b'[{"e":"configured","game":"charades","lang":"en","options":{}}]'),
    "a newer release's language": (REWRITE, b'[{"e":"configured","game":"indicios","lang":"eu","options":{}}]'),
    "an event out of place": (REWRITE, b'[{"e":"indicios.clue_shown"}]'),
    "a missing row": (f"DELETE FROM log WHERE {ITS} AND seq = 2",),
    "no rows": (f"DELETE FROM log WHERE {ITS}",),
}


async def test_damaged_tables_are_refused_logged_once_and_left_as_they_are(any_database, caplog):
    async with running(any_database) as node:
        damaged = {kind: (await node.api.table())[0] for kind in DAMAGE}
        sound = await node.api.table("indicios", 2, goal=20)
        for kind, (statement, *events) in DAMAGE.items():
            await node.db.write(sql(statement, damaged[kind].code, *events))
        await node.db.write(sql("UPDATE tables SET due = 1"))
    async with running(any_database, node.clock, rate_limit=True) as node:
        others = sql("SELECT * FROM log JOIN tables ON id = table_id WHERE code <> $1 ORDER BY 1, 2", sound[0].code)
        before = await node.db.fetch(others.sql, *others.args)
        await node.wait(0)
        for kind, ana in damaged.items():
            for attempt in (ana.through(node.api).look(), node.api.join(ana.code, "Zoe")):
                assert (await refused(attempt)).code == "table_unreadable", kind
        assert (await play_out([player.through(node.api) for player in sound]))["winners"]
        assert await node.db.fetch(others.sql, *others.args) == before
    assert caplog.text.count("cannot be read") == len(DAMAGE)

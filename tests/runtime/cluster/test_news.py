"""How nodes hear of each other, and what happens when they do not."""

import asyncio

from pistas.store import open_database, tables
from pistas.store.database import Entry, sql
from tests.kit.api import refused, until
from tests.kit.patience import eventually


async def test_a_commit_is_news_to_every_node_but_its_own(postgres_url):
    east, west = await open_database(postgres_url), await open_database(postgres_url)
    heard, ready = {east: [], west: []}, asyncio.Semaphore(0)
    for db in heard:
        db.cluster.listen(lambda *news, db=db: heard[db].append(news), ready.release)
        await ready.acquire()
    await east.append(Entry(7, 1, 0, None, b"[]", None, None))
    await west.cluster.announce([8])
    await eventually(lambda: all(heard.values()))
    assert heard == {east: [(8, 0)], west: [(7, 1)]}
    await asyncio.gather(east.close(), west.close())


async def test_with_the_listeners_cut_moves_still_reach_the_other_nodes_sockets(pair):
    ana, ben, _ = await pair.table()
    ws, _ = await ben.socket()
    await pair.deafen()
    await ana.move("clue", text="qzx")
    await until(ws, lambda update: update["table"]["clues"] == ["qzx"])


async def test_a_token_taken_back_during_a_deaf_spell_is_dead_once_the_node_hears_again(pair):
    _, ben, _ = await pair.table()
    ws, _ = await ben.socket()
    await pair.deafen()
    [(table_id,)] = await pair.db.fetch("SELECT id FROM tables")
    await pair.db.write(tables.drop_tokens(table_id, ben.id))
    await pair.nodes[0].runtime.reread([table_id])
    pair.hear_again()
    assert (await until(ws, lambda frame: "error" in frame))["error"]["code"] == "bad_token"


async def test_a_row_from_a_newer_node_refuses_that_table_alone(pair):
    (ana, *_), (zoe, *_) = await pair.table(), await pair.table()
    ws, first = await ana.socket()
    newer = "INSERT INTO log SELECT id, $2, 0, NULL, $3, NULL, NULL FROM tables WHERE code = $1"
    await pair.db.write(sql(newer, ana.code, first["seq"] + 1, b'[{"e":"teleported"}]'))
    assert (await until(ws, lambda frame: "error" in frame))["error"]["code"] == "table_unreadable"
    assert (await refused(ana.through(pair.west).look())).code == "table_unreadable"
    assert (await zoe.move("clue", text="qzx"))["table"]["clues"] == ["qzx"]


async def test_a_node_that_freezes_in_mid_transaction_loses_its_locks(pair):
    ana, *_ = await pair.table()
    seq = (await ana.look())["seq"]
    frozen = await pair.nodes[1].db._pool.acquire()
    await frozen.execute(f"BEGIN; INSERT INTO log SELECT id, {seq + 1}, 0, NULL, '[]', NULL, NULL FROM tables")
    assert (await eventually(lambda: ana.move("clue", text="qzx", id="once")))["table"]["clues"] == ["qzx"]

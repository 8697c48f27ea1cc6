"""How nodes hear of each other, and what happens when they do not."""

import asyncio

import pytest

from pistas.runtime.peers import EVICTED_AFTER_BEATS
from pistas.store import open_database, tables
from pistas.store.backends.postgres_news import LONGEST_EVENTS
from pistas.store.cluster import LogRow, Report
from pistas.store.database import Entry, sql
from tests.kit.api import refused, until
from tests.kit.patience import eventually


class Heard(list):
    def on_row(self, row):
        self.append(row)

    def on_change(self, table_id, change):
        self.append((table_id, change))

    def on_missed(self):
        pass


@pytest.fixture
async def two(postgres_url):
    """A database to write with, and what another node hears, which follows tables 1 to 100."""
    east, west = await open_database(postgres_url), await open_database(postgres_url)
    west.cluster.listen(heard := Heard())
    await asyncio.gather(*(west.cluster.exchange(n, Report(frozenset(), 0, 0)) for n in range(1, 101)))
    await eventually(lambda: west.cluster.hearing)
    yield east, west, heard
    await asyncio.gather(east.close(), west.close())


async def test_a_node_is_sent_the_others_rows_of_the_tables_that_it_follows_and_no_more(two):
    east, west, heard = two
    await west.cluster.unfollow([2])
    for db, table_id in ((east, 101), (east, 2), (west, 3), (east, 1)):
        await db.append(Entry(table_id, 1, 5, -7, '["año: 1"]'.encode(), None, None))
    await east.cluster.announce([101, 4])
    await eventually(lambda: len(heard) >= 2)
    assert heard == [LogRow(1, 1, 5, -7, '["año: 1"]'.encode()), (4, "roster")]


async def test_a_batch_of_long_rows_fits_in_notifications_and_a_longer_one_is_left_to_be_read(two):
    east, _, heard = two
    sizes = {n: LONGEST_EVENTS + (n == 100) for n in range(1, 101)}
    await asyncio.gather(*(east.append(Entry(n, 1, 0, None, b"x" * size, None, None)) for n, size in sizes.items()))
    await eventually(lambda: len(heard) == 100)
    assert set(heard) == {*(LogRow(n, 1, 0, None, b"x" * LONGEST_EVENTS) for n in range(1, 100)), (100, "log")}


async def test_an_idle_player_costs_no_write(pair):
    ana, ben, _ = await pair.table(start=False)
    sockets = [await player.socket() for player in (ana, ben)]
    await pair.wait(31)
    versions = "SELECT xmin::text FROM presence ORDER BY node"
    await eventually(lambda: pair.db.fetch("SELECT 1 FROM presence HAVING max(length(seats)) = 2"))
    before = await pair.db.fetch(versions)
    for each in pair.nodes:
        pair.jump(100)
        await each.runtime._news.keep_in_touch()
        await each.scheduler.quiet()
    assert (await pair.db.fetch(versions), len(sockets)) == (before, 2)


async def test_a_dead_nodes_people_are_gone_and_come_back_with_it(pair):
    ana, ben, _ = await pair.table(start=False)
    (ws, _), _kept_open = await ana.socket(), await ben.socket()
    await pair.wait(31)
    east, west = pair.nodes
    await west.scheduler.stop()
    for _ in range(EVICTED_AFTER_BEATS + 1):
        await east.runtime._news.keep_in_touch()
    await until(ws, lambda update: update["table"]["players"][1].get("away"))
    assert len(await pair.db.fetch("SELECT 1 FROM presence")) == 1
    await west.runtime._news.keep_in_touch()
    await until(ws, lambda update: not update["table"]["players"][1].get("away"))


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

"""What both databases promise of a write."""

import asyncio

import pytest

from pistas.features.tables import queries
from pistas.refusal import Refusal
from pistas.store import tables
from pistas.store.backends.batcher import MOST_IN_A_BATCH
from pistas.store.database import Conflict, Entry, sql
from pistas.table.codes import ALPHABET


def entry(table_id, seq, *effects, events=b"[]", due=None):
    return Entry(table_id, seq, 1000 + seq, -(2**63) + seq, events, due, None, effects)


async def rows(db, query):
    return [tuple(row) for row in await db.fetch(query)]


async def test_a_log_reads_back_in_order_byte_for_byte(db):
    every_byte = bytes(range(256))
    assert await db.append(entry(2**62, 1)) and await db.append(entry(2**62, 2, events=every_byte))
    assert [tuple(row) for row in await tables.log(db, 2**62, after=1, most=9)] == [(2, 1002, -(2**63) + 2, every_byte)]


async def test_of_rivals_for_one_seq_exactly_one_is_kept_and_bystanders_are_unharmed(db):
    rivals = [entry(1, 1, events=b"%d" % n) for n in range(6)]
    rivals.append(entry(1, 1, tables.add_chat(1, 1, "p1", None, "", "hi"), events=b"chat"))
    *kept, bystander = await asyncio.gather(*map(db.append, [*rivals, entry(2, 1)]))
    assert bystander and kept.count(True) == 1
    assert [row[3] for row in await tables.log(db, 1, 0, 9)] == [rivals[kept.index(True)].events]
    assert len(await queries.chat(db, 1, 9)) == kept[-1]


async def test_more_tables_than_one_batch_holds_are_all_saved(db):
    ids = [2**62 + n for n in range(2 * MOST_IN_A_BATCH + 1)]
    assert all(await asyncio.gather(*(db.append(entry(table_id, 99_999)) for table_id in ids)))
    assert await rows(db, "SELECT count(*) FROM log") == [(len(ids),)]


async def test_the_latest_row_sets_when_a_table_is_due(db):
    await db.append(entry(1, 1, tables.open_table(1, "CCCCC"), due=500))
    assert (len(await tables.due(db, 499, 9)), len(await tables.due(db, 500, 9))) == (0, 1)
    await db.append(entry(1, 2, due=900))
    assert not await db.append(entry(1, 2, due=100))
    assert await rows(db, "SELECT due FROM tables") == [(900,)]
    await db.append(entry(1, 3))
    assert not await tables.due(db, 2**62, 9)


@pytest.mark.parametrize(
    "spoiler", [tables.open_table(3, "CCCCC"), sql("DELETE FROM decks WHERE id = 'none'", must_change=True)]
)
async def test_a_write_is_all_or_nothing(db, spoiler):
    await db.write(tables.open_table(1, "CCCCC"))
    named = tables.name_seat(2, "p1", "Ana", None, None)
    assert await asyncio.gather(db.append(entry(2, 1, named, spoiler)), db.append(entry(1, 1))) == [False, True]
    with pytest.raises(Conflict):
        await db.write(named, spoiler)
    assert not await tables.seats(db, 2) and not await tables.log(db, 2, 0, 9)


async def test_text_is_never_sql(db):
    name = "'); DROP TABLE seats; -- $1 ? %s \\ ñ 🎲"
    await db.write(tables.name_seat(1, "p1", name, None, None))
    assert await rows(db, "SELECT name FROM seats") == [(name,)]


@pytest.mark.parametrize("value", [{"name": "\ud800"}, {"table_id": 2**64}])
async def test_what_cannot_be_stored_is_a_refusal(db, value):
    with pytest.raises(Refusal, match="cannot be stored"):
        await db.write(
            tables.name_seat(**{"table_id": 1, "seat": "p1", "name": "Ana", "owner": None, "network": None, **value})
        )


async def test_a_lock_lets_one_in_at_a_time(db):
    async def count():
        async with db.exclusive("count"):
            [(seen,)] = await rows(db, "SELECT count(*) FROM seats")
            await db.write(tables.name_seat(1, f"p{seen}", "Ana", None, None))

    await asyncio.gather(*(count() for _ in range(12)))
    assert await rows(db, "SELECT count(*) FROM seats") == [(12,)]


async def test_the_holders_of_many_locks_do_not_starve_each_other_of_connections(db):
    async def open_table(number, letter):
        async with db.exclusive(letter):
            await db.write(tables.open_table(number, letter * 5))

    await asyncio.gather(*(db.fetch("SELECT 1") for _ in range(10)))
    await asyncio.gather(*(open_table(*each) for each in enumerate(ALPHABET)))
    assert await rows(db, "SELECT count(*) FROM tables") == [(len(ALPHABET),)]

"""What expires, what is kept, and what clearing away costs."""

from pistas.features.tables import routes
from pistas.runtime.peers import DEAD_AFTER_BEATS
from pistas.store.clearing import clear_away
from pistas.store.database import sql
from tests.kit.api import play_out, refused
from tests.kit.node import node as running

HOUR, DAY = 3600, 86_400


async def left(db, *names):
    return [(await db.fetch(f"SELECT count(*) FROM {name}"))[0][0] for name in names]


async def pass_days(node, days):
    for seconds in (60, DAY, (days - 1) * DAY + 2 * HOUR):
        await node.wait(seconds)
    await routes.clear_away(node.site)


async def closed_tables(db, count):
    """Each with one game; number n ended, and closed, n milliseconds into 1970."""
    numbers = f"WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < {count})"
    await db.write(
        sql(f"{numbers} INSERT INTO tables (id, closed_at) SELECT n, n FROM each"),
        sql(f"{numbers} INSERT INTO log (table_id, seq, at, events) SELECT n, 1, n, '[]' FROM each"),
        sql(f"""{numbers} INSERT INTO games (id, table_id, last_seq, game, lang, ended_at, ending, public)
                SELECT 'g' || n, n, 1, 'indicios', 'es', n, 'finished', 0 FROM each"""),
    )


async def test_an_abandoned_lobby_expires_and_leaves_nothing(any_node):
    ana = await any_node.api.create()
    await ana.move("chat", text="Anyone?")
    await pass_days(any_node, 1)
    assert (await refused(ana.look())).code == "no_such_table"
    assert await left(any_node.db, "tables", "log", "seats", "tokens", "chat", "presence") == [0] * 6


async def test_a_lobby_expires_though_its_node_stopped_while_people_were_there(any_database):
    async with running(any_database) as first:
        ana = await first.api.create()
    async with running(any_database, first.clock) as second:
        for _ in range(DEAD_AFTER_BEATS + 1) if second.db.cluster else ():
            await second.runtime._news.keep_in_touch()
        await second.wait(2 * DAY)
        await pass_days(second, 1)
        assert (await refused(ana.through(second.api).look())).code == "no_such_table"


async def test_finished_games_stay_until_the_operator_sets_a_retention(any_database):
    names = ("games", "results", "tables", "seats")
    async with running(any_database) as node:
        await play_out(await node.api.table("indicios", 2, goal=20))
        await pass_days(node, 400)
        assert await left(node.db, *names) == [1, 2, 1, 2]
    async with running(any_database, node.clock, keep_days=402) as node:
        await pass_days(node, 1)
        assert await left(node.db, *names) == [1, 2, 1, 2]
        await pass_days(node, 1)
        assert await left(node.db, *names, "log") == [0] * 5


async def test_one_call_clears_a_whole_backlog_and_no_more(db):
    await closed_tables(db, 1000)
    await clear_away(db, DAY * 1000 + 901, DAY * 1000 + 901, keep_days=1)
    assert await left(db, "games", "tables", "log") == [100] * 3


async def test_kept_games_add_nothing_to_the_cost_of_clearing(node):
    async def steps():
        """SQLite counts the instructions that it runs, which is a cost that no busy machine changes."""
        counted = []
        for connection in node.db._connections:
            connection.set_progress_handler(lambda: counted.append(1), 100)
        await clear_away(node.db, node.clock(), node.clock(), keep_days=36_500)
        return len(counted)

    await closed_tables(node.db, 100_000)
    await node.db.write(sql("UPDATE tables SET kept = 1 WHERE id > 100"))
    assert await steps() > 20
    assert await steps() < 10
    assert await left(node.db, "games", "tables") == [100_000] * 2

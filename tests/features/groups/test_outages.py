"""What the host has been told is done reaches the tables, whichever node is asked and whenever it dies."""

from tests.kit.api import play_out
from tests.kit.groups import gather, points, seated, split
from tests.kit.node import node
from tests.kit.patience import eventually


async def test_a_word_that_a_crash_left_undelivered_is_followed_once(any_database, monkeypatch):
    async def die(*_):
        pass

    async with node(any_database) as first:
        host, pupils = await gather(first.api, 9, "class")
        tables = await split(first, host, pupils)
        deadline = (await tables[0][0].table())["deadline"]
        with monkeypatch.context() as patch:
            patch.setattr(first.runtime._relay, "round_up", die)
            await host.move("add_time")
            await host.move("rename", player=tables[0][0].id, name="Zoe")
        assert len(await first.db.fetch("SELECT 1 FROM notices")) == 4

    async with node(any_database, first.clock) as second:
        second.runtime.start()

        async def delivered():
            return not await second.db.fetch("SELECT 1 FROM notices")

        await eventually(delivered)
        table = await tables[0][0].through(second.api).table()
        assert table["players"][0]["name"] == "Zoe"
        assert (table["deadline"] or first.clock.ms + table["pause"]["time_left"]) == deadline + 30_000


async def test_a_group_is_led_from_one_node_and_played_on_another(postgres_url):
    async with node(postgres_url) as east, node(postgres_url, east.clock) as west:
        host, pupils = await gather(east.api, 9, "class")
        for each in (east, west):
            each.runtime.start()
        tables = await split(west, host, [pupil.through(west.api) for pupil in pupils])
        await host.move("pause")
        assert [(await table[0].table())["pause"]["reason"] for table in tables] == ["host", "host"]
        await host.through(west.api).move("resume")
        late = (await east.api.join(host.code, "Zoe")).through(west.api)
        for table in await seated(host, [*(pupil.through(west.api) for pupil in pupils), late]):
            await play_out(table, rounds=2)
        await host.move("regroup")
        assert await points(host) == await points(late)
        assert min((await points(host)).values()) > 0

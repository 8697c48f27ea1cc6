"""Who is told what, and when."""

import asyncio

from pistas.features.notifications import outbox
from pistas.features.notifications.routes import COURIER
from pistas.web.app import start_background_work
from tests.kit.api import play_out, secret_of
from tests.kit.groups import at
from tests.kit.node import Clock
from tests.kit.node import node as running_node
from tests.kit.patience import once_true
from tests.kit.people import people, seated
from tests.kit.push import APPLE, deliver

DAY = 86_400
TURN = "Your turn in Breadcrumbs"


async def test_each_is_told_of_their_turn_once_and_of_the_end_in_their_own_language(any_node, push):
    ana, ben, _ = company = people(any_node.api)
    hers, his = await push.subscribe(ana), await push.subscribe(ben, "es", APPLE)
    seats = await seated(company, pace=DAY)
    await deliver(any_node)
    assert (hers.titles(), his.titles()) == ([TURN], [])

    await seats[0].move("clue", text="qzx")
    await deliver(any_node)
    code, secret = seats[0].code, await secret_of(seats)
    assert [each.message for each in his.got] == [
        {"title": "Te toca en Breadcrumbs", "body": "Con Ana, Cai", "page": f"t/{code}?mine", "tag": code}
    ]
    assert code not in str(his.got.pop().headers)

    await seats[2].move("guess", text=secret)
    await seats[0].move("add_time")
    await deliver(any_node)
    assert (hers.titles(), his.titles()) == ([], [])

    await play_out(seats)
    await deliver(any_node)
    assert (hers.titles(), his.titles()) == ([], ["Tu partida de Breadcrumbs ha terminado"])


async def test_nobody_is_told_who_is_looking_or_has_moved_or_has_left(node, push):
    company = people(node.api, 5)
    _, *devices = [await push.subscribe(person) for person in company]
    host, looking, quick, leaver, in_a_hidden_tab = await seated(company, pace=DAY)
    socket, _ = await in_a_hidden_tab.socket()
    await host.move("clue", text="qzx")
    await node.app[COURIER].set_out()
    await looking.request("DELETE", "/notification")
    await quick.move("wait")
    await leaver.move("leave")
    await deliver(node)
    assert [device.titles() for device in devices] == [[], [], [], [TURN]]
    await socket.close()


async def test_a_turn_that_the_clock_brings_is_told_but_not_each_clue_of_a_teammates_card(node, push):
    company = people(node.api, 6)
    devices = [await push.subscribe(person) for person in company]
    seats = await seated(company, "indicios", pace=3600)
    guesser, *mates = (await seats[0].table())["awaited"]
    await deliver(node)
    told = [seat.id for seat, device in zip(seats, devices, strict=True) if device.titles()]
    assert mates and sorted(told) == sorted([guesser, *mates])

    for move in ("open_card", "next_clue"):
        await next(seat for seat in seats if seat.id == guesser).move(move)
        await deliver(node)
    assert not any(device.got for device in devices)
    await node.wait(3600)
    await deliver(node)
    told = [seat.id for seat, device in zip(seats, devices, strict=True) if device.titles()]
    assert told and sorted(told) == sorted((await seats[0].table())["awaited"])


async def test_a_shared_phone_is_told_for_whoever_plays_on_it(node, push):
    company = people(node.api)
    hers = await push.subscribe(company[0])
    host, ben, _ = await seated(company, start=False, pace=DAY)
    await host.move("add_seat", name="Abuela")
    await host.move("set_playing", playing=False)
    await host.move("start")
    await deliver(node)
    assert hers.titles() == []
    await ben.move("clue", text="qzx")
    await deliver(node)
    assert hers.titles() == [TURN]


async def test_a_live_game_writes_no_notice(node, push, monkeypatch):
    company = people(node.api)
    await push.subscribe(company[1])
    written, append = [], node.db.append
    monkeypatch.setattr(node.db, "append", lambda entry: written.extend(entry.effects) or append(entry))
    await play_out(await seated(company))
    assert written and not [statement for statement in written if "push_" in statement.sql]


async def test_a_club_hears_of_a_members_table_but_is_not_pestered(any_database, push):
    async with running_node(any_database, rate_limit=True) as node:
        ana, ben, cai, dan = friends = people(node.api, 4)
        devices = [await push.subscribe(friend) for friend in friends]
        host = await ana.create()
        await host.move("keep_group", kind="club", name="Thursdays {0}")
        opener, _, leaver = [await friend.join(host.code) for friend in (ben, cai, dan)]
        await leaver.move("leave")
        await opener.move("open_table")
        code = (await opener.request("GET", "/group"))["tables"][0]["code"]
        await at(opener, code).look()
        await cai.join(code)
        await deliver(node)
        assert [len(device.got) for device in devices] == [1, 0, 0, 0]
        assert devices[0].got[0].message == {
            "title": "Thursdays {0} is playing",
            "body": "Ben has opened a table. Come and join in!",
            "page": f"t/{host.code}?mine",
            "tag": host.code,
        }
        for _ in range(4):
            await opener.move("open_table")
            await deliver(node)
        assert len(devices[0].got) == 3


async def test_two_nodes_send_a_notice_once_and_sign_with_one_key(postgres_url, push):
    clock = Clock()
    async with running_node(postgres_url, clock) as one, running_node(postgres_url, clock) as two:
        company = people(one.api, 6)
        _, *devices = [await push.subscribe(person) for person in company]
        host, *_ = await seated(company, pace=DAY)
        await deliver(two)
        await host.move("clue", text="qzx")
        await deliver(one, two)
        await deliver(one, two)
        assert [device.titles() for device in devices] == [[TURN]] * 5


async def test_a_notice_outlasts_a_restart_unless_it_is_stale(sqlite_file, push):
    clock = Clock()
    async with running_node(sqlite_file, clock) as node:
        company = people(node.api)
        hers = await push.subscribe(company[0])
        await seated(company, pace=DAY)
    async with running_node(sqlite_file, clock) as node:
        await node.wait(10)
        start_background_work(node.app)
        await once_true(lambda: hers.got)
        assert hers.titles() == [TURN]
        for person in company:
            person.api = node.api
        await seated(company, pace=DAY)
        assert await node.db.fetch("SELECT 1 FROM push_outbox")
        assert not await outbox.claim(node.db, node.runtime.clock.now() + 15 * DAY * 1000, 10)


async def test_a_service_that_hangs_holds_up_neither_the_table_nor_anyone_else(node, push):
    ana, ben, _ = company = people(node.api)
    hers, his = await push.subscribe(ana), await push.subscribe(ben, host=APPLE)
    hers.answering.clear()
    host, *_ = await seated(company, pace=DAY)
    async with asyncio.timeout(60):
        for news in (lambda: hers.tries, lambda: his.got):
            if hers.tries:
                await host.move("clue", text="qzx")
            await node.wait(10)
            await node.app[COURIER].set_out()
            while not news():
                await asyncio.sleep(0.01)
    assert (hers.titles(), his.titles()) == ([], [TURN])

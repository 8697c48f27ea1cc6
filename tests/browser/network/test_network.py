"""A game outlives the network that it is played over."""

import json
import shutil
from urllib.parse import urlsplit

import pytest_asyncio
from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import answer_to, until
from tests.browser.kit.wire import Wire
from tests.kit.api import Api, play_out, secret_of
from tests.kit.server import Server

pytestmark = in_browser

DROPPED = ["WebSocket", "net::ERR_"]
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest_asyncio.fixture(loop_scope="session")
async def wire(still):
    async with Wire(urlsplit(still.api.url).port) as opened:
        yield opened


async def over(wire, phones, player):
    phone = await phones.new(url=wire.url)
    phone.expected += DROPPED
    await phone.hold(player.code, player.token)
    return phone


async def guessers_of(players):
    seats = (await players[0].table())["guessers"]
    return [player for player in players if player.id in seats]


async def test_a_phone_locked_for_five_minutes_comes_back_to_its_seat(still, wire, phones):
    ana, second, _ = await still.api.table(clock=0)
    await ana.move("clue", text="qzx one")
    ben = await over(wire, phones, second)
    await ben.box.fill("half a gue")
    wire.cut()
    await ben.sees("Reconnecting")
    await ben.audit("reconnecting")
    await still.wait(300)
    wire.mend()
    await ben.page.evaluate(WAKE)
    await ben.sees_no("Reconnecting")
    await ben.is_told("Guess now")
    await ben.sees("qzx one")
    await ben.tap("Guess")
    await ben.sees("Your guess is in: half a gue")


async def test_the_wifi_drops_for_everyone_and_no_round_burns_away(still, wire, phones):
    players = await still.api.table("indicios", players=2, clock=60)
    first, second = [await over(wire, phones, player) for player in players]
    clue = await first.page.locator(".newest").text_content()
    wire.cut()
    await second.sees("Reconnecting")

    async def a_second_later():
        await still.wait(1)
        return (await still.api.request("GET", f"/tables/{players[0].code}"))["table"]

    await until(a_second_later, lambda table: table["phase"] == "paused")
    await still.wait(600)
    wire.mend()
    await second.sees_no("Reconnecting")
    await second.sees("Card 1")
    await expect(second.page.locator(".newest")).to_have_text(clue)
    assert int(await second.page.get_by_role("timer").text_content()) > 20


async def test_the_old_tab_closing_unseats_nobody(still, phones):
    ana, second, _ = await still.api.table(clock=0)
    ben = await phones.of(second)
    await still.wait(31)
    old = await ben.page.context.new_page()
    await old.goto(ben.page.url)
    await expect(old.locator(".at-table")).to_be_visible()
    await ben.page.evaluate(WAKE)
    await old.close()
    await ana.move("clue", text="qzx one")
    await ben.sees("qzx one")
    await still.wait(10)
    assert not (await ana.table())["players"][1].get("away")
    await ben.send("wrongly", "Guess")
    await ben.sees("Your guess is in")


async def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(still, wire, phones):
    players = await still.api.table("indicios", players=2, clock=0)
    (guesser,) = await guessers_of(players)
    phone = await over(wire, phones, guesser)
    sent = []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame))))
    async with phone.page.expect_websocket():
        await phone.page.reload()
    await phone.sees("Worth 9")

    wire.deaf = True
    await phone.send("wrongly", "Answer")
    await until(guesser.table, lambda table: table["strikes"] == 1)
    wire.mend()
    # Nothing tells the page that the socket has failed it, but the silence.
    await expect(phone.box).to_have_value("")
    await expect(phone.page.get_by_role("img", name="1 of 3 wrong answers")).to_be_visible()
    first, again = (frame for frame in sent if frame.get("type") == "guess")
    assert first == again


async def test_a_line_that_dies_without_closing_is_noticed_by_someone_who_is_only_watching(still, wire, phones):
    ana, second, _ = await still.api.table(clock=60)
    ben = await over(wire, phones, second)
    wire.deaf = True
    await ana.move("clue", text="qzx one")
    await ben.sees("Reconnecting")
    wire.mend()
    await ben.sees("qzx one")
    await ben.sees_no("Reconnecting")


async def test_a_dead_phones_seat_moves_with_its_turn(still, wire, phones):
    host, second, cai = players = await still.api.table(clock=60)
    await play_out(players, rounds=1)
    for player in players:
        await player.move("continue")
    ana, dead = await phones.of(host), await over(wire, phones, second)
    secret = await dead.secret()
    wire.cut()

    async def a_while_later():
        await cai.look()
        await still.wait(2)
        return await host.table()

    scores = (await until(a_while_later, lambda table: table["players"][1].get("away")))["scores"]
    spare = await phones.new("Ben", url=still.api.url)
    await spare.open(f"t/{host.code}")
    await spare.tap("I already have a seat", "Ben")
    await ana.sees("A player has changed device.")
    await ana.audit("paused-claim")
    await ana.tap("Allow")
    assert await spare.secret() == secret
    await spare.send("qzx again", "Give clue")
    await ana.sees("qzx again")
    assert (await host.table())["scores"] == scores


async def test_two_team_mates_ask_together_and_one_clue_shows(still, wire, phones):
    players = await still.api.table("indicios", players=4, clock=0)
    slow, quick = await guessers_of(players)
    phone = await over(wire, phones, slow)
    wire.cut()
    await phone.tap("Next clue")
    await quick.move("next_clue")
    wire.mend()
    await phone.send("wrongly", "Answer")
    await expect(phone.page.locator(".missed")).to_be_visible()
    await expect(phone.page.locator(".clue-lines li")).to_have_count(2)
    await phone.sees_no("Too late")


async def test_a_guess_that_arrives_after_the_deadline_is_refused_in_plain_words(still, wire, phones):
    players = await still.api.table("indicios", players=2, clock=20)
    (guesser,) = await guessers_of(players)
    phone = await over(wire, phones, guesser)
    # With everyone gone the table would pause.
    line, _ = await next(player for player in players if player is not guesser).socket()
    wire.cut()
    await phone.send(await secret_of(players), "Answer")
    await still.wait(22)
    for player in players:
        await player.move("continue")
    wire.mend()
    await phone.sees("Too late: the game had moved on.")
    await phone.sees("Card 2")
    table = await guesser.table()
    assert (table["strikes"], sorted(table["scores"].values())) == (0, [0, 10])
    await line.close()


async def test_the_countdown_ignores_a_phone_clock_that_is_five_minutes_off(still, phones):
    host, _ = await still.api.table("indicios", players=2, clock=60)
    await still.wait(15)
    phone = await phones.new(url=still.api.url)
    await phone.page.clock.set_fixed_time(still.clock() / 1000 + 300)
    await phone.hold(host.code, host.token)
    await expect(phone.page.get_by_role("timer")).to_have_text("45")
    await phone.page.clock.set_fixed_time(still.clock() / 1000 + 310)
    await expect(phone.page.get_by_role("timer")).to_have_text("35")


async def test_with_no_upgrade_the_game_is_played_over_http(still, wire, phones):
    wire.upgrades = False
    players = await still.api.table("indicios", players=2, clock=0, goal=20)
    table = [await over(wire, phones, player) for player in players]
    posted = []
    for phone in table:
        phone.page.on("request", lambda request: request.url.endswith("/moves") and posted.append(request))
    if (await guessers_of(players)) != players[:1]:
        table.reverse()
    for card in range(5):
        guesser = table[card % 2]
        await guesser.sees(f"Card {card + 1}")
        await guesser.send(await answer_to(guesser), "Answer")
        for phone in table:
            await phone.tap("Continue")
    await table[1].is_told("team wins!")
    assert len(posted) == 15


async def test_a_server_that_cannot_reach_its_database_is_waited_for(still, wire, phones):
    wire.upgrades = False
    ana, second, _ = await still.api.table(clock=0)
    await ana.move("clue", text="qzx one")
    ben = await over(wire, phones, second)
    ben.expected.append("status of 503")
    trouble = {"error": {"code": "unavailable", "message": "The database cannot be reached."}}
    await ben.page.route("**/api/**", lambda route: route.fulfill(status=503, json=trouble))
    await ben.send("wrongly", "Guess")
    await ben.sees("Reconnecting")
    await ben.page.unroute("**/api/**")
    await ben.sees("Your guess is in: wrongly")


async def test_an_upgrade_under_an_open_tab_reloads_it_and_keeps_the_draft(client, tmp_path, phones):
    build = shutil.copytree(client, tmp_path / "client")
    with Server(tmp_path / "pistas.db", "--client", str(build)) as server:
        async with Api(server.url) as api:
            ana, second, _ = await api.table(clock=0)
            await ana.move("clue", text="qzx one")
        ben = await phones.of(second)
        ben.expected += DROPPED
        await ben.box.fill("half a gue")
        server.stop()
        await ben.sees("Reconnecting")
        page = build / "index.html"
        page.write_text(page.read_text("utf-8").replace("<body>", '<body id="upgraded">'), "utf-8")
        server.start()
        await expect(ben.page.locator("#upgraded .composer input")).to_have_value("half a gue")
        await ben.sees("qzx one")

"""A lesson, a tournament and a club night. A few people have phones, and the rest of the crowd uses the API."""

import asyncio
import csv
import json

from playwright.async_api import expect

from tests.browser.kit.phones import DESKTOP, in_browser
from tests.browser.kit.television import inspect, television
from tests.kit.api import Api, Player, browser, play_out, secret_of
from tests.kit.groups import at, gather, play_round, seated
from tests.kit.patience import eventually
from tests.kit.server import Server

pytestmark = in_browser

LAPTOP = {**DESKTOP, "viewport": {"width": 1280, "height": 720}}
OUTAGE = ["ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "WebSocket connection"]


async def seat_held(phone, api, code):
    """The phone's own seat, so that the API can play it when nothing on its screen is being tested."""
    token = dict(json.loads(await phone.page.evaluate("localStorage['pistas.seats']")))[code]
    you = (await api.request("GET", f"/tables/{code}", token=token))["you"]
    return Player(api, {"code": code, "player": you["id"], "token": token})


async def join(phones, name, url, code):
    phone = await phones.new(name, url=url)
    await phone.open(f"t/{code}")
    await phone.fill("Your name", name)
    await phone.tap("Join the table")
    return phone


async def start_group(phone, kind, name, host):
    await phone.open()
    await phone.tap("Groups")
    await phone.page.get_by_role("button", name=kind).click()
    await phone.fill("Name of the group", name)
    await phone.fill("Your name", host)
    await phone.tap("Create")
    return await phone.page.locator(".invite-code").text_content()


async def begun(host, pupils):
    async def is_split():
        return (await host.table()).get("groups")

    async def all_playing():
        return all([(await table[0].table())["phase"] == "clue" for table in tables])

    await eventually(is_split)
    tables = await seated(host, pupils)
    await eventually(all_playing)
    return tables


async def is_at(phone, player, tables):
    await phone.sees(f"Table {next(each.code for table in tables for each in table if each.id == player.id)}")


async def test_a_teacher_takes_25_pupils_through_a_lesson(client, tmp_path, phones):
    with Server(tmp_path / "lesson.db", "--client", str(client)) as server:
        async with Api(server.url) as api:
            await lesson(server, api, phones)
        for phone in phones.all:
            await phone.page.goto("about:blank")


async def lesson(server, api, phones):
    console = await phones.new("Teacher", url=server.url, **LAPTOP)
    await console.open("new")
    await console.fill("Your name", "Ms Ruiz")
    await console.choose("Classroom")
    await console.page.locator(".dock .main").click()
    await console.is_told("Show this code")
    code = await console.page.locator(".invite-code").text_content()
    ana = await join(phones, "Ana", server.url, code)
    await ana.is_told("Ms Ruiz will start")
    teacher, anas_seat = await seat_held(console, api, code), await seat_held(ana, api, code)
    pupils = [anas_seat, *[await api.join(code, f"Pupil {n}", headers=browser()) for n in range(2, 25)]]
    await console.is_told("24 of 24 are here")

    # The first round, with a late pupil, a pause and a dispute.
    await console.tap("Split into tables", "Start 4 tables")
    await begun(teacher, pupils)
    zoe = await join(phones, "Zoe", server.url, code)
    await zoe.sees("Round 1")
    pupils.append(await seat_held(zoe, api, code))
    tables = await seated(teacher, pupils)
    await is_at(zoe, pupils[-1], tables)
    await console.tap("Pause all")
    await ana.sees("The host has paused every table")
    await console.tap("Resume")
    await console.is_told("Round 1")
    secrets = [await secret_of(table) for table in tables]
    cluegiver, wrong, *right = next(table for table in tables if len(table) == 6)
    await cluegiver.move("clue", text="qzx")
    for pupil, text in [
        (wrong, "=nearly"),
        *((pupil, secret) for secret in [await secret_of([cluegiver])] for pupil in right),
    ]:
        await pupil.move("guess", text=text)
    await wrong.move("appeal", guess=0)
    await console.sees("has called a vote")
    assert not set(secrets) & set((await console.page.locator("body").inner_text()).splitlines())
    await console.audit("group-console")
    await console.tap("Rule", "Show it")
    await console.sees("=nearly")
    await console.tap("Uphold")
    await console.sees_no("has called a vote")
    assert (await wrong.table())["reveal"]["guesses"][0]["right"]
    await asyncio.gather(*(play_out(table, rounds=2) for table in tables))
    await console.tap("Bring everyone back", "Bring everyone back")
    await ana.sees("Standings")
    await ana.audit("group-pupil")

    # The second, by the standings. Zoe's phone sleeps through the draw, and then the server is killed.
    await zoe.page.goto("about:blank")
    await console.tap("Split into tables")
    await console.choose("By standings")
    await console.tap("Start 5 tables")
    tables = await begun(teacher, pupils)
    await asyncio.gather(*(play_out(table, rounds=1) for table in tables))
    for phone in (console, ana):
        phone.expected += OUTAGE
    server.kill()
    await ana.sees("Reconnecting")
    server.start()
    await zoe.open(f"t/{code}")
    await is_at(zoe, pupils[-1], tables)
    await console.page.get_by_role("button", name="Ana").click()
    other = next(number for number, table in enumerate(tables, 1) if all(each.id != anas_seat.id for each in table))
    await console.choose(f"Table {other}")
    await ana.sees(f"Table {tables[other - 1][0].code}")
    await console.tap("Bring everyone back", "Bring everyone back")

    # The whole class at Indicios.
    await console.tap("Settings")
    await console.choose("Indicios")
    await console.tap("Done")
    await teacher.move("configure", options={"goal": 20})
    await console.tap("Play together")
    await console.is_told("Playing together")
    await is_at(ana, anas_seat, [pupils])
    await play_out(pupils)
    await ana.is_told("wins")
    await console.tap("Bring everyone back")
    rows = (await teacher.request("GET", "/standings"))["rows"]
    assert sorted(row["games"] for row in rows) == [2] + [3] * 24
    await console.audit("group-between")

    await console.tap("Report")
    await console.sees("=nearly")
    async with console.page.expect_download() as download:
        await console.tap("CSV")
    with open(await (await download.value).path(), encoding="utf-8-sig") as file:  # noqa: ASYNC230, PTH123
        sheet = list(csv.DictReader(file))
    assert len({row["Name"] for row in sheet}) == 25 and "'=nearly" in {row["Typed"] for row in sheet}
    await console.page.emulate_media(media="print")
    await expect(console.button("CSV")).to_be_hidden()
    await ana.open(f"report/{code}")
    await ana.sees("Only the host")


async def test_a_report_plays_its_hardest_words_again_and_a_tournament_is_on_the_tv(still, phones):
    host, players = await gather(still.api, 8, "tournament", rounds=1)
    await play_round(still, host, players, seating=[[player.id for player in players[start::2]] for start in (0, 1)])
    tv = await television(phones, host.code, url=still.api.url)
    await tv.is_told("After round 1 of 1")
    await inspect(tv, "standings")
    phone = await phones.of(host)
    await phone.tap("Draw the final")
    await phone.sees("Start 1 table")
    await phone.audit("group-draw")
    await phone.tap("Start 1 table")
    await phone.is_told("The final")
    (final,) = await seated(host, players)
    await still.wait(5)
    secret = await secret_of(final)
    await final[0].move("clue", text="qzx")
    await final[1].move("guess", text="nowhere near")
    await phone.sees("Card 1")
    await phone.audit("group-console-phone")
    await play_out(final)
    await phone.sees("Finished")
    await phone.tap("Bring everyone back")
    await tv.is_told("won the tournament")

    await phone.tap("Report")
    await expect(phone.page.get_by_role("heading", level=2).first).to_have_text(secret)
    await phone.audit("group-report")
    await phone.tap("Play the hardest again")
    await phone.sees("Hardest words")
    assert (await host.table())["lobby"]["deck"]["cards"] == 1


async def test_a_club_plays_tonight(api, phones):
    ana = await phones.new()
    code = await start_group(ana, "A club", "Thursdays", "Ana")
    ben = await join(phones, "Ben", api.url, code)
    await ben.is_told("Thursdays")
    await ben.tap("Play tonight")
    await ben.choose("Indicios")
    await ben.tap("Open the table")
    table = await ben.page.locator(".at-table .invite-code").text_content()
    await ana.open()
    await ana.tap("Thursdays is playing", "Join")
    await ana.sees(f"Table {table}")
    seats = [at(await seat_held(phone, api, code), table) for phone in (ben, ana)]
    await seats[0].move("configure", options={"goal": 20})
    await ben.tap("Start")
    await ana.sees("Card 1")
    await play_out(seats)
    await ana.tap("Back to the club")
    await ana.sees("1 game")
    await ana.audit("group-club")
    await ana.tap("Leave the club", "Leave the club")
    await ana.is_told("Groups")
    await ana.sees_no("Thursdays")
    await ana.audit("groups")

"""Strangers, play by turns, profiles, records and replays, through the interface."""

import json
import re
from pathlib import Path

from playwright.async_api import expect

from pistas.features.moderation import queries as moderation
from pistas.features.ratings.counting import count_games
from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import answer_to, create, join
from tests.kit.api import play_out
from tests.kit.node import node
from tests.kit.people import PASSWORD, Person, people, played, seated
from tests.kit.server import Server

pytestmark = in_browser

RECORD_NOTIFICATIONS = """
  window.told = [];
  window.Notification = class { static permission = "granted"; constructor(title) { told.push(title) } }"""


async def phone_of(phones, person):
    phone = await phones.new(person.name, url=person.api.url)
    key = json.dumps(json.dumps(person.headers["Pistas-Key"]))
    await phone.page.add_init_script(f"localStorage['pistas.key'] ??= {key}")
    return phone


async def send_form(phone, title, answers):
    await phone.tap(title)
    for label, text in answers.items():
        await phone.sheet.get_by_label(label, exact=True).fill(text)
    await phone.sheet.get_by_role("button", name=title, exact=True).click()


async def test_two_strangers_meet_by_quick_play(still, phones):
    ana, ben, cai = [await phones.new(name, url=still.api.url) for name in ("Ana", "Ben", "Cai")]
    await cai.open("tables")
    await cai.sees("No table is open")
    await cai.audit("tables-empty")
    for stranger in (ana, ben):
        await stranger.open("tables")
        await stranger.tap("Quick play")
        await stranger.sheet.get_by_role("radio", name="Indicios").click()
        await stranger.fill("Your name", stranger.name)
        await stranger.tap("Find a table")
        await expect(stranger.page.locator(".at-table")).to_be_visible()
    assert ana.page.url == ben.page.url

    await Person(still.api, "Dan").create(public=True, pace=86_400)
    await cai.sees("2 people here")
    await still.wait(10)
    await cai.sees("In play")
    await cai.audit("tables")
    await cai.choose("Indicios")
    await cai.sees_no("Dan")
    await cai.tap("Watch")

    answer = await answer_to(cai)
    table = (await still.api.request("GET", f"/tables/{ana.page.url.rpartition('/')[2]}"))["table"]
    assert [player["name"] for player in table["players"]] == ["Ana", "Ben"]
    await (ana if table["awaited"] == ["p1"] else ben).send(answer, "Answer")
    for phone in (ana, ben, cai):
        await phone.sees("10 − 1 = 9")


async def test_a_game_by_turns_spans_a_restart_with_nobody_connected(client, tmp_path, phones):
    with Server(tmp_path / "pistas.db", "--client", str(client)) as server:
        ana, ben, cai = table = [await phones.new(name, url=server.url) for name in ("Ana", "Ben", "Cai")]
        code = await create(ana, "Breadcrumbs", "1 day")
        for guest in (ben, cai):
            await join(guest, code)
        await ana.tap("Start")
        secret = await ana.secret()
        await ana.send("qzx one", "Give clue")
        await cai.send("wrongly", "Guess")
        await cai.sees("Your guess is in")
        for phone in table:
            await phone.page.goto("about:blank")

        server.kill()
        server.start()
        await ana.open("me")
        await ana.sees("Waiting for Ben")
        await expect(ana.page).to_have_title("My games · Pistas")
        await ben.open()
        await expect(ben.page).to_have_title("(1) Pistas")
        await ben.tap("My games")
        await ben.page.get_by_role("link", name="Your turn").click()
        await ben.sees("qzx one")
        await ben.send(secret, "Guess")
        await ben.sees("Ana hit the target")
        for phone in table:
            await phone.page.goto("about:blank")


async def test_a_new_turn_is_notified_once_on_any_page(still, phones):
    _, ben, _ = company = people(still.api)
    seats = await seated(company, pace=86_400)
    await ben.create("indicios")
    await seated(company[::-1], pace=3600)
    phone = await phone_of(phones, ben)
    await phone.page.add_init_script(RECORD_NOTIFICATIONS)
    await phone.page.clock.install()
    await phone.open("me")
    await phone.sees("Waiting for Ana")
    await phone.tap("Pistas")

    await seats[0].move("clue", text="qzx")
    for _ in range(2):
        async with phone.page.expect_response("**/me/tables"):
            await phone.page.clock.fast_forward(31_000)
        await expect(phone.page).to_have_title("(1) Pistas")
    await phone.tap("My games")
    await phone.sees("Your turn")
    assert await phone.page.evaluate("told") == ["Your turn in Breadcrumbs"]
    await phone.audit("me-tables")


async def test_a_guest_signs_up_and_finds_their_history_on_a_second_device(still, phones):
    phone, laptop = [await phones.new(url=still.api.url) for _ in range(2)]
    ben = Person(still.api, "Ben")
    code = await create(phone, "Indicios")
    await ben.join(code)
    await phone.tap("Start", "Menu", "End the game", "End the game")
    await phone.tap("Play again")
    await expect(phone.button("Start")).to_be_visible()

    await phone.open("me?tab=profile")
    await phone.sees("You play as a guest")
    await phone.audit("me-guest")
    await send_form(phone, "Create a profile", {"Password": "short"})
    await expect(phone.sheet.get_by_role("alert")).to_contain_text("at least 8")
    await phone.audit("sign-up")
    await phone.sheet.get_by_label("Password").fill(PASSWORD)
    await phone.sheet.get_by_label("Password").press("Enter")
    recovery_code = await phone.page.locator(".me-code").text_content()
    await phone.audit("recovery-code")
    await phone.page.touchscreen.tap(180, 10)
    for _ in range(3):
        await phone.page.keyboard.press("Escape")
    await expect(phone.page.locator(".me-code")).to_be_visible()
    await phone.tap("I have kept it")

    await laptop.open("me?tab=profile")
    await send_form(laptop, "Sign in", {"Profile name": "ana", "Password": PASSWORD})
    await expect(laptop.page.locator(".me-devices li")).to_have_count(2)
    await laptop.audit("me-profile")
    await laptop.choose("Record")
    await expect(laptop.page.locator(".me-history a")).to_contain_text(["With Ben"])
    await laptop.sees("No winner")
    await laptop.choose("In play")
    await laptop.page.get_by_role("link", name=code).click()
    await expect(laptop.button("Start")).to_be_visible()

    await laptop.open("me?tab=profile")
    await laptop.page.locator(".me-who").get_by_role("button", name="Sign out").click()
    await phone.open("daily")
    await phone.box.fill("zzzz")
    await laptop.tap("Sign in")
    await laptop.fill("Profile name", "Ana")
    await laptop.tap("I forgot my password")
    await expect(laptop.sheet.get_by_label("Profile name")).to_have_value("Ana")
    for label, text in {"Recovery code": recovery_code, "New password": "another one"}.items():
        await laptop.sheet.get_by_label(label).fill(text)
    await laptop.tap("Recover my profile", "I have kept it")
    await phone.tap("Answer")
    await phone.sees("Your session has ended")
    await phone.audit("session-ended")
    await expect(phone.box).to_have_value("zzzz")
    await send_form(phone, "Sign in", {"Profile name": "Ana", "Password": "another one"})
    await phone.sees("It is not “zzzz”.")

    async with laptop.page.expect_download() as download:
        await laptop.tap("Download my data")
    exported = json.loads(Path(await (await download.value).path()).read_bytes())
    assert (exported["profile"]["name"], exported["daily"][0]["answers"][0]["text"]) == ("Ana", "zzzz")
    await send_form(laptop, "Delete me", {"Password": "another one"})
    await laptop.sees("You play as a guest")
    assert (await ben.history())[0]["others"] == []
    await phone.open("me")
    await phone.sees("Your session has ended")
    await phone.page.reload()
    await phone.tap("Go on as a guest")
    await phone.sees("You have no game under way")


async def test_the_record_and_the_leaderboard_show_rated_games(still, phones):
    ana, *others = company = people(still.api, 4)
    for person in others:
        await person.sign_up()
    for turn in (0, 0, 1, 0):
        await played(company[turn:] + company[:turn], "breadcrumbs", public=True)
        await still.wait(3600)
    await count_games(still.db)
    rating = (await ana.stats())["rating"]

    phone = await phone_of(phones, ana)
    await phone.open("me?tab=record")
    await expect(phone.page.get_by_role("img", name=re.compile(f"Rating · Last 4 games: .*{rating}$"))).to_be_visible()
    await phone.audit("me-record")
    await phone.choose("Clue when right")
    await expect(phone.page.get_by_role("img", name="Last 4 games: 1, 1, 1, 1")).to_be_visible()
    await phone.page.locator(".me-history a").last.scroll_into_view_if_needed()
    await phone.audit("me-history")
    await phone.open("leaderboard")
    await phone.sees(f"Your rating is {rating}")
    await expect(phone.page.locator(".leaders li")).to_have_count(3)
    await phone.audit("leaderboard")


async def test_a_replay_steps_through_each_clue_guess_and_verdict(api, phones):
    ana, ben, cai = seats = await api.table()
    secret = (await ana.you())["secret"]
    await ana.move("clue", text="<b>qzx</b>")
    await ben.move("guess", text="wrongly")
    await cai.move("wait")
    await ana.move("clue", text="vbn two")
    await cai.move("guess", text=secret)
    game = (await play_out(seats))["result"]["id"]

    phone = await phones.new()
    await phone.open(f"replay/{game}")
    for caption in ("Ana lays the trail", "Ana gives clue 1", "Ben guesses"):
        await phone.sees(caption)
        await phone.tap("Next")
    for text in ("Ana gives clue 2", "<b>qzx</b>", "wrongly"):
        await phone.sees(text)
    await expect(phone.page.get_by_role("img", name="Wrong")).to_be_visible()
    await phone.audit("replay-trail")
    await phone.page.keyboard.press("ArrowRight")
    await expect(phone.page.locator(".answer .display")).to_have_text(secret)
    await phone.audit("replay-reveal")
    await phone.tap("Skip to the result")
    await phone.audit("replay-result")
    async with phone.page.expect_download() as download:
        await phone.tap("Results as CSV")
    assert (await download.value).suggested_filename == f"pistas-{game}.csv"

    seats = await api.table("indicios", 2, goal=20)
    awaited = (await seats[0].table())["awaited"]
    guesser = next(seat for seat in seats if seat.id in awaited)
    await guesser.move("next_clue")
    await guesser.move("guess", text="wrongly")
    await phone.open(f"replay/{(await play_out(seats))['result']['id']}")
    await phone.tap("Next", "Next")
    await phone.sees("A wrong answer")
    await phone.audit("replay-card")
    await phone.tap("Next")
    await phone.sees("10 − 2 = 8")
    await phone.open("replay/nothing")
    await phone.sees("There is no such game")


async def test_a_player_and_a_card_are_reported_from_the_menu(still, phones):
    seats = await still.api.table()
    answer = (await play_out(seats, rounds=1))["reveal"]["answer"]
    ben = await phones.of(seats[1])
    await ben.tap("Menu", "Report this card")
    await ben.fill("Anything to add", "clue two is false")
    await ben.tap("Send the report")
    await ben.sees("The report is in")
    await ben.sheet.get_by_role("button", name="Cai").click()
    await ben.tap("Report this player")
    await ben.choose("Cheating")
    await ben.audit("report")
    async with ben.page.expect_response("**/reports"):
        await ben.tap("Send the report")
    await seats[0].move("leave")
    await ben.page.reload()
    await ben.tap("Menu", "Report Ana, who left")
    async with ben.page.expect_response("**/reports"):
        await ben.tap("Send the report")
    found = {(report.subject, report.reason, report.note) for report in await moderation.reports(still.db, 9)}
    assert found == {(answer, "mistaken", "clue two is false"), ("Cai", "cheating", ""), ("Ana", "offensive", "")}


async def test_what_the_operator_turns_off_is_not_offered(client, tmp_path, phones):
    async with node(tmp_path / "pistas.db", client=str(client), profiles=False, public_play=False) as closed:
        phone = await phones.new(url=closed.api.url)
        await phone.open("me")
        await phone.choose("My data")
        await phone.sees("Download my data")
        await phone.sees_no("Create a profile")
        for page in ("tables", "leaderboard"):
            await phone.open(page)
            await phone.sees("This server has no public tables")
            await expect(phone.page.locator(".dock")).to_have_count(0)
        await phone.page.close()

"""A tap spends only what the player meant to spend, and in their own name."""

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import until
from tests.kit.api import screen

pytestmark = in_browser


async def test_back_leaves_a_lobby_and_a_reload_does_not(still, phones):
    waiting = await still.api.quick_play("breadcrumbs", "Ben")
    ana = await phones.new("Ana", url=still.api.url)
    await ana.open()
    await ana.page.get_by_role("button", name="Quick play").click()
    await ana.fill("Your name", "Ana")
    await ana.tap("Find a table")
    await ana.sees("2 players")
    await ana.page.reload()
    await ana.sees("2 players")
    await ana.page.go_back()
    await until(waiting.table, lambda table: len(table["players"]) == 1)
    await ana.is_told("Pistas")
    await ana.sees_no("Back to table")


async def test_a_swap_and_a_rematch_drop_the_draft_and_skip_says_its_cost(phones, api):
    host, *_ = await api.table(clock=0)
    ana = await phones.of(host)
    secret = await ana.secret()
    await ana.send(f"qzx {secret}", "Give clue")
    await ana.sees("counts as a name for it")
    await ana.tap("I don’t know it: swap once")
    await expect(ana.box).to_have_value("")
    await ana.sees_no("counts as a name for it")

    await ana.box.fill("for the last game")
    await ana.open()
    for move in ("end", "rematch", "start"):
        await host.move(move)
    await ana.open(f"t/{host.code}")
    await ana.sees("Round 1")
    await expect(ana.box).to_have_value("")

    await ana.tap("Menu")
    await ana.button("Skip the wait").dblclick()
    await ana.sees("the Cluegiver loses 1 point")
    assert (await host.table())["phase"] == "clue"
    await ana.tap("Skip the wait")
    await ana.sees("ran out of time")


async def test_on_a_shared_phone_each_person_asks_and_votes_for_themselves(still, phones):
    host = await still.api.create("indicios", options={"clock": 0})
    for name in ("Ben", "Cai", "Dan"):
        await host.move("add_seat", name=name)
    await host.move("start")
    table = await host.table()
    names = {player["id"]: player["name"] for player in table["players"]}
    asker = table["guessers"][-1]
    first, second = (name for seat, name in names.items() if seat not in table["guessers"])
    for text in ("wrongly", "mistaken", "astray"):
        await host.move("guess", text=text, **{"as": asker})

    phone = await phones.of(host)
    await phone.tap("Chat")
    await phone.sees("Nothing yet")
    await phone.sees_no("My team")
    await phone.tap("Close", "Dispute", names[asker], "It was right")
    await phone.sees(f"{names[asker]} says “astray” was right")
    await expect(phone.page.locator(".ballots b")).to_have_text([first, second])
    await phone.page.get_by_role("group", name=f"{first} votes").get_by_role("button", name="Yes").dblclick()
    await phone.sees("1 yes, 0 no")
    await phone.audit("shared-vote")
    await still.wait(31)
    await phone.sees("Too few voted in time. The verdict stands.")


async def test_team_chat_stays_chosen_and_undo_deals_another_card(phones, api):
    players = await api.table("indicios", players=2, clock=0, spoken=True)
    table = await players[0].table()
    reader = next(player for player in players if player.id == table["reader"])
    phone = await phones.of(reader)
    await phone.tap("Chat")
    await phone.choose("My team")
    for line in ("first", "second"):
        await phone.fill("Message", line)
        await phone.tap("Send")
        await expect(phone.page.locator(".chat-lines")).to_contain_text(line)
        await phone.tap("Close", "Chat")
    await expect(phone.page.get_by_role("radio", name="My team")).to_be_checked()
    assert (await screen(reader).request("GET", "/chat"))["lines"] == []

    await phone.tap("Close")
    seen = await phone.secret()
    await phone.tap("Right", "Undo")
    await phone.sees("another card is dealt")
    await phone.tap("Undo")
    assert await phone.secret() != seen

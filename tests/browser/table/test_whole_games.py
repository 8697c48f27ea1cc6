"""Whole games through the interface alone, against a real server process."""

import re

from playwright.async_api import expect

from tests.browser.kit.phone import SPEAK
from tests.browser.kit.phones import DESKTOP, in_browser
from tests.browser.kit.steps import answer_to, carry_on, create, join, share_phone, standings

pytestmark = in_browser


async def test_three_phones_play_breadcrumbs_from_the_home_page_to_a_rematch(phones):
    ana, ben, cai = table = [await phones.new(name) for name in ("Ana", "Ben", "Cai")]
    code = await create(ana, "Breadcrumbs")
    await expect(ana.button("Start")).to_be_disabled()
    await expect(ana.button("Start")).to_have_accessible_description(re.compile("needs three players"))
    await ben.open()
    await ben.fill("Table code", code.lower())
    await ben.tap("Join")
    await ben.fill("Your name", "Ben")
    await ben.tap("Join the table")
    await ben.is_told("Ana will start the game")
    await join(cai, code)
    await ana.sees("About 24 minutes")
    await ana.tap("Start")

    for giver in table * 2:
        first, second = (phone for phone in table if phone is not giver)
        await giver.is_told("Look at your secret")
        secret = await giver.secret()
        await giver.sees("Exactly 1 of 2 must get it")
        await giver.send("qzx one", "Give clue")
        await first.sees("qzx one")
        await first.send(secret, "Guess")
        await first.sees("Your guess is in")
        await second.send("wrongly", "Guess")
        await second.sees(f"{giver.name} hit the target")
        await carry_on(*table)

    # Each hit the target twice. Ana was first right four times, and Ben twice.
    assert await standings(cai) == [("Ana", 18), ("Ben", 12), ("Cai", 6)]
    await cai.is_told("Ana wins!")
    await expect(cai.button("Replay")).to_have_attribute("href", re.compile(r"^replay/\w+$"))
    await ana.audit("standings")
    await ana.tap("Play again")
    await cai.is_told("Ana will start the game")


async def test_two_phones_play_a_short_game_of_indicios(phones):
    ana, ben = await phones.new("Ana"), await phones.new("Ben")
    await join(ben, await create(ana, "Indicios", "20"))
    await ana.sees("About 4 minutes")
    await ana.tap("Start")
    yellow_reads = "Yellow" in await ana.page.locator(".dice p").text_content()
    first, second = (ana, ben) if yellow_reads else (ben, ana)

    secret = await first.secret()
    await second.tap("Next clue")
    await second.sees("Worth 8")
    await second.send("wrongly", "Answer")
    await expect(second.page.get_by_role("img", name="1 of 3 wrong answers")).to_be_visible()
    await second.send(secret, "Answer")
    await first.sees("10 − 2 = 8")
    await carry_on(first, second)

    for strikes, wrong in enumerate(("wrongly", "mistaken", "erroneous")):
        await expect(first.page.get_by_role("img", name=f"{strikes} of 3 wrong answers")).to_be_visible()
        await expect(first.box).to_have_value("")
        await first.send(wrong, "Answer")
    await first.is_told("Three wrong answers")
    await carry_on(first, second)

    await second.send(await first.secret(), "Answer")
    leader, trailer = ("Blue", "Yellow") if yellow_reads else ("Yellow", "Blue")
    await expect(first.page.get_by_role("img", name=f"{leader} has 27 points")).to_be_visible()
    await carry_on(first, second)
    assert await standings(ana) == [(leader, 27), (trailer, 1)]
    await ben.is_told(f"{leader} team wins!")
    await ben.audit("standings-teams")
    await ben.page.evaluate(SPEAK, "es")
    initials = ["Az", "Am"] if leader == "Blue" else ["Am", "Az"]
    await expect(ben.page.locator(".chart-key .avatar")).to_have_text(initials)


async def test_one_device_is_enough_for_breadcrumbs(phones):
    phone = await phones.new("Ana")
    await create(phone, "Breadcrumbs", "Family", "First to 10")
    await share_phone(phone, "Ben", "Cai")
    await phone.tap("Start")
    await phone.is_told("Pass the phone to Ana")
    await phone.audit("cover")

    names = ["Ana", "Ben", "Cai"]
    for giver in [*names, "Ana"]:
        first, second = (name for name in names if name != giver)
        await phone.tap(f"I’m {giver}")
        secret = await phone.secret()
        await phone.send("qzx one", "Give clue")
        for guesser, guess in ((first, secret), (second, "wrongly")):
            await phone.is_told(f"Pass the phone to {guesser}")
            await expect(phone.page.locator(".secret, .composer, .guess")).to_have_count(0)
            await phone.tap(f"I’m {guesser}")
            await expect(phone.box).to_have_value("")
            await phone.send(guess, "Guess")
        await phone.tap("Continue")
    assert await standings(phone) == [("Ana", 12), ("Ben", 9), ("Cai", 3)]


async def test_one_device_is_enough_for_indicios_read_aloud(phones):
    phone = await phones.new("Ana")
    await create(phone, "Indicios", "20", "Play aloud")
    await share_phone(phone, "Ben")
    await phone.tap("Start")
    cover = phone.page.get_by_role("button", name="I’m")

    await cover.click()
    await phone.tap("Next clue")
    await phone.is_told("Read clue 2 aloud")
    await phone.audit("spoken")
    await phone.tap("Wrong")
    await expect(phone.page.get_by_role("img", name="1 of 3 wrong answers")).to_be_visible()
    await phone.tap("Undo")
    await expect(phone.page.get_by_role("img", name="0 of 3 wrong answers")).to_be_visible()
    await phone.tap("Right")
    await phone.sees("Solved at clue 2")
    await phone.tap("Continue")
    await cover.click()
    await phone.tap("Give up", "Give up", "Continue")
    await cover.click()
    await phone.tap("Right", "Continue")
    assert [points for _, points in await standings(phone)] == [27, 1]


async def test_a_whole_game_needs_only_a_keyboard(phones):
    ana = await phones.new("Ana", **DESKTOP)
    keys = ana.page.keyboard

    async def reach(control):
        await expect(control).to_be_enabled()
        for _ in range(40):
            if await control.evaluate("control => control === document.activeElement"):
                return
            await keys.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    async def press(name):
        await reach(ana.button(name))
        await keys.press("Enter")

    async def pick(current, arrow, times):
        await reach(ana.page.get_by_role("radio", name=current))
        for _ in range(times):
            await keys.press(arrow)

    await ana.open()
    await ana.audit("desktop-home")
    await press("Create a table")
    await reach(ana.page.get_by_label("Your name"))
    await keys.type("Ana")
    await pick("Breadcrumbs", "ArrowRight", 1)
    await pick("400", "ArrowLeft", 4)
    await press("Create the table")
    await press("Share a phone")
    await expect(ana.page.get_by_label("Their name")).to_be_focused()
    await keys.type("Ben\n")
    await press("Start")
    for card in range(1, 5):
        await ana.sees(f"Card {card} · to 20")
        await expect(ana.box).to_be_focused()
        if card == 1:
            await press("Next clue")
            await ana.sees("Worth 8")
            await ana.audit("desktop-indicios")
            await reach(ana.box)
        await keys.type(await answer_to(ana) + "\n")
        await press("Continue")
    assert [points for _, points in await standings(ana)] == [21, 19]

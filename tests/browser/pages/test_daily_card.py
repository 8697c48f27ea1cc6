import re

from playwright.async_api import expect

from pistas.cards import builtin_deck
from pistas.games.game import DAY_MS
from tests.browser.kit import steps
from tests.browser.kit.phones import LAN_HOST, in_browser
from tests.kit.api import browser

pytestmark = in_browser

HOUR_S = 3600


async def card_on(phone):
    """The answer to the card that the page shows, known by its first two clues."""
    clues = phone.page.locator(".clue-lines li span")
    await phone.tap("Next clue")
    await expect(clues).to_have_count(2)
    shown = tuple(await clues.all_text_contents())
    return next(card.answer for card in builtin_deck("en").cards if card.clues[:2] == shown)


async def solve(phone):
    await phone.send(await card_on(phone), "Answer")
    await phone.sees("Solved at clue 2")


async def test_the_day_changes_at_midnight_in_mexico_and_drops_neither_the_open_card_nor_the_streak(still, phones):
    await still.wait((DAY_MS - still.clock.wall() % DAY_MS) / 1000 + 23 * HOUR_S)
    day = still.clock.wall() // DAY_MS
    await still.api.request("POST", "/daily/en/moves", {"type": "give_up", "day": day}, headers=browser())
    ana = await phones.new(url=still.api.url, timezone_id="America/Mexico_City")
    link = ana.page.get_by_role("link", name="Daily card")
    await ana.open()
    await expect(link).to_contain_text("New for today")
    await link.click()
    await solve(ana)
    await ana.sees("Next card in 7 hr")
    await ana.sees("You did better than 1 of 1 other player.")
    await expect(ana.page.get_by_role("img", name="Lost: 1")).to_be_visible()
    await ana.page.get_by_role("img", name="Solved at clue 2: 1").scroll_into_view_if_needed()
    await ana.audit("daily-charts")

    await still.wait(2 * HOUR_S)
    await ana.open()
    await expect(link).to_contain_text("Solved at clue 21-day streak")
    await ana.audit("home-daily")
    await still.wait(28.9 * HOUR_S)
    await ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(link).to_contain_text("New for today1-day streak")
    await link.click()
    await ana.box.fill("half typed")
    await still.wait(0.2 * HOUR_S)
    await ana.page.reload()
    await ana.sees("This is yesterday’s card")
    await expect(ana.box).to_have_value("half typed")
    await ana.audit("daily-yesterday")
    await solve(ana)
    await ana.tap("Today’s card")
    await solve(ana)
    await expect(ana.page.locator(".solo-record dd").first).to_have_text("3")

    await ana.tap("Earlier cards")
    await expect(ana.page.locator("[aria-current=date]")).to_have_accessible_name(re.compile("Solved at clue 2$"))
    await ana.audit("daily-archive")
    await ana.tap("Previous month", "Previous month")
    missed = ana.page.locator(".archive-days a").nth(9)
    await missed.click()
    await ana.sees("does not count for your streak")
    await ana.tap("Give up", "Give up")
    await expect(ana.page.locator(".solo-record dd")).to_have_text(["3", "3", "3", "4"])
    await ana.page.go_back()
    await expect(missed).to_have_accessible_name(re.compile("You gave up$"))


async def test_a_run_ends_at_the_third_lost_card_and_its_link_deals_a_friend_the_same(still, phones):
    ana, ben = [await phones.new(name, url=still.api.url) for name in ("Ana", "Ben")]
    await ana.page.add_init_script("navigator.share = async (content) => { window.shared = content }")
    await ana.open("daily")
    await ana.tap("Give up", "Give up", "Keep playing")
    await ana.sees("Level 1 · Card 1")
    await ana.box.fill(answer := await card_on(ana))
    await ana.button("Answer").dblclick()
    await ana.sees("+8 points")
    await ana.audit("run-card-won")
    for _ in range(3):
        await ana.tap("Next card", "Give up", "Give up")
    await ana.sees("Level 2 · Card 4")
    await ana.sees("A new personal best!")
    await ana.audit("run-over")
    await ana.tap("Challenge a friend")
    shared = await ana.page.evaluate("shared")
    assert "8 points, level 2" in shared["text"]

    await ben.page.goto(shared["url"])
    await ben.sees("beat 8 points")
    await ben.audit("run-challenge")
    await ben.send(answer, "Answer")
    await ben.sees("+9 points")
    await ana.tap("New run")
    await ana.sees("Your best: 8.")


async def test_two_days_solved_and_shared_over_plain_http(still, phones):
    ana = await phones.new(url=still.api.url.replace("127.0.0.1", LAN_HOST))
    await ana.open("daily")
    await ana.send(await steps.answer_to(ana), "Answer")
    await ana.sees("Solved at clue 1")
    await still.wait(86_400)
    await ana.page.reload()
    clues = ana.page.locator(".clue-lines li")
    await ana.button("Next clue").dblclick()
    await expect(clues).to_have_count(2)
    await ana.send("zzzz", "Answer")
    await expect(ana.box).to_have_accessible_description("It is not “zzzz”.")
    await ana.tap("Next clue")
    await expect(clues).to_have_count(3)
    await ana.sees_no("It is not")
    await ana.box.fill("half typed")
    await ana.page.reload()
    await expect(ana.box).to_have_value("half typed")
    await expect(clues).to_have_count(3)
    await ana.audit("daily")
    answer = await steps.answer_to(ana)
    await ana.send(answer, "Answer")
    await ana.sees("Solved at clue 3")
    await ana.audit("daily-solved")

    assert await ana.page.evaluate("navigator.clipboard") is None
    await ana.tap("Share my result")
    await ana.sees("Copied")
    await ana.open("decks")
    await ana.page.locator("textarea").press("ControlOrMeta+V")
    title, trail, score, link = (await ana.page.locator("textarea").input_value()).split("\n")
    assert title.startswith("Pistas · Daily card · ")
    assert (trail, score) == ("🟨❌✅" + "⬜" * 7, "7 points · 🔥 2 days in a row")
    assert link.endswith("/daily?lang=en")


async def test_a_shared_link_opens_its_own_languages_card_which_can_be_lost(still, phones):
    ben = await phones.new(url=still.api.url)
    await ben.open("daily?lang=es")
    answer = await steps.answer_to(ben, "es")
    for wrong in ("zzzz", "qqqq", "jjjj"):
        await expect(ben.box).to_have_value("")
        await ben.send(wrong, "Answer")
    await expect(ben.page.locator(".answer")).to_have_text(f"Three wrong answers{answer}")
    card = next(card for card in builtin_deck("es").cards if card.answer == answer)
    await expect(ben.page.locator(".clue-lines li span")).to_have_text(list(card.clues))
    await ben.choose("English")
    await ben.tap("Give up", "Give up")
    await ben.sees("You gave up")

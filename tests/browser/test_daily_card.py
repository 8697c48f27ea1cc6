from playwright.async_api import expect

from pistas.cards import builtin_deck
from tests.browser import steps
from tests.browser.phones import LAN_HOST, in_browser

pytestmark = in_browser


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

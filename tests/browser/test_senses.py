"""The game does not depend on colour, on small print, on motion or on watching the screen."""

import re

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import until
from tests.kit.api import secret_of

pytestmark = in_browser

COUNT_BUZZES = "() => { window.buzzes = 0; navigator.vibrate = () => ++buzzes }"
FOLLOW = """(total) => {
  window.walked = new Set();
  const note = () => walked.add(document.querySelector(total)?.textContent);
  new MutationObserver(note).observe(document.body, { subtree: true, characterData: true, childList: true });
}"""
WAKE_LOCK = """navigator.wakeLock.request = async () => {
  document.documentElement.dataset.awake = true;
  return { release: () => (document.documentElement.dataset.awake = false) };
}"""
# As Chrome's translator does: each text is swapped for a <font>, whatever `translate` says of it.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
}"""
BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest(".unseen, .invite-url")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""
MOVING = "document.getAnimations().map((animation) => animation.animationName)"


async def test_teams_and_verdicts_are_clear_without_colour_at_twice_the_size(phones, api):
    players = await api.table("indicios", players=2, clock=0)
    table = await players[0].table()
    guesser = next(player for player in players if player.id in table["guessers"])
    phone = await phones.of(guesser, viewport={"width": 180, "height": 320})
    await phone.audit("zoomed-card")
    await phone.send("wrongly", "Answer")
    await expect(phone.box).to_have_value("")
    await phone.send(await secret_of(players), "Answer")
    await phone.is_told("Solved!")

    for mark in ("Wrong", "Right"):
        verdict = phone.page.get_by_role("img", name=mark, exact=True)
        await verdict.scroll_into_view_if_needed()
        await expect(verdict).to_be_in_viewport()
    assert len(set(await phone.page.locator(".verdict path").evaluate_all("all => all.map(p => p.outerHTML)"))) == 2
    assert sorted(await phone.page.locator(".shares b").all_text_contents()) == ["Blue team", "Yellow team"]
    await expect(phone.page.get_by_role("img", name=f"{table['reading']} has 1 point.")).to_be_visible()
    await phone.audit("zoomed")
    assert await phone.page.evaluate(MOVING) == []
    await phone.tap("Continue")


async def test_with_motion_the_markers_walk_to_the_score(phones, api):
    players = await api.table("indicios", players=2, clock=0)
    table = await players[0].table()
    guesser = next(player for player in players if player.id in table["guessers"])
    phone = await phones.of(guesser, reduced_motion="no-preference")
    await phone.sees("Worth 9")
    await phone.page.evaluate(FOLLOW, f".race-lane:not(.tint-{table['reading']}) b")
    await phone.send(await secret_of(players), "Answer")
    await expect(phone.page.locator(".race-lane b", has_text="9")).to_be_visible()
    assert await phone.page.evaluate("[...walked].filter(Boolean).join('')") == "0123456789"
    await phone.page.get_by_role("button", name="The printed board").click()
    await expect(phone.sheet.locator(".board-total", has_text="9")).to_be_visible()


async def test_the_phone_buzzes_on_your_turn_and_hints_last_one_round(phones, api):
    ana, second, cai, dan = players = await api.table(players=4, clock=0)
    phone = await phones.of(dan)
    await phone.page.evaluate(COUNT_BUZZES)
    await phone.sees("You have one guess")
    await phone.box.click()
    assert await phone.page.evaluate("buzzes") == 0
    await ana.move("clue", text="qzx one")
    await expect(phone.page).to_have_title("● Your turn · Pistas")
    await until(lambda: phone.page.evaluate("buzzes"), lambda buzzes: buzzes == 1)

    for guesser in (second, cai, dan):
        await guesser.move("guess", text="wrongly")
    for player in players:
        await player.move("continue")
    await phone.is_told("Ben is thinking of clue 1")
    await phone.sees_no("You have one guess")


async def test_the_screen_stays_on_for_as_long_as_the_game_does(phones, api):
    host, *_ = await api.table(clock=0)
    ana = await phones.new()
    await ana.page.add_init_script(WAKE_LOCK)
    await ana.hold(host.code, host.token)
    page = ana.page.locator("html")
    await expect(page).to_have_attribute("data-awake", "true")
    await host.move("end")
    await expect(page).to_have_attribute("data-awake", "false")


async def test_a_translated_page_goes_on_counting(still, phones):
    players = await still.api.table("indicios", players=2, clock=60)
    table = await players[0].table()
    guesser = next(player for player in players if player.id in table["guessers"])
    phone = await phones.of(guesser)
    await phone.page.evaluate(TRANSLATE)
    await still.wait(45)
    await phone.tap("Next clue")
    await phone.sees("Worth 8")
    await expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^1?\d$"))


async def test_large_text_breaks_no_word(phones, api):
    host, *_ = await api.table(start=False)
    guest, ana = await phones.new(), await phones.of(host)
    broken = {}
    for phone, path in ((guest, "new"), (guest, "rules"), (guest, f"t/{host.code}"), (ana, f"t/{host.code}")):
        await phone.open(path)
        await phone.sees("Breadcrumbs")
        await phone.page.evaluate("document.fonts.ready")
        browser = await phone.page.context.new_cdp_session(phone.page)
        for size in (18, 20, 21, 24, 28, 32):
            await browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            await expect(phone.page.locator("html")).to_have_css("font-size", f"{size}px")
            if words := await phone.page.evaluate(BROKEN_WORDS):
                broken[path, size] = words
    assert not broken, str(broken)

"""From the home page to the podium, with only bots for company."""

import itertools

import pytest
from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import answer_to, standings, until

pytestmark = in_browser

BOTS_THINK_S = 7
CLUES = ("Zanzibar", "quagmire", "xylograph", "jodhpurs", "kumquat")


@pytest.mark.parametrize("game", ["Breadcrumbs", "Indicios"])
async def test_play_now_is_played_to_the_end(still, phones, game):
    ana = await phones.new(url=still.api.url)
    await ana.open()
    await ana.page.get_by_role("button", name="Play now").click()
    await ana.choose(game)
    await ana.tap("Play against bots")
    await expect(ana.page.locator(".at-table")).to_be_visible()
    code = ana.page.url.rpartition("/")[2]

    async def look():
        return (await still.api.request("GET", f"/tables/{code}"))["table"]

    bots_answered = 0
    for step in itertools.count():
        assert step < 500, "the game does not end"
        table = await look()
        if table["phase"] == "over":
            break
        if table.get("vote"):
            # A bot's guess was close, which opens an appeal.
            await ana.tap("No")
            await until(look, lambda now, before=table: now != before)
            continue
        if "p1" not in table["awaited"]:
            await still.wait(BOTS_THINK_S)
            continue
        await expect(ana.page.locator(".at-table")).to_have_attribute("data-phase", table["phase"])
        if table["phase"] == "reveal":
            bots_answered += any(guess["text"] and guess["player"] != "p1" for guess in table["reveal"]["guesses"])
            await ana.tap("Continue")
        elif table["phase"] == "clue":
            await expect(ana.page.get_by_role("button", name="Give clue")).to_be_visible()
            await expect(ana.page.get_by_role("button", name="I said it aloud")).to_have_count(0)
            await ana.send(CLUES[len(table["clues"])], "Give clue")
        elif game == "Breadcrumbs":
            await ana.send("wrongly", "Guess")
        else:
            await ana.send(await answer_to(ana), "Answer")
        await until(look, lambda now, before=table: now != before)

    assert bots_answered
    best = max(table["scores"].values())
    assert (await standings(ana))[0][1] == best

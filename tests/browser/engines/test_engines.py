"""Both games in Firefox, in WebKit and in the oldest Chromium that Pistas is built for."""

import asyncio
import base64
import json
import os
import sys
from pathlib import Path

import pytest

from tests.browser.engines.drivers import PATIENCE_S, chromium_69, firefox, webkit
from tests.browser.kit.phones import in_browser
from tests.kit.api import Player, play_out

pytestmark = [in_browser, pytest.mark.skipif(sys.platform != "linux", reason="these are Linux's builds")]

# Gives the element only if it is enabled and a finger would land on it.
WITHIN_REACH = """[...document.querySelectorAll(SELECTOR)].find((element) => {
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  return !element.disabled && element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
})"""
# Pairs of neighbours in a flex box that are closer than its gap.
CRAMPED = """[...document.querySelectorAll("*")].filter((box) => {
  const style = getComputedStyle(box), [a, b] = box.children;
  if (style.display !== "flex" || style.flexDirection !== "column") return false;
  if (!b || !a.offsetHeight || !b.offsetHeight) return false;
  return b.offsetTop >= a.offsetTop && b.offsetTop - a.offsetTop - a.offsetHeight < parseFloat(style.rowGap) - 2;
}).map((box) => box.className).join()"""


class Screen:
    def __init__(self, driver, name):
        self.driver, self.name = driver, name

    async def until(self, script):
        for _ in range(PATIENCE_S * 20):
            if await self.driver.run(f"Boolean({script})"):
                return
            await asyncio.sleep(0.05)
        raise AssertionError(f"never true: {script}\n{await self.driver.run('document.body.innerText')}")

    async def use(self, selector, action="it.click()"):
        found = WITHIN_REACH.replace("SELECTOR", json.dumps(selector))
        await self.until(f"((it) => it && ({action}, true))({found})")

    async def send(self, box, text):
        await self.use(box, f"it.value = {json.dumps(text)}, it.dispatchEvent(new Event('input', {{ bubbles: true }}))")
        await self.use("button[type=submit]")

    async def shows(self, selector, picture):
        await self.until(f"document.querySelector({json.dumps(selector)})")
        if folder := os.environ.get("PISTAS_SHOTS"):
            await asyncio.sleep(2)
            Path(folder, f"{self.name}-{picture}.png").write_bytes(base64.b64decode(await self.driver.picture()))


class AtTheScreen(Player):
    """Makes its moves by the page, and waits until the server has each one."""

    async def move(self, kind, **fields):
        before = await self.look()
        if kind == "continue":
            await self.screen.until("!document.querySelector('.composer')")
            await self.screen.use(".dock .button.main")
        else:
            await self.screen.send(".composer input", fields["text"])
        await self.look(f"?after={before['seq']}")


async def join(screen, api, code):
    await screen.driver.open(f"{api.url}/t/{code}")
    await screen.send("#join input", "Zoe")
    await screen.shows(".at-table", "lobby")
    token = dict(json.loads(await screen.driver.run("localStorage['pistas.seats']")))[code]
    player = AtTheScreen(api, {"code": code, "player": None, "token": token})
    player.id, player.screen = (await player.you())["id"], screen
    return player


@pytest.mark.parametrize("browser", [firefox, webkit, chromium_69])
async def test_a_phone_plays_a_game_of_each_kind(browser, api, tmp_path):
    async with browser(tmp_path, 360, 640) as driver:
        screen = Screen(driver, browser.__name__)
        for game, others, options in (("breadcrumbs", 2, {}), ("indicios", 1, {"goal": 20})):
            players = await api.table(game, others, start=False, **options)
            players.append(await join(screen, api, players[0].code))
            await players[0].move("start")
            await screen.shows(".composer, .waiting, .secret", game)
            assert (await play_out(players))["winners"]
            await screen.shows(".podium", "podium")


async def test_a_television_with_chromium_69_shows_both_games(api, tmp_path):
    async with chromium_69(tmp_path, 1280, 720) as driver:
        screen = Screen(driver, "tv-69")
        for game, options in (("breadcrumbs", {}), ("indicios", {"goal": 20})):
            players = await api.table(game, 4, start=False, **options)
            await driver.open(f"{api.url}/tv/{players[0].code}")
            await screen.shows(".tv[data-phase=lobby] .qr", "lobby")
            await screen.until(f"!{CRAMPED}")
            size = "((tv) => [tv.offsetWidth, tv.offsetHeight, parseInt(getComputedStyle(tv).fontSize)].join())"
            assert await driver.run(f"{size}(document.querySelector('.tv'))") == "1280,720,21"
            await players[0].move("start")
            await screen.shows(".tv:not([data-phase=lobby])", game)
            await play_out(players, rounds=1)
            await screen.shows(".tv[data-phase=reveal]", f"{game}-reveal")
            await play_out(players)
            await screen.shows(".podium", "podium")


async def test_a_browser_under_the_floor_is_told_so(phones):
    phone = await phones.new()
    await phone.page.add_init_script("delete window.BigInt")
    await phone.open()
    await phone.sees("This browser is too old")
    await phone.sees_no("Create a table")


async def test_safari_14_gets_dialogs_that_open_and_close(phones, api):
    """Chromium stands in, with what Safari 14 lacks taken away."""
    phone = await phones.new()
    await phone.page.add_init_script("""
      for (const name of ["showModal", "show", "close", "open"]) delete HTMLDialogElement.prototype[name];
      delete window.HTMLDialogElement; delete Array.prototype.at; delete Array.prototype.findLast;
      delete Intl.ListFormat;
    """)
    host = await api.create()
    await phone.hold(host.code, host.token)
    await phone.page.locator(".invite .qr").first.click()
    await phone.sheet.get_by_role("button", name="Close").click()
    await phone.page.get_by_role("dialog").wait_for(state="detached")
    await phone.page.locator(".backdrop, ._dialog_overlay").first.wait_for(state="detached")

"""Takes the README's pictures again: phone.png, tv.png and round.gif in docs/images.

It builds the client, unless PISTAS_CLIENT names a build, and plays on a server of its own on loopback.
The animation is put together by ImageMagick's `convert`.
"""

import asyncio
import base64
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from pistas.cards import builtin_deck  # noqa: E402
from tests.browser.kit.phones import FLAGS, Phones, chromium_path  # noqa: E402
from tests.browser.kit.television import television  # noqa: E402
from tests.kit.api import NAMES  # noqa: E402
from tests.kit.node import node  # noqa: E402

IMAGES = ROOT / "docs/images"
MOST_BYTES = {".png": 300_000, ".gif": 900_000}
ADDRESS = "http://pistas.example/"
"""Only printed on the screens. Nothing connects to it."""
PHONE = {"viewport": {"width": 360, "height": 716}}
TV = {"width": 1280, "height": 720}
FILM = {"width": 800, "height": 450}
FRAME_MS = 100

# The paper's grain is noise, which a PNG cannot compress.
SMOOTH = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body, .dock { background-image: none !important } .tip { display: none !important }");
  document.adoptedStyleSheets = [sheet];
  return document.fonts.ready.then(() => {});
}"""
SEEK = """(ms) => {
  window.filmed ??= new Map();
  window.clock = (window.clock ?? 0) + ms;
  for (const animation of document.getAnimations()) {
    if (!filmed.has(animation)) filmed.set(animation, clock);
    animation.currentTime = clock - filmed.get(animation);
  }
}"""
SHELF = """<body style="margin: 0"><div style="display: flex; gap: 22px; width: max-content; padding: 4px">{}</div>"""
CASE = """<img src="data:image/png;base64,{}" style="border: 8px solid #4c3e31; border-radius: 32px">"""


async def photograph(phone):
    await phone.page.evaluate(SMOOTH)
    return await phone.page.screenshot()


async def seated(api, game, answer, players, **options):
    """A table whose deck is one card of the built-in one, so that the script knows what is dealt."""
    card = next(card for card in builtin_deck("en").cards if card.answer == answer)
    cards = [{"answer": card.answer, "clues": card.clues}]
    deck = await api.request("POST", "/decks", {"name": "English", "lang": "en", "cards": cards})
    host = await api.create(game, deck=deck["id"], options=options)
    table = [host, *[await api.join(host.code, name) for name in NAMES[1:players]]]
    await host.move("start")
    return table, card


async def aiming_at_two(server, **options):
    while True:
        players, card = await seated(server.api, "breadcrumbs", "Lighthouse", 5, **options)
        if (await players[0].you())["target"] == 2:
            return players, card


async def breadcrumbs(server, phones):
    """The Cluegiver's phone, a Guesser's, and the reveal."""
    (ana, ben, cai, dan, eva), card = await aiming_at_two(server)
    giver, guesser = await phones.of(ana, **PHONE), await phones.of(eva, **PHONE)
    await ana.move("clue", text="Where Ben lost his hat")
    await ben.move("guess", text=card.answer)
    await ana.move("skip")
    await ana.move("clue", text="You see it best in the dark")
    await cai.move("guess", text="Night bus")
    await ana.move("skip")
    await giver.secret()
    await giver.box.fill("Gulls for neighbours")
    await giver.box.blur()
    await giver.is_told("Give clue 3")
    shots = [await photograph(giver)]
    await ana.move("clue", text="Gulls for neighbours")
    await server.wait(12)
    await dan.move("guess", text=card.answer)
    await guesser.is_told("Guess now")
    await guesser.page.locator(".face-mark.guessed").nth(2).wait_for()
    shots.append(await photograph(guesser))
    await eva.move("guess", text="Burglar")
    await guesser.sees("Ana hit the target")
    return [*shots, await photograph(guesser)]


async def indicios(server, phones):
    """A guesser's phone and the television, well into a game."""
    players, card = await seated(server.api, "indicios", "Octopus", 6, goal=50)
    host, by_id = players[0], {player.id: player for player in players}

    async def ask_for(clues):
        guesser = by_id[(await host.table())["awaited"][0]]
        for _ in range(clues - 1):
            await guesser.move("next_clue")
        return guesser

    for clues in (4, 6, 3, 5, 7, 4, 2):
        await (await ask_for(clues)).move("guess", text=card.answer)
        await host.move("skip")
    guesser = await ask_for(4)
    await guesser.move("guess", text="Seahorse")
    await guesser.move("next_clue")
    await server.wait(19)
    for player in players:
        await player.look()
    phone = await phones.of(guesser, color_scheme="dark", **PHONE)
    tv = await television(phones, host.code, viewport=TV)
    await tv.sees("pistas.example")
    for screen in (phone, tv):
        # A deck of one card is reshuffled at every deal, and says so.
        await screen.page.locator(".toast").wait_for(state="detached")
    return await photograph(phone), await photograph(tv)


async def a_round(server, phones, folder):
    """A round of Breadcrumbs on the television. Its animations are stopped, and moved on by hand between frames.

    Gives the command that joins the frames.
    """
    (ana, ben, cai, dan, eva), card = await aiming_at_two(server, clock=0)
    tv = await television(phones, ana.code, viewport=FILM, reduced_motion="no-preference")
    browser = await tv.page.context.new_cdp_session(tv.page)
    await browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
    frames = []

    async def film(shown, seconds, hold=0):
        await tv.page.locator(shown).first.wait_for(state="attached")
        await tv.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            await tv.page.evaluate(SEEK, FRAME_MS)
            picture = await tv.page.screenshot()
            if frames and frames[-1][0] == picture:
                frames[-1][1] += FRAME_MS
            else:
                frames.append([picture, FRAME_MS])
        frames[-1][1] += hold * 1000

    steps = [("Where Ben lost his hat", ben, card.answer), ("You see it best in the dark", cai, "The night bus")]
    for number, (clue, guesser, guess) in enumerate([*steps, ("Gulls for neighbours", dan, card.answer)], 1):
        await ana.move("clue", text=clue)
        await film(f".laid:nth-child({number})", 1, hold=1)
        await guesser.move("guess", text=guess)
        await film(f".laid:nth-child({number}) .tv-locked", 0.8, hold=0.5)
        if guesser is not dan:
            await ana.move("skip")
    await eva.move("guess", text="A burglar")
    await film(".tv-showdown", 12, hold=2)

    # Where animations are off only the first frame is seen, so the film starts with the first clue in place.
    start = next(at for at, (_, ms) in enumerate(frames) if ms > 1000)
    command = ["convert"]
    for number, (picture, ms) in enumerate(frames[start:]):
        (folder / f"{number}.png").write_bytes(picture)
        command += ["-delay", str(round(ms / 10)), folder / f"{number}.png"]
    return [*command, "+dither", "+remap", "-layers", "Optimize", "gif:-"]


async def side_by_side(browser, shots):
    page = await browser.new_page(viewport={"width": 2200, "height": 1000})
    await page.set_content(SHELF.format("".join(CASE.format(base64.b64encode(shot).decode()) for shot in shots)))
    return await page.locator("div").screenshot(omit_background=True)


async def take(folder, client):
    async with (
        node(folder / "pistas.db", client=client, seed=7, public_url=ADDRESS) as server,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        phones = Phones(browser, server.api)
        shots = await breadcrumbs(server, phones)
        phone, tv = await indicios(server, phones)
        animate = await a_round(server, phones, folder)
        await phones.close()
        return animate, {"phone.png": await side_by_side(browser, [*shots, phone]), "tv.png": tv}


def has_imagemagick():
    return shutil.which("convert") and subprocess.run(["convert", "-version"], capture_output=True).returncode == 0


def main():
    if not has_imagemagick():
        sys.exit("The animation needs ImageMagick's `convert`. Install imagemagick with your package manager.")
    with tempfile.TemporaryDirectory() as folder:
        client = os.environ.get("PISTAS_CLIENT")
        if not client:
            client = f"{folder}/client"
            build = ["npm", "run", "build", "--", "--logLevel", "warn", "--outDir", client]
            subprocess.run(build, cwd=ROOT / "client", check=True)
        animate, pictures = asyncio.run(take(Path(folder), client))
        pictures["round.gif"] = subprocess.run(animate, check=True, stdout=subprocess.PIPE).stdout
    IMAGES.mkdir(exist_ok=True)
    for name, picture in pictures.items():
        (IMAGES / name).write_bytes(picture)
        print(f"docs/images/{name}: {len(picture) // 1000} KB")
    if large := [name for name, picture in pictures.items() if len(picture) >= MOST_BYTES[Path(name).suffix]]:
        sys.exit(f"Too large: {', '.join(large)}.")


if __name__ == "__main__":
    main()

"""What the TV's animations cost a slow processor: `python -m bench.television`. It needs a built client.

Chromium's main thread is slowed, and traced. Its tasks are counted in CPU time, which other work on the machine does
not add to. Drawing and compositing run on other threads, which Chromium cannot slow, and are not counted.
"""

import asyncio
import json
import statistics
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

import click
from playwright.async_api import Page, async_playwright

from tests.browser.kit.phones import FLAGS, Phones, chromium_path
from tests.browser.kit.television import HD
from tests.kit.api import Api, Player, secret_of
from tests.kit.server import Server

SLOWDOWN = 6
FRAMES_PER_S = 60
REVEAL_S = 14
LAST_S = 10
CLOCK_S = 15


@dataclass
class Scene:
    seconds: int
    tasks_ms: list[float] = field(default_factory=list)

    @property
    def frame_ms(self) -> float:
        return sum(self.tasks_ms) / (self.seconds * FRAMES_PER_S)

    @property
    def overruns(self) -> int:
        return sum(ms > 1000 / FRAMES_PER_S for ms in self.tasks_ms)


@asynccontextmanager
async def traced(page: Page, seconds: int) -> AsyncIterator[Scene]:
    """The block starts the scene, which then plays for so many seconds."""
    scene, browser = Scene(seconds), page.context.browser
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline", "devtools.timeline"])
    yield scene
    await asyncio.sleep(seconds)
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    await page.close()
    main = {(event["pid"], event["tid"]) for event in events if event["name"] == "Layout"}
    tasks = [event for event in events if event["name"] == "RunTask" and (event["pid"], event["tid"]) in main]
    scene.tasks_ms = [task.get("tdur", 0) / 1000 for task in tasks]


async def switch_on(phones: Phones, player: Player) -> Page:
    tv = await phones.new("TV", viewport=HD, has_touch=False, is_mobile=False, reduced_motion="no-preference")
    await tv.open(f"tv/{player.code}")
    await tv.page.locator(".tv-main").wait_for()
    return tv.page


async def reveal(phones: Phones) -> Scene:
    """A full table of Breadcrumbs, from the last guess to the dart."""
    players = await phones.api.table(players=8, clock=0)
    giver, first, *others, last = players
    page = await switch_on(phones, giver)
    await giver.move("clue", text="qzx in the rain")
    await first.move("guess", text=await secret_of(players))
    for player in others:
        await player.move("guess", text=f"a wrong idea of {player.id}")
    await asyncio.sleep(2)
    async with traced(page, REVEAL_S) as scene:
        await last.move("guess", text="a wet sock")
    return scene


async def last_seconds(phones: Phones) -> Scene:
    """A clue of Indicios whose clock runs out."""
    host, *_ = await phones.api.table("indicios", 6, clock=CLOCK_S)
    page = await switch_on(phones, host)
    await page.locator(".tv-tension").wait_for()
    async with traced(page, LAST_S) as scene:
        pass
    return scene


async def measure(url: str, runs: int) -> None:
    async with Api(url) as api, async_playwright() as playwright:
        phones = Phones(await playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS), api)
        for play in (reveal, last_seconds):
            scenes = [await play(phones) for _ in range(runs)]
            click.echo(
                f"{play.__name__}: {spread([scene.frame_ms for scene in scenes], 1)} ms a frame, "
                f"{spread([scene.overruns for scene in scenes])} tasks longer than a frame, "
                f"the longest {spread([max(scene.tasks_ms) for scene in scenes])} ms"
            )
        await phones.close()


def spread(values: list[float], digits: int = 0) -> str:
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f} to {max(values):.{digits}f})"


@click.command(help=__doc__)
@click.option("--runs", default=3, type=click.IntRange(min=1), show_default=True)
def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "pistas.db")) as server:
        asyncio.run(measure(server.url, runs))


if __name__ == "__main__":
    main()

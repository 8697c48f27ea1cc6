"""A drawer of phones, each a browser context of its own."""

import os
import shutil

import pytest

from tests.browser.kit.phone import Phone
from tests.kit.api import NAMES

in_browser = pytest.mark.asyncio(loop_scope="session")
"""Set `pytestmark = in_browser` in each module: one Chromium serves every test, so they must share its loop."""

LAN_HOST = "pistas.test"
"""A name for loopback that the browser does not trust, as it does not trust an address on a home network."""

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--font-render-hinting=none",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 800}, "has_touch": False, "is_mobile": False}
PATIENCE_MS = 20_000


def chromium_path(*, whole=False):
    """None leaves it to Playwright's own. The headless shell does half the work, but has no notifications."""
    names = ["chromium-headless-shell"] * (not whole) + ["chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("PISTAS_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


class Phones:
    def __init__(self, browser, api):
        self.browser, self.api, self.all = browser, api, []

    async def new(self, name="Ana", *, url=None, **context):
        """`context` goes to Playwright: `locale="es-ES"`, `**DESKTOP`. `url` is the server's, unless told."""
        settings = {"locale": "en-GB", "reduced_motion": "reduce", **PHONE, **context}
        own = await self.browser.new_context(**settings)
        own.set_default_timeout(PATIENCE_MS)
        phone = Phone(name, await own.new_page(), (url or self.api.url).rstrip("/") + "/")
        self.all.append(phone)
        return phone

    async def of(self, player, name=None, **context):
        """A phone that holds the seat of a `tests.kit.api.Player`, open at its table."""
        phone = await self.new(name or NAMES[int(player.id[1:]) - 1], **{"url": player.api.url, **context})
        await phone.hold(player.code, player.token)
        return phone

    async def close(self):
        faults = [f"{phone.name}: {fault}" for phone in self.all for fault in phone.faults]
        for phone in self.all:
            await phone.page.context.close()
        assert not faults, "\n".join(faults)

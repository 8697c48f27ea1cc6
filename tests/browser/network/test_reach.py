"""Getting the game onto a phone: its address, its weight, and browsers that lack things."""

import gzip
import re

from playwright.async_api import expect

from tests.browser.kit.phones import LAN_HOST, in_browser
from tests.browser.kit.steps import create, join
from tests.kit.node import node

pytestmark = in_browser

BUDGET = 80_000
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
ABSENT = "[isSecureContext, navigator.clipboard, navigator.share, navigator.wakeLock, crypto.randomUUID].some(Boolean)"


async def test_joining_and_playing_take_at_most_80_kb(client, phones, api):
    ana, _ = await api.table(players=2, start=False)
    cai = await phones.new("Cai")
    asked = set()
    cai.page.on("request", lambda request: asked.update(re.findall(r"assets/.*\.(?:js|css)$", request.url)))
    await cai.open()
    await cai.fill("Table code", ana.code)
    await cai.tap("Join")
    await cai.fill("Your name", "Cai")
    await cai.tap("Join the table")
    await cai.is_told("Ana will start")
    await ana.move("start")
    await cai.is_told("Ana is thinking")
    await ana.move("end")
    await cai.is_told("no winner")
    await ana.move("rematch")
    await ana.move("configure", game="indicios")
    await ana.move("start")
    await cai.sees("Card 1")

    weight = sum(len(gzip.compress((client / name).read_bytes())) for name in asked)
    assert 20_000 < weight <= BUDGET, " ".join(sorted(asked))


async def test_plain_http_with_no_internet_and_no_storage_is_enough(server, phones):
    url = f"http://{LAN_HOST}:{server.port}/"
    ana, ben = await phones.new("Ana", url=url), await phones.new("Ben", url=url)
    await ben.page.add_init_script(NO_STORAGE)
    asked = []
    for phone in (ana, ben):
        phone.page.on("request", lambda request: asked.append(request.url))
    code = await create(ana, "Indicios")
    assert not await ana.page.evaluate(ABSENT)
    await join(ben, code)

    await ana.tap("Share")
    await ana.sees("Copied")
    await ana.tap("Chat")
    await ana.page.get_by_role("textbox", name="Message").press("ControlOrMeta+v")
    await ana.tap("Send")
    await ben.tap("Chat, 1 unread")
    await ben.sees(f"{url}t/{code}")
    await ana.tap("Close", "Start")
    await ben.sees("Card 1")
    assert asked and all(address.startswith(url) for address in asked)


async def test_a_host_on_localhost_hands_out_the_address_that_phones_can_reach(client, tmp_path, phones):
    public = f"https://{LAN_HOST}/juegos/"
    async with node(tmp_path / "pistas.db", client=str(client), public_url=public) as behind:
        ana = await phones.new("Ana", url=f"{behind.api.url}/juegos/")
        code = await create(ana, "Breadcrumbs")
        assert ana.page.url == f"{behind.api.url}/juegos/t/{code}"
        await expect(ana.page.get_by_role("img", name=f"QR code for {public}t/{code}")).to_be_visible()
        await ana.page.reload()
        await ana.tap("TV and links")
        await ana.sees(f"{LAN_HOST}/juegos/tv/{code}")

        manifest = await ana.page.evaluate("document.querySelector('[rel=manifest]').href")
        assert manifest == f"{behind.api.url}/juegos/manifest.webmanifest"
        icons = (await (await ana.page.request.get(manifest)).json())["icons"]
        for icon in icons:
            answer = await ana.page.request.get(ana.url + icon["src"])
            assert answer.headers["content-type"].startswith(icon["type"])
        assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
        await ana.page.close()


async def test_a_browser_whose_key_is_refused_goes_on_as_a_guest(phones):
    ana = await phones.new("Ana")
    await ana.page.add_init_script("localStorage['pistas.key'] ??= JSON.stringify('spoilt')")
    await create(ana, "Breadcrumbs")
    assert re.fullmatch(r'"[\w-]{43}"', await ana.page.evaluate("localStorage['pistas.key']"))

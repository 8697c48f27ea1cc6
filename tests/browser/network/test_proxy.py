"""Two real nodes behind the nginx that we ship: under /juegos/, with TLS, with and without the Upgrade headers."""

import io
import re
import ssl

import aiohttp
import pytest
import segno
from playwright.async_api import expect

from tests.browser.kit.phones import LAN_HOST, in_browser
from tests.browser.kit.steps import carry_on, create, join
from tests.kit.api import Api, play_out, refused
from tests.kit.nginx import nginx
from tests.kit.server import Server

pytestmark = in_browser


@pytest.fixture(scope="module")
def nodes(postgres, client):
    flags = ("--base-path", "/juegos/", "--trusted-proxies", "127.0.0.1", "--client", str(client))
    with postgres.database() as url, Server(url, *flags) as east, Server(url, *flags) as west:
        yield east, west


@pytest.mark.parametrize("upgrades", [True, False], ids=["sockets", "long polls"])
async def test_two_phones_play_a_whole_game(nodes, phones, upgrades):
    with nginx(*nodes, upgrades=upgrades) as (port, _):
        url, frames, asked = f"https://{LAN_HOST}:{port}/juegos/", [], []
        ana, ben = [await phones.new(name, url=url, ignore_https_errors=True) for name in ("Ana", "Ben")]
        for phone in (ana, ben):
            phone.expected += [] if upgrades else ["WebSocket connection"]
            phone.page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: frames.append(frame)))
            phone.page.on("request", lambda request: asked.append(request.url))
        code = await create(ana, "Indicios", "20")
        await expect(ana.page.locator(".qr").first).to_have_accessible_name(re.compile(re.escape(f"{url}t/{code}")))
        await join(ben, code)
        await ana.tap("Start")
        yellow_reads = "Yellow" in await ana.page.locator(".dice p").text_content()
        reader, guesser = (ana, ben) if yellow_reads else (ben, ana)
        await guesser.page.reload()
        # 9 to 1, then 10 all, 19 to 11, 20 all, and 29 to 21.
        for _ in range(5):
            await guesser.send(await reader.secret(), "Answer")
            await carry_on(reader, guesser)
            reader, guesser = guesser, reader
        await ben.is_told("win")
        assert bool(frames) == upgrades
        assert [each for each in asked if each.startswith("http") and not each.startswith(url)] == []
        for phone in (ana, ben):
            await phone.page.close()


async def test_a_program_gets_the_outside_address_and_plays_on_when_a_node_dies(nodes):
    with nginx(*nodes) as (port, certificate):
        async with Api(f"https://127.0.0.1:{port}/juegos") as api:
            await api.session.close()
            trusting = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=certificate))
            api.session = aiohttp.ClientSession(connector=trusting)
            players = await api.table("indicios", 2, goal=20)
            wanted = io.BytesIO()
            link = segno.make_qr(f"{api.url}/t/{players[0].code}", error="m")
            link.save(wanted, kind="svg", border=2, light="#fff", omitsize=True, xmldecl=False)
            assert await players[0].request("GET", "/qr.svg") == wanted.getvalue()
            made_up = {"X-Forwarded-Host": "elsewhere.example"}
            assert (await api.request("GET", "/server", headers=made_up))["url"] == f"{api.url}/"
            assert (await refused(api.request("GET", "/nothing"))).code == "not_found"
            nodes[0].kill()
            try:
                assert (await play_out(players))["winners"]
            finally:
                nodes[0].start()

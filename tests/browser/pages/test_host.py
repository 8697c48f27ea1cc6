"""The host's page."""

from aiohttp.test_utils import TestServer as Listening
from playwright.async_api import expect

from pistas.features.host.hosting import HOSTING
from pistas.features.host.routes import FEATURE as HOST
from pistas.features.server.routes import FEATURE as SERVER
from pistas.settings import Settings
from pistas.web.app import make_app
from pistas.web.networks import Network
from tests.browser.kit.phones import DESKTOP, in_browser
from tests.kit.api import Api
from tests.kit.app import app
from tests.kit.cloudflared import Cloudflared
from tests.kit.patience import once_true

pytestmark = in_browser


async def test_a_host_shares_a_table_and_stops_the_server(client, phones, tmp_path):
    cloudflared = Cloudflared(tmp_path / "bin")
    async with app(tmp_path, PISTAS_CLIENT=str(client)) as running:
        host = await phones.new(**DESKTOP | {"viewport": {"width": 1280, "height": 720}})
        await host.page.goto(running.page)
        await host.sees("No phone has got through yet")
        await host.audit("host")
        ana = await phones.of(await running.api.create())
        await ana.sees("works only on this network")
        await ana.audit("invite-nearby")

        await host.tap("Share")
        await host.sees("Sharing needs Cloudflare’s free program")
        cloudflared.install()
        await host.button("Share").dblclick()
        await host.sees("run-1.trycloudflare.com")
        await host.page.reload()
        await host.sees("passes through Cloudflare")
        await host.audit("host-shared")
        await ana.page.evaluate("dispatchEvent(new Event('focus'))")
        await ana.sees("run-1.trycloudflare.com/t/")
        await ana.sees_no("works only on this network")

        stranger = await phones.new(url=cloudflared.origin)
        await stranger.open()
        await expect(stranger.button("Join")).to_be_visible()
        await stranger.sees("only for joining")
        await stranger.sees_no("Create a table")
        await stranger.audit("home-by-the-link")

        await host.tap("Stop sharing")
        await once_true(lambda: not cloudflared.is_running())
        await host.sees_no("trycloudflare")
        await ana.page.close()
        await stranger.page.close()
        host.expected += ["net::ERR_"]
        await host.tap("Stop Pistas")
        await host.sheet.get_by_role("button", name="Stop Pistas").click()
        await host.is_told("Pistas has stopped")
        await once_true(lambda: running.process.poll() == 0)


async def test_a_host_on_two_networks_chooses_the_phones(client, still, phones, monkeypatch):
    found = [Network("eth0", "192.168.1.20", False), Network("wlan0", "10.0.0.23", False)]
    monkeypatch.setattr("pistas.web.address.networks", lambda: found)
    laptop = make_app(Settings(client=str(client)), still.runtime, [SERVER, HOST])
    async with Listening(laptop) as server, Api(f"http://127.0.0.1:{server.port}") as api:
        laptop[HOSTING].port = server.port
        host = await phones.new(url=api.url)
        await host.open(f"host#{laptop[HOSTING].key}")
        await host.sees(f"192.168.1.20:{server.port}")
        await host.choose("wlan0")
        await host.sees(f"10.0.0.23:{server.port}")
        await host.audit("host-networks")
        assert (await api.request("GET", "/server"))["url"] == f"http://10.0.0.23:{server.port}/"
        await host.page.close()

import socket
import subprocess
import sys

import aiohttp

from tests.kit.api import refused
from tests.kit.app import app, opened
from tests.kit.cloudflared import Cloudflared
from tests.kit.patience import once_true

NOT_THIS_MACHINE = (
    {"X-Forwarded-For": "127.0.0.1"},
    {"Forwarded": "for=127.0.0.1"},
    {"Cf-Connecting-Ip": "203.0.113.5"},
    {"Via": "1.1 proxy"},
    {"Host": "127.0.0.1.example.org"},
    {"Origin": "https://example.org"},
    {"Origin": "null"},
)


async def test_the_hosts_page_answers_only_its_own_machine_with_the_key(tmp_path):
    cloudflared = Cloudflared(tmp_path / "bin").install()
    async with app(tmp_path) as running:
        api, host = running.api, running.host
        for headers in (*NOT_THIS_MACHINE, {"Pistas-Host-Key": ""}, {"Pistas-Host-Key": "ñ"}):
            for method, body in (("GET", None), ("POST", {"share": True}), ("DELETE", None)):
                assert (await refused(host(method, body, **headers))).code == "not_found"
        for headers in NOT_THIS_MACHINE:
            assert (await api.session.get(running.page, headers=headers)).status == 404
        assert (await api.session.get(running.page)).status == 200
        assert (await refused(host("POST", {"address": "203.0.113.5"}))).code == "bad_request"
        state = await host()
        assert (state["sharing"], state["reached"], cloudflared.runs) == ("off", False, [])

        if sys.platform == "linux":
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=("127.0.0.2", 0))) as phone:
                await phone.get(api.url)
            assert (await host())["reached"]


async def test_a_second_start_opens_the_first_and_a_later_one_finds_the_games(tmp_path):
    async with app(tmp_path, PISTAS_PORT="") as first:
        ana = await first.api.create()
        subprocess.run(first.process.args, env=first.env, check=True, timeout=60)
        assert opened(tmp_path) == [first.page] * 2
        await first.host("DELETE")
        await once_true(lambda: first.process.poll() == 0)
    assert not next(tmp_path.rglob("host-page.txt")).stat().st_mode & 0o077
    with socket.create_server(("127.0.0.1", int(first.api.url.rpartition(":")[2]))):
        async with app(tmp_path, PISTAS_PORT="") as later:
            assert later.api.url != first.api.url
            assert (await ana.through(later.api).table())["players"][0]["name"] == "Ana"

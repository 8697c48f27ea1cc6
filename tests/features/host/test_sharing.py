"""`--share`, against a stand-in for cloudflared."""

import os
import subprocess
import sys

import pytest

from tests.kit.api import Api, browser, play_out, refused
from tests.kit.cloudflared import Cloudflared
from tests.kit.patience import once_true
from tests.kit.server import Server

DECK = {"name": "Mine", "lang": "en", "cards": [{"answer": "lighthouse"}]}


@pytest.fixture
def cloudflared(tmp_path):
    return Cloudflared(tmp_path / "bin")


async def shared_at(api, run):
    async def look():
        return (await api.request("GET", "/server"))["url"] == f"https://run-{run}.trycloudflare.com/"

    await once_true(look)


def visitor(address):
    """The headers that Cloudflare gives a visitor's request, who has made up the first hop."""
    forwarded = {"Cf-Connecting-Ip": address, "X-Forwarded-For": f"127.0.0.1,{address}", "X-Forwarded-Proto": "https"}
    return {"Host": "run-1.trycloudflare.com", **forwarded, **browser()}


async def test_friends_can_join_by_the_link_and_strangers_can_start_nothing(cloudflared, sqlite_file):
    env = cloudflared.install().env | {"PISTAS_RATE_LIMIT": "on", "TUNNEL_TOKEN": "for another service"}
    with Server(sqlite_file, "--share", env=env) as server:
        async with Api(server.url) as home:
            await shared_at(home, 1)
            (run,) = cloudflared.runs
            assert "TUNNEL_TOKEN" not in run["env"] and run["arguments"][1:3] == ["--config", os.devnull]
            async with Api(cloudflared.origin) as far:
                ana = await home.create("indicios", options={"goal": 20})
                ben = await far.join(ana.code, "Ben", headers=visitor("203.0.113.5"))
                ws, _ = await ben.socket(headers={"Origin": "https://run-1.trycloudflare.com", **ben.headers})
                await ana.move("start")
                assert (await play_out([ana, ben]))["winners"]
                await ws.close()

                info = await far.request("GET", "/server")
                assert [info[name] for name in ("shared", "joins_only", "local", "public_play")] == [1, 1, 0, 0]
                assert not (await home.request("GET", "/server"))["joins_only"]
                closed = "POST /tables,POST /quick-play,POST /decks,POST /decks/read,POST /decks/check,PUT /decks/x"
                closed += ",GET /tables,GET /leaderboard,POST /profiles,GET /daily/en,GET /host,DELETE /host"
                for method, path in map(str.split, closed.split(",")):
                    for api, headers in ((far, {}), (far, visitor("203.0.113.6")), (home, visitor("203.0.113.6"))):
                        assert (await refused(api.request(method, path, DECK, headers=headers))).code == "joins_only"
                assert (await far.session.get(f"{far.url}/host")).status == 404
                await far.request("DELETE", "/me/notifications", headers=browser())
                assert (await refused(far.request("PUT", "/me/notifications", {}))).code == "bad_request"

                guesser = visitor("203.0.113.7")
                tries = [(await refused(far.request("GET", "/tables/XXXXX", headers=guesser))).code for _ in range(150)]
                assert tries[0] == "no_such_table" and "too_fast" in tries
                assert await far.request("GET", f"/tables/{ana.code}", headers=visitor("203.0.113.8"))
        process = server.process
        process.terminate()
        said = process.stdout.read()
        assert "https://run-1.trycloudflare.com/" in said and "through Cloudflare" in said and "host#" not in said
        await once_true(lambda: not cloudflared.is_running())
        assert "QZXWK" not in server.log


async def test_a_tunnel_that_dies_comes_back_and_the_local_game_goes_on(cloudflared, sqlite_file):
    with Server(sqlite_file, "--share", env=cloudflared.install().env) as server:
        async with Api(server.url) as api:
            await shared_at(api, 1)
            players = await api.table()
            (cloudflared.folder / "offline").touch()
            cloudflared.crash()
            await once_true(lambda: "no such host" in server.log)
            info = await api.request("GET", "/server")
            assert (info["url"], info["local"], info["shared"]) == (f"{server.url}/", True, False)
            assert (await play_out(players, rounds=1))["phase"] == "reveal"
            (cloudflared.folder / "offline").unlink()
            await once_true(lambda: server.log.count('"shared"') == 2)
            await shared_at(api, len(cloudflared.runs))
        if sys.platform == "linux":
            server.kill()
            await once_true(lambda: not cloudflared.is_running())


def test_without_cloudflared_it_says_how_to_get_it(cloudflared, sqlite_file):
    command = [sys.executable, "-m", "pistas", "serve", "--share", "--host", "127.0.0.1", "--db", sqlite_file]
    done = subprocess.run(command, env=cloudflared.env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "needs cloudflared" in done.stderr and "To get it: " in done.stderr

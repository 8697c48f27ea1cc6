"""What can befall a lone server on SQLite. Each trial raises if a promise is broken, and gives its figures."""

import asyncio
import resource
import time
from email.utils import parsedate_to_datetime
from functools import partial
from random import Random

import aiohttp

from bench.chaos.audit import audit
from bench.chaos.crowd import crowd_at
from bench.chaos.forked import Forked
from pistas.runtime.clock import BEAT_MS
from tests.kit.api import Api, refused
from tests.kit.patience import eventually
from tests.kit.server import Server

FAKETIME = "/usr/$LIB/faketime/libfaketimeMT.so.1"
"""The loader fills in `$LIB`."""


async def kills(folder, seed, times, tables):
    """One in four does not wait for play to resume, so it may fall while the server starts or gives clocks back."""
    random, gained = Random(seed), []
    with Forked(folder / "kills.db") as server:
        async with crowd_at([server], seed, tables, think_s=0.02) as crowd, Api(server.url) as api:
            idler, _ = await api.table("indicios", 2, clock=3600)
            deadline, killed_at = (await idler.table())["deadline"], None
            for number in range(times):
                await asyncio.sleep(random.uniform(0, 0.25))
                server.kill()
                killed_at = killed_at or time.time_ns() // 1_000_000
                await asyncio.to_thread(server.start)
                if number % 4 == 1 and number + 1 < times:
                    continue
                asked_at = time.time_ns() // 1_000_000
                update = await crowd.keep_trying(lambda _: idler.look())
                given_back = update["table"]["deadline"] - deadline
                assert given_back >= asked_at - killed_at, f"{given_back} ms given back of {asked_at - killed_at}"
                gained.append((given_back - (update["now"] - killed_at)) / 1000)
                deadline, killed_at = update["table"]["deadline"], None
                await crowd.playing(among=any)
    return {"SIGKILLs": times, "seconds gained by a running clock": gained, **await audit(server.db, crowd)}


async def full_disk(folder, seed, times, tables):
    """The system refuses the server any write past the first few kilobytes of a file."""
    resumed = []
    with Server(folder / "full.db") as server:
        async with crowd_at([server], seed, tables) as crowd, Api(server.url) as api:
            roomy = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
            for number in range(1, times + 1):
                resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, roomy[1]))
                await is_down(api)
                refusal = await refused(api.create())
                assert (refusal.status, refusal.code, refusal.headers["Retry-After"]) == (503, "unavailable", "1")
                resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, roomy)
                resumed.append(await crowd.playing())
                await eventually(lambda number=number: server.log.count('"event": "up"') == number)
        assert server.log.count('"event": "down"') == times, server.log
    return {"seconds until every table plays again": resumed, **await audit(server.db, crowd)}


async def sigterm(folder, seed, times, tables):
    """With a socket, a long poll and half a request held open beside the crowd."""
    took, resumed = [], []
    with Server(folder / "stopped.db") as server:
        async with crowd_at([server], seed, tables) as crowd:
            for _ in range(times):
                async with Api(server.url) as api:
                    ana = await api.create()
                    poll = asyncio.create_task(ana.look("?after=999"))
                    _, half = await asyncio.open_connection("127.0.0.1", server.port)
                    half.write(b"POST /api/v1/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
                    ws, _ = await ana.socket()
                    await crowd.playing()
                    began = time.monotonic()
                    assert await asyncio.to_thread(server.stop) == 0
                    took.append(time.monotonic() - began)
                    while (last := await ws.receive()).type is aiohttp.WSMsgType.TEXT:
                        pass
                    assert last.data == aiohttp.WSCloseCode.SERVICE_RESTART, last
                    assert (await poll)["table"]["phase"] == "lobby"
                    half.close()
                began = time.monotonic()
                await asyncio.to_thread(server.start)
                resumed.append(await crowd.playing(began))
    figures = {"seconds to exit": took, "seconds from a cold start until every table plays": resumed}
    return figures | await audit(server.db, crowd)


async def clock_jumps(folder, seed, times, tables):
    """The server's wall clock is set hours ahead or behind and then right again, by libfaketime, with kills between."""
    random, offset, drift, resumed = Random(seed), folder / "offset", [], []

    def set_clock(hours):
        (folder / "next").write_text(f"{hours * 3600:+}")
        (folder / "next").replace(offset)

    set_clock(0)
    faked = {
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_CACHE_DURATION": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    }
    # Its workaround for an old glibc makes every thread that waits for the GIL spin.
    faked["FAKETIME_FORCE_MONOTONIC_FIX"] = "0"
    with Server(folder / "jumps.db", env={"LD_PRELOAD": FAKETIME, **faked}) as server:
        async with crowd_at([server], seed, tables) as crowd, Api(server.url) as api:
            idler, _ = await api.table("indicios", 2, clock=3600)
            for hours in [hours for _ in range(times) for hours in (2, 0, -2, 0)]:
                before, began = await _seconds_left(crowd, idler), time.monotonic()
                set_clock(hours)
                await eventually(partial(_is_off_by, api, hours))
                await asyncio.sleep(BEAT_MS / 1000)
                drift.append(before - await _seconds_left(crowd, idler) - (time.monotonic() - began))
                assert abs(drift[-1]) < 60, f"a jump moved a running clock by {drift[-1]:.0f} s"
                if random.random() < 0.25:
                    server.kill()
                    await asyncio.to_thread(server.start)
                resumed.append(await crowd.playing())
    figures = await audit(server.db, crowd)
    assert not figures["of those, ended by their deadline"], "a jump burnt a card"
    return {"seconds lost by a running clock": drift, "seconds until every table plays": resumed, **figures}


async def _is_off_by(api, hours):
    async with api.session.get(f"{api.url}/healthz") as health:
        return round((parsedate_to_datetime(health.headers["Date"]).timestamp() - time.time()) / 3600) == hours


async def _seconds_left(crowd, player):
    update = await crowd.keep_trying(lambda _: player.look())
    return (update["table"]["deadline"] - update["now"]) / 1000


async def is_down(api):
    async def down():
        async with api.session.get(f"{api.url}/healthz") as health:
            return health.status == 503

    await eventually(down)

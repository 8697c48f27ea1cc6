"""Clients that stop reading, or flood, beside people who play. Rate limits are on."""

import asyncio
import json
import socket
from contextlib import suppress
from statistics import quantiles

from bench.chaos.audit import audit
from bench.chaos.crowd import crowd_at
from tests.kit.api import Api
from tests.kit.server import Server

FLOODS = {
    "junk": b"{" * 100,
    "empty frames": b"",
    "moves": json.dumps({"id": "again", "type": "react", "emoji": "😂"}).encode(),
}
MOST_FLOOD_BYTES = 20_000_000


def frame(payload, opcode=0x81):
    """Masked with zeros, which leaves it as it is."""
    return bytes([opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


async def deaf_socket(port, code, token):
    """A socket that says hello and never reads a byte."""
    loop, line = asyncio.get_running_loop(), socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.setblocking(False)
    await loop.sock_connect(line, ("127.0.0.1", port))
    handshake = (
        f"GET /api/v1/tables/{code}/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
    )
    await loop.sock_sendall(line, handshake.encode())
    assert (await loop.sock_recv(line, 12)).endswith(b"101")
    await loop.sock_sendall(line, frame(json.dumps({"token": token}).encode()))
    return line


async def flood(port, player, one):
    with await deaf_socket(port, player.code, player.token) as line, suppress(ConnectionError):
        burst = one * (50_000 // len(one))
        for _ in range(MOST_FLOOD_BYTES // len(burst)):
            await asyncio.get_running_loop().sock_sendall(line, burst)
            await asyncio.sleep(0)


async def rude_clients(folder, seed, times, tables):
    """Quiet spells and rude ones take turns, so that both meet the same noise from the rest of the machine."""
    spells = {"alone": [], "beside 4 floods and a deaf socket at each table": []}
    with Server(folder / "rude.db", env={"PISTAS_RATE_LIMIT": "on"}) as server:
        async with crowd_at([server], seed, tables, think_s=0.1, chats=False) as crowd, Api(server.url) as api:
            # The first guess waits for the dictionary.
            await _spell(crowd)
            await _spell(crowd)
            for _ in range(times):
                quiet, rude = spells.values()
                quiet += await _spell(crowd)
                lout = await api.create()
                frames = [*map(frame, FLOODS.values()), frame(b"ping", opcode=0x89)]
                floods = [asyncio.create_task(flood(server.port, lout, one)) for one in frames]
                codes = list(dict.fromkeys(code for code, _ in reversed(crowd.shown)))[:tables]
                deaf = [await deaf_socket(server.port, code, None) for code in codes]
                rude += await _spell(crowd)
                for line in deaf:
                    line.close()
                for task in floods:
                    task.cancel()
                    with suppress(asyncio.CancelledError):
                        await task
    figures = {}
    for name, latencies in spells.items():
        cuts = quantiles(latencies, n=100, method="inclusive")
        figures[f"ms to acknowledge, {name}"] = f"median {cuts[49] * 1000:.1f}, 99th percentile {cuts[98] * 1000:.0f}"
    return figures | await audit(server.db, crowd)


async def _spell(crowd):
    crowd.latencies.clear()
    await asyncio.sleep(1)
    await crowd.playing()
    return list(crowd.latencies)

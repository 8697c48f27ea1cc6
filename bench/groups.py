"""What the console of 120 pupils costs the server, beside their tables: `python -m bench.groups [--postgres]`.

A real server on loopback is sent each minute's traffic with the waits left out. In a minute, each of 15 tables plays
one card (a clue, seven guesses and eight Continues) and the console asks 30 times. Every page pings its quiet socket
26 times. It fails if the console costs more than three tables.
"""

import argparse
import asyncio
import itertools
import json
import sys
import tempfile
from collections.abc import Awaitable, Iterable
from contextlib import ExitStack
from typing import Any

import psutil
from aiohttp import ClientWebSocketResponse

from tests.kit.api import Api, Player, until
from tests.kit.groups import gather, seated
from tests.kit.patience import eventually
from tests.kit.postgres import Postgres
from tests.kit.server import Server

PUPILS, MINUTES, MOST_TABLES = 120, 7, 3
POLLS, PINGS = 30, 26

_ids = itertools.count()


async def open_socket(player: Player) -> ClientWebSocketResponse:
    socket: ClientWebSocketResponse = await player.api.session.ws_connect(
        f"{player.api.url}/api/v1/tables/{player.code}/socket"
    )
    await socket.send_json({"token": player.token, "patches": True})
    return socket


async def ping(socket: ClientWebSocketResponse) -> None:
    for _ in range(PINGS):
        await socket.send_str('{"ping":true}')
        await until(socket, lambda frame: "pong" in frame)


async def play_card(view: dict[str, Any], secret: str, sockets: dict[str, ClientWebSocketResponse]) -> None:
    prompt = view["prompt"]

    async def move(player: str, kind: str, **fields: str) -> None:
        nonlocal prompt
        await sockets[player].send_json({"id": f"b{next(_ids)}", "type": kind, "prompt": prompt, **fields})
        while "ack" not in (frame := await sockets[player].receive_json(timeout=20)):
            assert "error" not in frame, frame
            prompt = (frame.get("changed") or frame.get("table") or {}).get("prompt", prompt)

    await move(view["cluegiver"], "clue", text="qzx")
    for player in sockets.keys() - {view["cluegiver"]}:
        await move(player, "guess", text=secret)
    for player in sockets:
        await move(player, "continue")


async def measure(server: Server) -> dict[str, float]:
    process, spent = psutil.Process(server.process.pid), {"moves": 0.0, "pings": 0.0, "console": 0.0}

    async def timed(name: str, work: Iterable[Awaitable[None]]) -> None:
        before = sum(process.cpu_times()[:2])
        await asyncio.gather(*work)
        spent[name] += sum(process.cpu_times()[:2]) - before

    async def watch() -> None:
        for _ in range(POLLS):
            assert len((await teacher.request("GET", "/overview"))["tables"]) == len(tables)
        await ping(console)

    async def begun() -> bool:
        return all(table["phase"] == "clue" for table in (await teacher.request("GET", "/overview"))["tables"])

    async with Api(server.url) as api:
        teacher, pupils = await gather(api, PUPILS, "class", clock=3600)
        await teacher.move("split")
        tables, console = await seated(teacher, pupils), await open_socket(teacher)
        sockets = [{pupil.id: await open_socket(pupil) for pupil in table} for table in tables]
        await eventually(begun)
        for minute in range(MINUTES + 1):
            cards = []
            for table, own in zip(tables, sockets, strict=True):
                view = await table[0].table()
                cluegiver = next(pupil for pupil in table if pupil.id == view["cluegiver"])
                cards.append(play_card(view, (await cluegiver.you())["secret"], own))
            await timed("console", [watch()])
            await timed("pings", (ping(socket) for own in sockets for socket in own.values()))
            await timed("moves", cards)
            if minute == 0:
                spent = dict.fromkeys(spent, 0.0)
    moves, pings = (1000 * spent[name] / MINUTES / len(tables) for name in ("moves", "pings"))
    watching = 1000 * spent["console"] / MINUTES
    return {
        "console_ms": watching,
        "table_ms": moves + pings,
        "its_moves_ms": moves,
        "tables": watching / (moves + pings),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    postgres = parser.parse_args().postgres
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        db = stack.enter_context(stack.enter_context(Postgres()).database()) if postgres else f"{folder}/groups.db"
        figures = asyncio.run(measure(stack.enter_context(Server(db))))
    print("The server's CPU for a minute of the console and of one table, and the first as so many tables:")
    print(json.dumps({name: round(figure, 1) for name, figure in figures.items()}))
    return int(figures["tables"] > MOST_TABLES)


if __name__ == "__main__":
    sys.exit(main())

"""Players who keep playing Indicios through anything, and remember all that they were told."""

import asyncio
import itertools
import json
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from random import Random

import aiohttp

from pistas.refusal import REASONS
from pistas.table.state import GRACE_MS
from tests.kit.api import Api, Refused
from tests.kit.patience import eventually

LOST = (aiohttp.ClientError, OSError, TimeoutError)
RETRY_S = 0.1
LONGEST_S = 7200
"""No table is opened after this, whatever becomes of the run."""


class Crowd:
    def __init__(self, apis, seed, think_s, chats):
        self.apis, self.random, self.think_s, self.chats = apis, Random(seed), think_s, chats
        self.ids = (f"{seed}-{n}" for n in itertools.count())
        self.acknowledged, self.refused = {}, {}
        """Each move, by its table's code, its seat and its id."""
        self.shown = defaultdict(set)
        """What was shown at each (code, seq)."""
        self.counts = Counter()
        self.latencies = []
        self.progress = {}
        """For each of the crowd's tables, when the latest acknowledged try at a move was sent."""
        self.tasks = []

    async def playing(self, since=None, *, among=all):
        """Waits until every table has had a move acknowledged that was sent from now on. Gives the seconds."""
        since = since or time.monotonic()

        def resumed():
            for task in self.tasks:
                if task.done():
                    task.result()
            return among(sent >= since for sent in self.progress.values())

        await eventually(resumed)
        return time.monotonic() - since

    async def keep_trying(self, request):
        """Sends a request to any node until one answers it."""
        while True:
            try:
                return await request(self.random.choice(self.apis))
            except Refused as refusal:
                if refusal.status != 503:
                    raise
                self.counts["503"] += 1
            except LOST:
                pass
            await asyncio.sleep(RETRY_S)

    async def host(self, place, racing):
        """One game after another. At a racing table the only guess of each card is aimed at the deadline."""
        end = time.monotonic() + LONGEST_S
        while time.monotonic() < end:
            seats = await self._open({"goal": 60, "clock": 1 if racing else 60})
            secrets = {}
            async with asyncio.TaskGroup() as group:
                for number, seat in enumerate(seats):
                    group.create_task(Phone(self, place, seat, secrets, racing, by_socket=number > 0).play())
            self.counts["games"] += 1

    async def _open(self, options):
        retry = next(self.ids)
        host = await self.keep_trying(lambda api: api.create("indicios", options=options, id=retry))
        guests = [
            await self.keep_trying(lambda api, name=name: api.join(host.code, name, id=retry))
            for name in ("Ben", "Cai")
        ]
        return [host, *guests]


class Phone:
    def __init__(self, crowd, place, seat, secrets, racing, by_socket):
        self.crowd, self.place, self.seat, self.secrets = crowd, place, seat, secrets
        self.racing, self.by_socket = racing, by_socket
        self.ws = self.update = None

    async def play(self):
        crowd = self.crowd
        await self.look()
        try:
            while self.update["table"]["phase"] != "over":
                move = {"id": next(crowd.ids), **await self.choose()}
                if move["type"] == "chat" and not crowd.chats:
                    await self.look()
                    continue
                if move["type"] == "chat":
                    move["text"] = move["id"]
                if await self.make(move) and crowd.random.random() < 0.1:
                    crowd.counts["sent again"] += 1
                    assert await self.make(move), f"{move} was acknowledged, and then refused"
        finally:
            await self.hang_up()

    async def look(self):
        self.see(await self.crowd.keep_trying(lambda api: self.seat.through(api).look()))

    async def choose(self):
        """Chat is always allowed, so only its id keeps a line that is sent again from being said twice."""
        random = self.crowd.random
        await asyncio.sleep(random.uniform(0, 2 * self.crowd.think_s))
        table, can = self.update["table"], self.update["you"]["can"]
        secret, move = self.secrets.get(table["round"]), {"prompt": table["prompt"], "type": "chat"}
        if "guess" in can and self.racing and secret:
            await asyncio.sleep(min((table["deadline"] + GRACE_MS + random.uniform(-25, 10)) / 1000 - time.time(), 3))
            return move | {"type": "guess", "text": secret}
        if "guess" in can and not self.racing:
            text = secret if secret and random.random() < 0.6 else f"qz{random.random()}"
            return move | random.choice([{"type": "guess", "text": text}, {"type": "next_clue"}, {}])
        return move | next(({"type": kind} for kind in ("start", "continue") if kind in can), {})

    async def make(self, move):
        crowd, key = self.crowd, (self.seat.code, self.seat.id, move["id"])
        tries = []

        async def send(api):
            tries.append(time.monotonic())
            async with asyncio.timeout(15):
                if self.by_socket:
                    await self.send_on_socket(api, move)
                else:
                    self.see(await self.seat.through(api).request("POST", "/moves", move))

        try:
            await crowd.keep_trying(send)
        except Refused as refusal:
            assert refusal.status == 409, refusal
            crowd.refused[key] = move
            await self.look()
        else:
            crowd.acknowledged[key] = move
            crowd.progress[self.place] = max(crowd.progress[self.place], tries[-1])
            crowd.latencies.append(time.monotonic() - tries[0])
        crowd.counts["sent again"] += len(tries) > 1
        if self.racing and move["type"] == "guess":
            crowd.counts["races"] += 1
            crowd.counts["races won"] += key in crowd.acknowledged
        return key in crowd.acknowledged and key not in crowd.refused

    async def send_on_socket(self, api, move):
        try:
            if self.ws is None:
                self.ws = await api.session.ws_connect(f"{api.url}/api/v1/tables/{self.seat.code}/socket")
                await self.ws.send_json({"token": self.seat.token})
            await self.ws.send_json(move)
            while (frame := await self.receive()).get("ack") != move["id"]:
                if error := frame.get("error"):
                    raise Refused(REASONS[error["code"]][0], error, {})
                if "seq" in frame:
                    self.see(frame)
        except (*LOST, asyncio.CancelledError):
            await self.hang_up()
            raise

    async def receive(self):
        frame = await self.ws.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError
        return json.loads(frame.data)

    async def hang_up(self):
        ws, self.ws = self.ws, None
        if ws:
            with suppress(*LOST):
                await asyncio.wait_for(ws.close(), 0.2)

    def see(self, update):
        table = update["table"]
        self.crowd.shown[self.seat.code, update["seq"]].add(gist(table["prompt"], table["scores"]))
        if secret := update["you"]["secret"]:
            self.secrets[table["round"]] = secret
        if self.update is None or update["seq"] >= self.update["seq"]:
            self.update = update


def gist(prompt, scores):
    return prompt, scores.get("yellow", 0), scores.get("blue", 0)


@asynccontextmanager
async def crowd_at(servers, seed, tables, *, racing=0, think_s=0.05, chats=True):
    """So many tables of three, one player of each on plain HTTP, all of them in play on entry."""
    apis = [Api(server.url) for server in servers]
    crowd = Crowd(apis, seed, think_s, chats)
    crowd.progress = dict.fromkeys(range(tables + racing), 0)
    crowd.tasks = [asyncio.create_task(crowd.host(place, place >= tables)) for place in crowd.progress]
    try:
        await crowd.playing()
        yield crowd
        await crowd.playing()
    finally:
        for task in crowd.tasks:
            task.cancel()
        await asyncio.wait(crowd.tasks)
        for api in apis:
            await api.session.close()

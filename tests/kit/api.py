"""Players who use the HTTP contract and nothing else."""

import itertools
import json
import secrets

import aiohttp

from tests.kit import oracle

NAMES = ("Ana", "Ben", "Cai", "Dan", "Eva", "Fer", "Gus", "Ida")
_ids = itertools.count()


class Refused(Exception):
    def __init__(self, status, error, headers):
        super().__init__(f"{status} {error['code']}: {error['message']}")
        self.status, self.code, self.message, self.headers = status, error["code"], error["message"], headers


async def refused(call):
    """The refusal that a request must get."""
    try:
        answer = await call
    except Refused as refusal:
        return refusal
    raise AssertionError(f"not refused: {answer}")


def browser():
    """The headers of a browser that has never been here."""
    return {"Pistas-Key": secrets.token_urlsafe(24)}


class Api:
    def __init__(self, url):
        self.url = url
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.session.close()

    async def request(self, method, path, body=None, *, token=None, headers=None, data=None):
        """The answer, parsed if it is JSON. A refusal is raised."""
        headers = {**(headers or {}), **({"Authorization": f"Bearer {token}"} if token else {})}
        async with self.session.request(method, f"{self.url}/api/v1{path}", json=body, data=data, headers=headers) as r:
            content = await r.read()
            if r.status >= 400:
                assert r.status < 500 or r.status == 503, content
                raise Refused(r.status, json.loads(content)["error"], r.headers)
            return json.loads(content) if r.content_type == "application/json" else content

    async def create(self, game="breadcrumbs", name="Ana", *, lang="en", headers=None, **more):
        body = {"game": game, "lang": lang, "name": name, **more}
        return Player(self, await self.request("POST", "/tables", body, headers=headers), headers)

    async def join(self, code, name, *, headers=None, **more):
        body = {"name": name, **more}
        return Player(self, await self.request("POST", f"/tables/{code}/players", body, headers=headers), headers)

    async def quick_play(self, game, name, *, lang="en", headers=None):
        body = {"game": game, "lang": lang, "name": name}
        return Player(self, await self.request("POST", "/quick-play", body, headers=headers), headers)

    async def table(self, game="breadcrumbs", players=3, *, lang="en", start=True, **options):
        """Its players, the host first."""
        host = await self.create(game, lang=lang, options=options)
        names = [*NAMES, *(f"Pupil {n}" for n in range(players))][1:players]
        seated = [host, *[await self.join(host.code, name) for name in names]]
        if start:
            await host.move("start")
        return seated


class Player:
    def __init__(self, api, ticket, headers=None):
        self.api, self.headers = api, headers
        self.code, self.id, self.token = ticket["code"], ticket["player"], ticket["token"]

    def through(self, api):
        """The same seat, on another node."""
        return Player(api, {"code": self.code, "player": self.id, "token": self.token}, self.headers)

    async def request(self, method, path="", body=None):
        return await self.api.request(
            method, f"/tables/{self.code}{path}", body, token=self.token, headers=self.headers
        )

    async def look(self, query=""):
        return await self.request("GET", query)

    async def table(self):
        return (await self.look())["table"]

    async def you(self):
        return (await self.look())["you"]

    async def move(self, kind, /, **fields):
        if "prompt" not in fields:
            fields["prompt"] = (await self.table())["prompt"]
        return await self.request("POST", "/moves", {"id": f"m{next(_ids)}", "type": kind, **fields})

    async def socket(self, **options):
        """An open socket, and its first update."""
        ws = await self.api.session.ws_connect(f"{self.api.url}/api/v1/tables/{self.code}/socket", **options)
        await ws.send_json({"token": self.token})
        return ws, await ws.receive_json(timeout=20)


def screen(player):
    """Someone who watches this player's table with no seat."""
    return Player(player.api, {"code": player.code, "player": None, "token": None})


async def until(ws, wanted):
    """The next frame that is wanted."""
    while not wanted(frame := await ws.receive_json(timeout=20)):
        pass
    return frame


async def secret_of(players):
    return next(secret for secret in [(await player.you())["secret"] for player in players] if secret)


async def play_out(players, *, rounds=None):
    """Plays either game well, from wherever it stands, to its end or for so many reveals. Gives the last table."""
    by_id, reveals = {player.id: player for player in players}, set()
    while (table := await players[0].table())["phase"] != "over":
        if table["phase"] == "reveal":
            reveals.add(table["round"])
            if len(reveals) == rounds:
                return table
            await by_id[table["awaited"][0]].move("continue", prompt=table["prompt"])
        elif table["phase"] == "clue":
            await by_id[table["cluegiver"]].move("clue", text=f"qz{next(_ids)}x", prompt=table["prompt"])
        else:
            player = by_id[table["awaited"][0]]
            if "open_card" in (await player.you())["can"]:
                await player.move("open_card")
            else:
                await player.move("guess", text=await _answer(table, players), prompt=table["prompt"])
    return table


async def _answer(table, players):
    if table["game"] == "indicios" and table["options"]["public"]:
        return await oracle.last_dealt(table["code"])
    return await secret_of(players)

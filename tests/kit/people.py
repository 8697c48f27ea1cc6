"""Browsers that keep their key, and the games that give them a record."""

from tests.kit.api import NAMES, browser, play_out

PASSWORD = "correct horse"


class Person:
    """One browser. It starts as a guest, and takes a session's key when it signs up or in."""

    def __init__(self, api, name="Ana", address=None):
        """An `address` counts on a node that trusts loopback as its proxy."""
        self.api, self.name = api, name
        self.headers = browser() | ({"X-Forwarded-For": address} if address else {})

    async def call(self, method, path, body=None):
        return await self.api.request(method, path, body, headers=self.headers)

    async def get(self, path):
        return await self.call("GET", path)

    async def enter(self, path, **body):
        answer = await self.call("POST", path, {"name": self.name, "password": PASSWORD, **body})
        self.headers["Pistas-Key"] = answer["key"]
        self.recovery_code = answer["recovery_code"]
        return self

    async def sign_up(self, **body):
        return await self.enter("/profiles", **body)

    async def sign_in(self, **body):
        return await self.enter("/sessions", **body)

    async def create(self, game="breadcrumbs", **options):
        return await self.api.create(game, self.name, headers=self.headers, options=options)

    async def join(self, code, name=None):
        return await self.api.join(code, name or self.name, headers=self.headers)

    async def history(self):
        return (await self.get("/me/history"))["games"]

    async def stats(self, game="breadcrumbs"):
        return next(entry for entry in (await self.get("/me/stats"))["games"] if entry["game"] == game)


def people(api, count=3):
    return [Person(api, name) for name in NAMES[:count]]


async def seated(company, game="breadcrumbs", *, start=True, **options):
    """Their seats at a new table, the host's first. Indicios is played to 20."""
    host = await company[0].create(game, **({"goal": 20} if game == "indicios" else {}) | options)
    seats = [host, *[await person.join(host.code) for person in company[1:]]]
    if start:
        await host.move("start")
    return seats


async def played(company, game="indicios", **options):
    """The last view of a whole game."""
    return await play_out(await seated(company, game, **options))

"""Those who follow a table, and the bytes that each is sent. Only views are ever encoded."""

import asyncio
from typing import Protocol

from pistas.games.game import You
from pistas.table import view
from pistas.table.abilities import Abilities
from pistas.table.codec import encode
from pistas.table.scene import Scene
from pistas.table.state import Table


class Watcher(Protocol):
    """An open socket. One with no seat is a spectator or a screen."""

    seat: str | None
    token: str | None
    """The token's digest."""

    def send(self, message: bytes) -> None: ...
    def ping(self) -> None: ...
    def dismiss(self, code: str) -> None: ...


class Picture:
    """A table at one moment: the public part is encoded once, and each seat's part is added to it."""

    __slots__ = ("_can", "_head", "_private", "_shared", "_table")

    def __init__(self, table: Table, scene: Scene, seq: int, now: int) -> None:
        common, game = view.public(table, scene)
        self._table = table
        self._can = Abilities(table, scene).of
        self._private = table.game.private
        self._shared = scene.company(table).shared
        self._head = b'{"seq":%d,"now":%d,"table":%b,%b,"you":' % (seq, now, encode(common)[:-1], encode(game)[1:])

    def update(self, device: str | None, tail: bytes = b"}") -> bytes:
        table = self._table
        if device is None:
            you = b"null"
        elif device in table.former:
            you = b'%b,"gone":%b' % (encode(You(device, (), None, None)), encode(table.former[device].how))
        else:
            you = encode(self._private(table.play, device, self._can(table.players[device])))
            if self._shared:
                you += self._others(device)
        return b"".join((self._head, you, tail))

    def _others(self, device: str) -> bytes:
        others = [
            self._private(self._table.play, seat.id, self._can(seat)) for seat in self._shared if seat.via == device
        ]
        return b',"others":' + encode(others) if others else b""


class Audience:
    __slots__ = ("_news", "watchers")

    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._news: asyncio.Event | None = None

    def show(self, picture: Picture) -> None:
        for watcher in self.watchers:
            watcher.send(picture.update(watcher.seat))

    async def news(self) -> None:
        """For a long poll."""
        self._news = self._news or asyncio.Event()
        await self._news.wait()

    def wake_polls(self) -> None:
        if self._news:
            self._news.set()
            self._news = None

"""Those who follow a table."""

import asyncio
from typing import Protocol

from pistas.table.picture import Picture


class Watcher(Protocol):
    """An open socket. One with no seat is a spectator or a screen."""

    seat: str | None
    token: str | None
    """The token's digest."""

    def show(self, head: bytes, own: bytes) -> None: ...
    def ping(self) -> None: ...
    def dismiss(self, code: str) -> None: ...


class Audience:
    __slots__ = ("_news", "watchers")

    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._news: asyncio.Event | None = None

    def show(self, picture: Picture, seq: int, now: int) -> None:
        head, own = picture.head(seq, now), picture.own
        for watcher in self.watchers:
            watcher.show(head, own[watcher.seat])

    async def news(self) -> None:
        """For a long poll."""
        self._news = self._news or asyncio.Event()
        await self._news.wait()

    def wake_polls(self) -> None:
        if self._news:
            self._news.set()
            self._news = None

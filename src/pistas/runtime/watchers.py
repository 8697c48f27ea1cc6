"""Those who follow a table, by socket or by long poll."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Protocol

from pistas.table.views.updates import Updates


class Watcher(Protocol):
    """An open socket. One with no seat is a spectator or a screen."""

    seat: str | None
    token: str | None
    """The token's digest."""

    def send(self, message: bytes) -> None: ...
    def ping(self) -> None: ...
    def dismiss(self, code: str) -> None: ...


class Watchers:
    __slots__ = ("_ending", "_news", "_sockets")

    def __init__(self) -> None:
        self._sockets: list[Watcher] = []
        self._news: asyncio.Event | None = None
        self._ending = False

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self._sockets)

    def __len__(self) -> int:
        return len(self._sockets)

    def add(self, watcher: Watcher) -> None:
        self._sockets.append(watcher)

    def discard(self, watcher: Watcher) -> None:
        with suppress(ValueError):
            self._sockets.remove(watcher)

    def dismiss(self, code: str, which: Callable[[Watcher], bool] = lambda _: True) -> None:
        for watcher in list(filter(which, self._sockets)):
            watcher.dismiss(code)

    def show(self, updates: Callable[[], Updates], seq: int, now: int) -> None:
        if self._sockets:
            update_of = updates().of
            for watcher in self._sockets:
                watcher.send(update_of(watcher.seat, seq, now))
        self._wake_polls()

    async def poll(self, has_news: Callable[[], bool], seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not (has_news() or self._ending):
                    self._news = self._news or asyncio.Event()
                    await self._news.wait()

    def end_polls(self) -> None:
        self._ending = True
        self._wake_polls()

    def _wake_polls(self) -> None:
        if self._news:
            self._news.set()
            self._news = None

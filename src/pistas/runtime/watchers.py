"""Those who follow a table, by socket or by long poll."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Protocol

from pistas.table.views.patches import Patches, Shown

CROWD = 16
UPDATES_A_SECOND = 200
"""To all of a crowd's sockets together. Without a pace, n people who each move once would cost n² updates."""
LONGEST_REST_S = 1


class Watcher(Protocol):
    """An open socket. One with no seat is a spectator or a screen."""

    seat: str | None
    token: str | None
    """The token's digest."""
    shown: Shown | None
    """None for one that takes only whole updates."""

    def send(self, message: bytes) -> None: ...
    def ping(self) -> None: ...
    def dismiss(self, code: str) -> None: ...
    def ask_for_a_sign_of_life(self) -> None:
        """Drops the socket if it gives none within a few seconds."""


class Watchers:
    __slots__ = ("_ending", "_held", "_news", "_polls", "_resting", "_sockets")

    def __init__(self) -> None:
        self._sockets: list[Watcher] = []
        self._news: asyncio.Event | None = None
        self._polls = 0
        self._ending = False
        self._resting = False
        self._held: Callable[[], Patches] | None = None
        """The latest update, if the crowd has yet to be sent it."""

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
            self.catch_up(watcher)
            watcher.dismiss(code)

    def show(self, moment: Callable[[], Patches]) -> None:
        if self._resting:
            self._held = moment
            return
        if self._sockets:
            next_for = moment().next_for
            for watcher in self._sockets:
                watcher.send(next_for(watcher.seat, watcher.shown))
        if self._polls:
            self._wake_polls()
        if (size := len(self._sockets) + self._polls) > CROWD:
            self._resting = True
            asyncio.get_running_loop().call_later(min(size / UPDATES_A_SECOND, LONGEST_REST_S), self._send_held)

    def catch_up(self, watcher: Watcher) -> None:
        if self._held:
            watcher.send(self._held().next_for(watcher.seat, watcher.shown))

    async def poll(self, has_news: Callable[[], bool], seconds: float) -> None:
        self._polls += 1
        try:
            async with asyncio.timeout(seconds):
                while not (has_news() or self._ending):
                    self._news = self._news or asyncio.Event()
                    await self._news.wait()
        except TimeoutError:
            pass
        finally:
            self._polls -= 1

    def end_polls(self) -> None:
        self._ending = True
        self._wake_polls()

    def _send_held(self) -> None:
        held, self._held, self._resting = self._held, None, False
        if held:
            self.show(held)

    def _wake_polls(self) -> None:
        if self._news:
            self._news.set()
            self._news = None

"""The event loop that the server runs on."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from importlib.util import find_spec
from typing import Any

_RETRY_S = 0.02


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
                return asyncio.ensure_future(keep_accepting(super().accept, listener))

        return asyncio.ProactorEventLoop(Proactor())
    if find_spec("uvloop") is None:
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def keep_accepting(accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket) -> Any:
    """On Windows, asyncio closes the listener for good when one accept fails, as when a phone drops off the Wi-Fi."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_RETRY_S)

"""The open WebSockets, and what is on its way down them."""

import asyncio
import sys

from aiohttp import WSCloseCode, WSMsgType, web

from pistas.refusal import Refusal
from pistas.table.views.patches import Shown
from pistas.web import limits
from pistas.web.messages import failure

PING_AFTER_S = 25
DROP_AFTER_S = 40
ANSWER_WITHIN_S = 4

_TEXT, _CLOSE = WSMsgType.TEXT, WSMsgType.CLOSE


def new_socket() -> web.WebSocketResponse:
    """With no writer's limit, sending never waits for the reader. `Connections` drops one that falls behind."""
    return web.WebSocketResponse(
        compress=False, max_msg_size=limits.BODY_BYTES, autoping=False, timeout=1, writer_limit=sys.maxsize
    )


class Connections(set["Connection"]):
    """What one turn of the event loop sends goes out together after it.

    That keeps the kernel's work from driving the rules out of the processor's caches between one move and the next.
    """

    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[tuple[Connection, bytes, WSMsgType]] = []
        self._flushing: asyncio.Task[None] | None = None

    def queue(self, connection: "Connection", payload: bytes, kind: WSMsgType) -> None:
        if not self._waiting:
            self._flushing = asyncio.create_task(self.flush())
        self._waiting.append((connection, payload, kind))

    async def flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection, payload, kind in waiting:
            transport = connection.transport
            if transport.get_write_buffer_size() > limits.UNSENT_BYTES:
                # It has stopped reading. When it reconnects it gets the latest view, so it misses nothing.
                transport.abort()
            try:
                await connection.ws.send_frame(payload, kind)
            except ConnectionError:
                continue
            if kind is _CLOSE:
                transport.close()

    async def find_the_dead(self) -> None:
        """Run each second. aiohttp's own heartbeat would move a timer for every frame."""
        for connection in list(self):
            connection.silent_s += 1
            if connection.silent_s == PING_AFTER_S:
                connection.ping()
            elif connection.silent_s == DROP_AFTER_S:
                connection.transport.abort()


class Connection:
    __slots__ = ("_connections", "seat", "shown", "silent_s", "token", "transport", "ws")

    def __init__(self, ws: web.WebSocketResponse, transport: asyncio.Transport, connections: Connections) -> None:
        self.ws, self.transport, self._connections = ws, transport, connections
        self.seat: str | None = None
        self.token: str | None = None
        self.shown: Shown | None = None
        self.silent_s = 0

    def send(self, message: bytes) -> None:
        self._connections.queue(self, message, _TEXT)

    def ping(self) -> None:
        self._connections.queue(self, b"", WSMsgType.PING)

    def ask_for_a_sign_of_life(self) -> None:
        self.silent_s = max(self.silent_s, DROP_AFTER_S - ANSWER_WITHIN_S)
        self.ping()

    def pong(self, payload: bytes) -> None:
        self._connections.queue(self, payload, WSMsgType.PONG)

    def dismiss(self, code: str) -> None:
        self.send(failure(Refusal(code)))
        self.close(WSCloseCode.POLICY_VIOLATION)

    def close(self, code: int) -> None:
        self._connections.queue(self, code.to_bytes(2), _CLOSE)

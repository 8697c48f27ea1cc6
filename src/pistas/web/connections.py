"""The open WebSockets, and what is on its way down them."""

import asyncio

from aiohttp import WSCloseCode

from pistas.refusal import Refusal
from pistas.table.views.patches import Shown
from pistas.web import frames, limits
from pistas.web.messages import failure

PING_AFTER_S = 25
DROP_AFTER_S = 40
ANSWER_WITHIN_S = 4


class Connections(set["Connection"]):
    """What one turn of the event loop sends goes out together at its end.

    That makes an update and its acknowledgement one system call, and keeps the kernel's work from driving the rules
    out of the processor's caches between one move and the next.
    """

    def __init__(self) -> None:
        super().__init__()
        self.waiting: list[Connection] = []

    def soon(self, connection: "Connection") -> None:
        if not self.waiting:
            asyncio.get_running_loop().call_soon(self.flush)
        self.waiting.append(connection)

    def flush(self) -> None:
        waiting, self.waiting = self.waiting, []
        for connection in waiting:
            connection.flush()

    async def find_the_dead(self) -> None:
        """Run each second. aiohttp's own heartbeat would move a timer for every frame."""
        for connection in list(self):
            connection.silent_s += 1
            if connection.silent_s == PING_AFTER_S:
                connection.ping()
            elif connection.silent_s == DROP_AFTER_S:
                connection.abort()


class Connection:
    __slots__ = ("_connections", "_transport", "_unsent", "seat", "shown", "silent_s", "token")

    def __init__(self, transport: asyncio.Transport, connections: Connections) -> None:
        self._transport = transport
        self._connections = connections
        self._unsent = b""
        self.seat: str | None = None
        self.token: str | None = None
        self.shown: Shown | None = None
        self.silent_s = 0

    def send(self, message: bytes) -> None:
        if not self._unsent:
            self._connections.soon(self)
        self._unsent += frames.text_header(len(message)) + message

    def ping(self) -> None:
        self._send_now(frames.PING)

    def ask_for_a_sign_of_life(self) -> None:
        self.silent_s = max(self.silent_s, DROP_AFTER_S - ANSWER_WITHIN_S)
        self.ping()

    def pong(self, payload: bytes) -> None:
        self._send_now(frames.pong(payload))

    def dismiss(self, code: str) -> None:
        self.send(failure(Refusal(code)))
        self.close(WSCloseCode.POLICY_VIOLATION)

    def close(self, code: int) -> None:
        self._send_now(frames.close(code))
        self._transport.close()

    def abort(self) -> None:
        self._transport.abort()

    def flush(self) -> None:
        unsent, self._unsent, transport = self._unsent, b"", self._transport
        if unsent and not transport.is_closing():
            if transport.get_write_buffer_size() > limits.UNSENT_BYTES:
                # It has stopped reading. When it reconnects it gets the latest view, so it misses nothing.
                transport.abort()
            else:
                transport.write(unsent)

    def _send_now(self, frame: bytes) -> None:
        self._unsent += frame
        self.flush()

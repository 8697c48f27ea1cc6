"""The open WebSockets, and what is on its way down them.

Frames are written straight to the transport, so that telling a table never waits for any one reader.
"""

import asyncio
from functools import lru_cache

from aiohttp import WSCloseCode

from pistas.refusal import Refusal
from pistas.web import limits
from pistas.web.messages import failure

PING_AFTER_S = 25
DROP_AFTER_S = 40


class Sockets(set["Socket"]):
    """What one turn of the event loop sends goes out together at its end.

    That makes an update and its acknowledgement one system call, and keeps the kernel's work from driving the rules
    out of the processor's caches between one move and the next.
    """

    def __init__(self) -> None:
        super().__init__()
        self.waiting: list[Socket] = []

    def soon(self, socket: "Socket") -> None:
        if not self.waiting:
            asyncio.get_running_loop().call_soon(self.flush)
        self.waiting.append(socket)

    def flush(self) -> None:
        waiting, self.waiting = self.waiting, []
        for socket in waiting:
            socket.flush()

    async def find_the_dead(self) -> None:
        """Run each second. aiohttp's own heartbeat would move a timer for every frame."""
        for socket in list(self):
            socket.silent_s += 1
            if socket.silent_s == PING_AFTER_S:
                socket.ping()
            elif socket.silent_s == DROP_AFTER_S:
                socket.abort()


class Socket:
    __slots__ = ("_frames", "_sockets", "_transport", "seat", "silent_s", "token")

    def __init__(self, transport: asyncio.Transport, sockets: Sockets) -> None:
        self._transport = transport
        self._sockets = sockets
        self._frames: list[bytes] = []
        self.seat: str | None = None
        self.token: str | None = None
        self.silent_s = 0

    def send(self, message: bytes) -> None:
        self._frames += (_text_header(len(message)), message)
        self._sockets.soon(self)

    def show(self, head: bytes, own: bytes) -> None:
        """An update is joined up only as it is written, so that a burst of them takes little memory."""
        self._frames += (_text_header(len(head) + len(own) + 1), head, own, b"}")
        if waiting := self._sockets.waiting:
            waiting.append(self)
        else:
            self._sockets.soon(self)

    def ping(self) -> None:
        self._send_now(b"\x89\x00")

    def pong(self, payload: bytes) -> None:
        self._send_now(b"\x8a%c%b" % (len(payload), payload))

    def dismiss(self, code: str) -> None:
        self.send(failure(Refusal(code)))
        self.close(WSCloseCode.POLICY_VIOLATION)

    def close(self, code: int) -> None:
        self._send_now(b"\x88\x02" + code.to_bytes(2))
        self._transport.close()

    def abort(self) -> None:
        self._transport.abort()

    def flush(self) -> None:
        frames, transport = self._frames, self._transport
        if frames and not transport.is_closing():
            if transport.get_write_buffer_size() > limits.UNSENT_BYTES:
                # It has stopped reading. When it reconnects it gets the latest view, so it misses nothing.
                transport.abort()
            else:
                transport.write(b"".join(frames))
        frames.clear()

    def _send_now(self, frame: bytes) -> None:
        self._frames.append(frame)
        self.flush()


@lru_cache(maxsize=4096)
def _text_header(size: int) -> bytes:
    if size < 126:
        return bytes((0x81, size))
    return b"\x81\x7e" + size.to_bytes(2) if size < 65536 else b"\x81\x7f" + size.to_bytes(8)

"""WebSocket frames, as a server sends them (RFC 6455, section 5.2).

aiohttp's own `send_frame` is a coroutine for each frame, and a system call. Writing these straight to the transport
lets a move's update and its acknowledgement go out in one call, with no wait for any reader.
"""

from functools import lru_cache

PING = b"\x89\x00"


def pong(payload: bytes) -> bytes:
    return b"\x8a%c%b" % (len(payload), payload)


def close(code: int) -> bytes:
    return b"\x88\x02" + code.to_bytes(2)


@lru_cache(maxsize=4096)
def text_header(size: int) -> bytes:
    if size < 126:
        return bytes((0x81, size))
    return b"\x81\x7e" + size.to_bytes(2) if size < 65536 else b"\x81\x7f" + size.to_bytes(8)

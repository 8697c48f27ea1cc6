"""Large answers, sent so that callers who stop reading cannot pile up memory."""

import asyncio
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from aiohttp import web

from pistas.cards.limits import MEGABYTE
from pistas.refusal import Refusal
from pistas.web import limits

PIECE_BYTES = 64 * 1024
MOST_BYTES = 64 * MEGABYTE
MOST_FOR_ONE_ADDRESS = 32 * MEGABYTE


class Sender:
    """Answers with the same ETag share one copy, which counts against the first caller."""

    def __init__(self, *, by_address: bool) -> None:
        self._most_for_one = MOST_FOR_ONE_ADDRESS if by_address else MOST_BYTES
        self._copies: dict[Hashable, tuple[bytes, str]] = {}
        self._readers: Counter[Hashable] = Counter()

    async def send(self, request: web.Request, whole: web.Response, caller: str) -> web.StreamResponse:
        if not isinstance(whole.body, bytes) or len(whole.body) <= PIECE_BYTES or request.method == "HEAD":
            return whole
        response = web.StreamResponse(status=whole.status, headers=whole.headers)
        with self._shared(whole.headers.get("ETag", object()), whole.body, caller) as body:
            whole.body, response.content_length = None, len(body)
            try:
                await response.prepare(request)
                async with asyncio.timeout(limits.BODY_S + len(body) / limits.SLOWEST_BYTES_PER_S):
                    for start in range(0, len(body), PIECE_BYTES):
                        async with asyncio.timeout(limits.BODY_S + PIECE_BYTES / limits.SLOWEST_BYTES_PER_S):
                            await response.write(body[start : start + PIECE_BYTES])
            except (TimeoutError, ConnectionError):
                if request.transport:
                    request.transport.abort()
        return response

    @property
    def held(self) -> int:
        return sum(len(copy) for copy, _ in self._copies.values())

    def copy_of(self, tag: str) -> bytes | None:
        return self._copies[tag][0] if tag in self._copies else None

    @contextmanager
    def _shared(self, tag: Hashable, body: bytes, caller: str) -> Iterator[bytes]:
        if tag not in self._copies:
            own = sum(len(copy) for copy, first in self._copies.values() if first == caller)
            if self.held + len(body) > MOST_BYTES:
                raise Refusal("server_full", retry_after=5)
            if own + len(body) > self._most_for_one:
                raise Refusal("too_fast", "The limit is on deck downloads from one address.", retry_after=5)
            self._copies[tag] = body, caller
        body = self._copies[tag][0]
        self._readers[tag] += 1
        try:
            yield body
        finally:
            self._readers[tag] -= 1
            if not self._readers[tag]:
                del self._readers[tag], self._copies[tag]

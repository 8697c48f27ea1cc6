"""One question to a chat endpoint: bounded in time, size and number, and never an exception."""

import asyncio
import logging
from typing import Annotated, Any

import aiohttp
import msgspec
from yarl import URL

log = logging.getLogger("pistas")

KEY_VARIABLE = "PISTAS_BOT_KEY"
MOST_AT_ONCE = 8
REST_MS = 30_000
FAILURES_BEFORE_A_REST = 3
_MOST_BYTES = 64 * 1024
_PATH = "/chat/completions"


class _Message(msgspec.Struct):
    content: str


class _Choice(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Choice], msgspec.Meta(min_length=1)]


class _Failed(Exception):
    """The message is safe to log: it holds no key and nobody's text."""


class Endpoint:
    def __init__(self, url: str, model: str, key: str = "") -> None:
        self._url, self._model = _completions_url(url), model
        if not (key.isascii() and key.isprintable()):
            raise ValueError(f"{KEY_VARIABLE} must be one line of plain ASCII.")
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._session: aiohttp.ClientSession | None = None
        self._takes_schema = True
        self._asking = self._failures = self._rests_until = 0

    async def ask(self, request: dict[str, Any], *, now: int, seconds: float) -> str | None:
        """The model's words, or None if it is busy, slow or broken. One that keeps failing is left alone a while."""
        if now < self._rests_until or self._asking >= MOST_AT_ONCE:
            return None
        self._asking += 1
        try:
            async with asyncio.timeout(seconds):
                text = await self._complete(request)
        except (_Failed, aiohttp.ClientError, TimeoutError, ValueError, RecursionError) as error:
            self._fail(now, str(error) if isinstance(error, _Failed) else type(error).__name__)
            return None
        finally:
            self._asking -= 1
        self._failures = 0
        return text

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _complete(self, request: dict[str, Any]) -> str:
        self._session = self._session or aiohttp.ClientSession(headers=self._headers)
        body = {"model": self._model, **request}
        if not self._takes_schema:
            del body["response_format"]
        # A redirect would take the players' text to a host that nobody chose.
        async with self._session.post(self._url, json=body, allow_redirects=False) as response:
            status, content = response.status, bytearray()
            async for chunk in response.content.iter_any():
                content += chunk
                if len(content) > _MOST_BYTES:
                    raise _Failed("the reply is too long")
        if status in (400, 422) and "response_format" in body:
            self._takes_schema = False
            return await self._complete(request)
        if status != 200:
            raise _Failed(f"HTTP {status}")
        return msgspec.json.decode(content, type=_Completion).choices[0].message.content

    def _fail(self, now: int, reason: str) -> None:
        self._failures += 1
        if self._failures == 1:
            log.warning("The bots' model did not answer (%s), so the built-in bot plays for it", reason)
        if self._failures >= FAILURES_BEFORE_A_REST:
            self._rests_until = now + REST_MS


def _completions_url(text: str) -> URL:
    """Takes a server's address, its base such as `/v1`, or the whole route."""
    try:
        url = URL(text.strip())
        usable = url.scheme in ("http", "https") and url.host and url.port and " " not in url.host
    except ValueError:
        usable = False
    if not usable:
        raise ValueError("--bot-url must be an http or https address, such as http://localhost:11434/v1.")
    if url.user or url.password:
        raise ValueError(f"--bot-url must not hold a password; put the key in {KEY_VARIABLE}.")
    base = url.path.rstrip("/").removesuffix(_PATH) or "/v1"
    return url.with_path(base + _PATH).with_query(url.query)

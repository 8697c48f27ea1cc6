"""What a request brings, in its body or its query, and the bodies of answers."""

import asyncio
from collections.abc import AsyncIterator, Collection
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from pistas.language import LANGUAGES
from pistas.refusal import Refusal
from pistas.store.database import Unavailable
from pistas.table.codec import encode
from pistas.web import limits
from pistas.web.limits import BODY_BYTES

T = TypeVar("T")


async def read_bytes(request: web.Request, most: int = BODY_BYTES) -> bytes:
    too_large = Refusal("too_large", f"The most is {most} bytes.")
    if (request.content_length or 0) > most:
        raise too_large
    body, stream, began = bytearray(), request.content, asyncio.get_running_loop().time()
    try:
        # Nearly every body comes whole with its headers, and needs no timer.
        body += stream.read_nowait(most + 1)
        while len(body) <= most and not stream.at_eof():
            async with asyncio.timeout_at(began + limits.BODY_S + len(body) / limits.SLOWEST_BYTES_PER_S):
                body += await stream.read(most + 1 - len(body))
    except TimeoutError:
        raise Refusal("bad_request", "The body took too long to arrive.") from None
    except (web.RequestPayloadError, HttpProcessingError, OSError):
        raise Refusal("bad_request", "The body was cut short, or is not encoded as its headers say.") from None
    if len(body) > most:
        raise too_large
    return bytes(body)


async def read_json(request: web.Request, shape: type[T], most: int = BODY_BYTES) -> T:
    return parse(await read_bytes(request, most), msgspec.json.Decoder(shape))


def parse(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        return decoder.decode(data)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"{error}."[:300]) from None
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("bad_json") from None
    except RecursionError:
        raise Refusal("bad_json", "It is nested too deeply.") from None


def whole_number(request: web.Request, name: str) -> int | None:
    text = request.query.get(name)
    if text is not None and not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 19):
        raise Refusal("bad_request", f"`{name}` must be a whole number.")
    return None if text is None else int(text)


def one_of(request: web.Request, name: str, choices: Collection[str], default: str | None = None) -> str:
    value = request.query.get(name) or default
    if value is None or (value != default and value not in choices):
        raise Refusal("bad_request", f"`{name}` must be one of: {', '.join(choices)}.")
    return value


def page_mark(request: web.Request) -> int | None:
    """Where a list goes on from."""
    text = request.query.get("after")
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) < 1 << 62):
        raise Refusal("bad_request", "`after` must be the `next` of the page before.")
    return None if text is None else int(text)


def known_language(lang: str) -> str:
    if lang not in LANGUAGES:
        raise Refusal("bad_request", f"`lang` must be one of: {', '.join(LANGUAGES)}.")
    return lang


def answer(body: object, status: int = 200) -> web.Response:
    data = body if isinstance(body, bytes) else encode(body)
    return web.Response(
        body=data, status=status, content_type="application/json", headers={"Cache-Control": "no-store"}
    )


async def download(request: web.Request, filename: str, parts: AsyncIterator[bytes]) -> web.StreamResponse:
    response = web.StreamResponse(headers={"Content-Disposition": f'attachment; filename="{filename}"'})
    return await stream(request, response, parts)


async def stream(request: web.Request, response: web.StreamResponse, parts: AsyncIterator[bytes]) -> web.StreamResponse:
    """JSON, as fast as the caller takes it. A fault after the first part cuts the connection, so none looks whole."""
    response.headers.update({"Cache-Control": "no-store", "Content-Type": "application/json"})
    part = await anext(parts)
    try:
        await response.prepare(request)
        while part:
            async with asyncio.timeout(limits.BODY_S + len(part) / limits.SLOWEST_BYTES_PER_S):
                await response.write(part)
            part = await anext(parts, b"")
    except (Unavailable, TimeoutError, ConnectionError):
        if request.transport:
            request.transport.abort()
    return response

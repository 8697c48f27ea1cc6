"""A link as a QR code. Drawing one takes as long as dozens of moves, so it is done beside the event loop."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import segno

_thread = ThreadPoolExecutor(1, "pistas-qr")


async def svg(link: str) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_thread, _draw, link)


@lru_cache(maxsize=128)
def _draw(link: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", border=2, light="#fff", omitsize=True, xmldecl=False)
    return image.getvalue()

"""Waiting on a condition, for as long as a busy machine may need."""

import asyncio
import inspect

from tests.kit.api import Refused

PATIENCE_S = 60


async def eventually(condition):
    """The first true value of a function, which may be async. Until then a 503 counts as false."""
    async with asyncio.timeout(PATIENCE_S):
        while True:
            try:
                value = condition()
                if value := await value if inspect.isawaitable(value) else value:
                    return value
            except Refused as refusal:
                if refusal.status != 503:
                    raise
            await asyncio.sleep(0.02)

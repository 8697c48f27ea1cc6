"""Waiting on a condition, for as long as a busy machine may need."""

import asyncio
import inspect

from tests.kit.api import Refused

PATIENCE_S = 60


async def once_true(condition):
    """The first true value of a function, which may be async."""
    async with asyncio.timeout(PATIENCE_S):
        while not (value := await _value_of(condition)):
            await asyncio.sleep(0.02)
    return value


async def eventually(condition):
    """The same, through an outage: a 503 counts as false."""

    async def unless_unavailable():
        try:
            return await _value_of(condition)
        except Refused as refusal:
            if refusal.status != 503:
                raise
            return None

    return await once_true(unless_unavailable)


async def _value_of(condition):
    value = condition()
    return await value if inspect.isawaitable(value) else value

"""The brain that needs no network. It loads and thinks in a thread of its own."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from pistas.bots.brain import BotView
from pistas.bots.seat import Advice
from pistas.games.moves import Move


class BuiltInBrain:
    def __init__(self) -> None:
        # One thread, so that many bots at once take turns and leave the event loop its share of the processor.
        self._thread = ThreadPoolExecutor(1, "pistas-bots")

    async def choose(self, sight: BotView, advice: Advice | None = None) -> Move | None:
        return await asyncio.get_running_loop().run_in_executor(self._thread, _choose, sight, advice)

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def _choose(sight: BotView, advice: Advice | None) -> Move | None:
    # Imported here so that a server with no bots never loads numpy.
    from pistas.bots.thought import choose

    return choose(sight, advice)

"""The brain that needs no network. It runs the game's strategy in a thread of its own."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from msgspec import Struct

from pistas.bots.brain import BotView
from pistas.bots.llm.question import Question
from pistas.games.moves import Move
from pistas.table.cast import Reason


class BuiltInBrain:
    def __init__(self) -> None:
        # One thread, so that many bots at once take turns and leave the event loop its share of the processor.
        self._thread = ThreadPoolExecutor(1, "pistas-bots")
        self._prepared: set[str] = set()

    def prepare(self, lang: str) -> None:
        if lang not in self._prepared:
            self._prepared.add(lang)
            self._thread.submit(_load, lang)

    async def choose(self, view: BotView, reply: Struct | None = None) -> Move | None:
        return await asyncio.get_running_loop().run_in_executor(self._thread, _choose, view, reply)

    async def explain(self, view: BotView, move: Move) -> Reason | None:
        return await asyncio.get_running_loop().run_in_executor(self._thread, _explain, view, move)

    async def question(self, view: BotView) -> Question[Struct] | None:
        """What the strategy would ask a language model. Its reply goes to `choose`."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, _question, view)

    async def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


# The strategies are imported in the thread, so that a server with no bots never loads numpy.
def _load(lang: str) -> None:
    from pistas.bots.knowledge.index import index_of

    index_of(lang)


def _explain(view: BotView, move: Move) -> Reason | None:
    from pistas.bots.strategies import explain

    return explain(view, move)


def _choose(view: BotView, reply: Struct | None) -> Move | None:
    from pistas.bots.strategies import choose

    return choose(view, reply)


def _question(view: BotView) -> Question[Struct] | None:
    from pistas.bots.strategies import question

    return question(view)

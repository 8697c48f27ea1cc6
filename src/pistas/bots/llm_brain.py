"""Asks a language model for ideas, and leaves the decision, and every gap, to the built-in bot."""

import asyncio

from msgspec import Struct

from pistas.bots.brain import BotView
from pistas.bots.built_in_brain import BuiltInBrain
from pistas.bots.llm.endpoint import Endpoint, ModelError
from pistas.bots.llm.question import Question
from pistas.games.moves import Move
from pistas.table.cast import Reason

PATIENCE_S = 4.0
MOST_AT_ONCE = 8
REST_MS = 30_000
FAILURES_BEFORE_A_REST = 3
# No one reply may take more of a running clock than this.
_SHARE_OF_THE_CLOCK = 1 / 8
_SLOW = "it took longer than a bot can wait. That is usual while it loads; if bots never use it, choose a faster model"

Request = asyncio.Task[Struct | None]


class LlmBrain:
    def __init__(self, endpoint: Endpoint, patience: float = PATIENCE_S) -> None:
        self._endpoint, self._patience, self._built_in = endpoint, patience, BuiltInBrain()
        self._requests: set[Request] = set()
        self._overdue: Request | None = None
        self._failures = self._rests_until = 0

    def prepare(self, lang: str) -> None:
        self._built_in.prepare(lang)

    async def choose(self, view: BotView) -> Move | None:
        question = await self._built_in.question(view)
        reply = await self._reply_in_time(question, view) if question and self._may_ask(view.now) else None
        return await self._built_in.choose(view, reply)

    async def explain(self, view: BotView, move: Move) -> Reason | None:
        """Nobody knows what led a model to its guess, so only one that the lexicon alone would make has a reason."""
        return await self._built_in.explain(view, move) if move == await self._built_in.choose(view) else None

    async def close(self) -> None:
        for request in self._requests:
            request.cancel()
        await asyncio.gather(*self._requests, return_exceptions=True)
        await self._endpoint.close()
        await self._built_in.close()

    def _may_ask(self, now: int) -> bool:
        return now >= self._rests_until and len(self._requests) < MOST_AT_ONCE and self._overdue not in self._requests

    async def _reply_in_time(self, question: Question[Struct], view: BotView) -> Struct | None:
        """One late request is left to finish, since hanging up would abort the loading of the model."""
        seconds = self._patience
        if view.table.deadline:
            seconds = min(seconds, (view.table.deadline - view.now) / 1000 * _SHARE_OF_THE_CLOCK)
        request = asyncio.create_task(self._ask(question, view.now))
        self._requests.add(request)
        request.add_done_callback(self._requests.discard)
        await asyncio.wait([request], timeout=seconds)
        if request.done():
            return request.result()
        self._endpoint.report(_SLOW)
        if self._overdue in self._requests:
            request.cancel()
        else:
            self._overdue = request
        return None

    async def _ask(self, question: Question[Struct], now: int) -> Struct | None:
        try:
            reply = await self._endpoint.ask(question)
        except ModelError:
            self._failures += 1
            if self._failures >= FAILURES_BEFORE_A_REST:
                self._rests_until = now + REST_MS
            return None
        self._failures = 0
        return reply

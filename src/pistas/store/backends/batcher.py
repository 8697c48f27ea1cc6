"""Group commit: whatever arrives while one commit is on its way to the disk goes into the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

MOST_IN_A_BATCH = 250
LINGER_S = 0.01
"""A commit costs as much CPU as several moves. So a busy node waits this long between commits; an idle one never."""
BUSY = 2


T = TypeVar("T")
R = TypeVar("R")


class Batcher(Generic[T, R]):
    def __init__(self, commit: Callable[[Sequence[T]], Awaitable[Sequence[R]]]) -> None:
        self._commit = commit
        self._waiting: list[tuple[T, asyncio.Future[R]]] = []
        self._task: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()

    def add(self, entry: T) -> asyncio.Future[R]:
        future = self._loop.create_future()
        self._waiting.append((entry, future))
        if self._task is None:
            self._task = self._loop.create_task(self._drain())
        return future

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:MOST_IN_A_BATCH], self._waiting[MOST_IN_A_BATCH:]
                try:
                    results = await self._commit([entry for entry, _ in batch])
                except Exception as error:
                    for _, future in batch:
                        if not future.done():
                            future.set_exception(error)
                else:
                    for (_, future), result in zip(batch, results, strict=True):
                        if not future.done():
                            future.set_result(result)
                if BUSY <= len(batch) + len(self._waiting) < MOST_IN_A_BATCH:
                    await asyncio.sleep(LINGER_S)
        finally:
            self._task = None

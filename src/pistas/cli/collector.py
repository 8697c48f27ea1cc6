"""Runs Python's cycle collector in short steps, since every table waits while it works.

Moves replace objects without adding to their number. Left to itself, the collector would let the young ones pile up
and go over everything once or twice a minute, which with 10,000 players takes a tenth of a second.
"""

import gc
import sys

STEP_S = 0.1
COUNTED_EVERY = 20
"""Counting the allocations walks all of memory, so only one step in so many does it."""
GROWTH = 1.25
"""Old cycles are looked for only once the count of allocations has grown by this much."""
MOST_STEPS = 3000
"""Or after so many steps, since a few objects can hold much memory."""


class Collector:
    def __init__(self) -> None:
        gc.freeze()
        gc.disable()
        self._fewest_blocks, self._steps = sys.getallocatedblocks(), 0

    async def step(self) -> None:
        gc.collect(1)
        self._steps += 1
        if self._steps % COUNTED_EVERY:
            return
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._fewest_blocks or self._steps >= MOST_STEPS:
            gc.collect()
            self._fewest_blocks, self._steps = sys.getallocatedblocks(), 0
        self._fewest_blocks = min(self._fewest_blocks, blocks)

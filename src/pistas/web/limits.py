"""How much anyone may ask for. Every figure is well above what a class of thirty does from one address."""

from collections.abc import Callable, Hashable
from math import ceil
from typing import NamedTuple

from pistas.refusal import Refusal

BODY_BYTES = 16 * 1024
"""Also the most in one frame of the socket."""
UNSENT_BYTES = 32 * 1024
SOCKETS_PER_PLAYER = 8
SOCKETS_PER_ADDRESS = 500


class Rate(NamedTuple):
    """So many at once, refilled evenly over so many seconds."""

    name: str
    most: int
    seconds: int


MOVES = Rate("moves", 300, 10)
CHAT = Rate("chat", 10, 10)
TABLES = Rate("tables", 120, 600)
JOINS = Rate("joins", 300, 60)
FAILED_CODES = Rate("failed codes", 100, 300)
UPLOADS = Rate("uploads", 60, 600)


class Limits:
    """Each caller's allowance is one number: the time at which it will be full again."""

    def __init__(self, clock: Callable[[], int], *, enabled: bool) -> None:
        self.enabled = enabled
        self._clock = clock
        self._full_at: dict[tuple[str, Hashable], float] = {}

    def check(self, rate: Rate, who: Hashable) -> float:
        """Refuses if nothing is left, and spends nothing."""
        now, window = self._clock(), rate.seconds * 1000
        full_at = max(self._full_at.get((rate.name, who), 0), now) + window / rate.most
        if full_at - now > window + 1:
            raise Refusal(
                "too_fast", f"The limit is on {rate.name}.", retry_after=ceil((full_at - now - window) / 1000)
            )
        return full_at

    def spend(self, rate: Rate, who: Hashable) -> None:
        if self.enabled:
            self._full_at[rate.name, who] = self.check(rate, who)

    async def forget_idle(self) -> None:
        now = self._clock()
        self._full_at = {key: full_at for key, full_at in self._full_at.items() if full_at > now}

"""How much anyone may ask for. Every figure is well above what a class of thirty does from one address."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from pistas.refusal import Refusal

BODY_BYTES = 16 * 1024
"""Also the most in one frame of the socket."""
UNSENT_BYTES = 32 * 1024
SOCKETS_PER_PLAYER = 8
SOCKETS_PER_ADDRESS = 500
POLLS_PER_ADDRESS = 1000
BODY_S = 15
SLOWEST_BYTES_PER_S = 20_000
"""A body has BODY_S seconds to arrive, and one more for each so many bytes that have."""
IDLE_CONNECTION_S = 75
"""Longer than a proxy keeps its own, so that it never sends a request down one that is closing."""


class Rate(NamedTuple):
    """So many at once, refilled evenly over so many seconds."""

    name: str
    most: int
    seconds: int


MOVES = Rate("moves", 1000, 10)
CHAT = Rate("chat", 10, 10)
EDITS = Rate("changes of name and team", 240, 120)
TABLES = Rate("tables", 120, 600)
JOINS = Rate("joins", 300, 60)
QR_CODES = Rate("QR codes", 300, 60)
FAILED_CODES = Rate("failed codes", 100, 300)
UPLOADS = Rate("uploads", 120, 600)
DECK_SAVES = Rate("deck saves", 300, 600)
DECK_LOOKS = Rate("deck reads and checks", 300, 60)
DAILY_MOVES = Rate("moves on the daily card", 1000, 60)
LISTS = Rate("lists", 1200, 60)
REPLAYS = Rate("replays", 120, 120)
REPORTS = Rate("reports", 60, 3600)
EXPORTS = Rate("exports and erasures", 60, 600)
SUBSCRIPTIONS = Rate("push subscriptions", 300, 3600)
CLUB_NOTICES = Rate("notices of a club's tables", 3, 3600)
SIGN_UPS = Rate("sign-ups", 60, 3600)
SIGN_INS = Rate("sign-ins", 120, 600)
PASSWORD_TRIES = Rate("password tries", 10, 600)
TRIES_AT_A_NAME = Rate("tries at one name", 100, 3600)


class Quota:
    """Things that are held open, counted in all and by address."""

    def __init__(self, name: str, most: int, most_from_one: int | None) -> None:
        self._name, self._most, self._most_from_one = name, most, most_from_one or most
        self._from: Counter[str] = Counter()
        self.total = 0

    @contextmanager
    def place_for(self, caller: str) -> Iterator[None]:
        if self.total >= self._most:
            raise Refusal("server_full", retry_after=5)
        if self._from[caller] >= self._most_from_one:
            raise Refusal("too_fast", f"The limit is on {self._name} from one address.", retry_after=5)
        self.total += 1
        self._from[caller] += 1
        try:
            yield
        finally:
            self.total -= 1
            self._from[caller] -= 1
            if not self._from[caller]:
                del self._from[caller]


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

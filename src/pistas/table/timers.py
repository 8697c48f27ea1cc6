"""The timers that a table can have running."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar, cast

T = TypeVar("T")

Kind = Literal["clock", "patience", "reveal", "vote", "start", "host_pause", "expiry", "recess", "bot", "away", "claim"]


class Timer(NamedTuple):
    """`subject` is the seat that a `bot` or `away` timer is about, or the claim's id."""

    kind: Kind
    subject: str = ""

    @property
    def stops_with_the_game(self) -> bool:
        """The others watch over people, and run on through a pause."""
        return self.kind in ("clock", "patience", "reveal", "vote", "bot")


CLOCK = Timer("clock")
"""The deadline of the step or card in play."""
PATIENCE = Timer("patience")
"""With no clock, when the others may vote to skip the wait."""
REVEAL = Timer("reveal")
VOTE = Timer("vote")
START = Timer("start")
"""When a lobby starts its game by itself."""
HOST_PAUSE = Timer("host_pause")
"""When anyone may end the host's pause."""
EXPIRY = Timer("expiry")
"""When a table that nobody is at closes."""
RECESS = Timer("recess")
"""When the members of a group are taken to have gone home."""


def by_name(timers: Mapping[Timer, T]) -> dict[str, T]:
    """As events store them."""
    return {":".join(filter(None, timer)): value for timer, value in timers.items()}


def by_timer(stored: Mapping[str, T]) -> dict[Timer, T]:
    return {_named(name): value for name, value in stored.items()}


@lru_cache(maxsize=1024)
def _named(name: str) -> Timer:
    kind, _, subject = name.partition(":")
    return Timer(cast(Kind, kind), subject)

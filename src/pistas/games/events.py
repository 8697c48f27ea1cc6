"""The base of all events, and the two with which a game asks its table for a clock or a vote.

An event's tag and fields are a stored format: add new ones, with defaults, and never change the old.
"""

from msgspec import Struct


class Event(Struct, frozen=True, tag_field="e", omit_defaults=True, forbid_unknown_fields=True):
    """A fact. Unknown fields are refused, so that a newer release's table is never half understood."""


class ClockSet(Event, frozen=True, tag="clock_set"):
    """A new wait begins. It has a deadline, or a time from which the others may skip it, or neither."""

    deadline: int | None = None
    patience: int | None = None


class VoteCalled(Event, frozen=True, tag="vote_called"):
    """Carried when most of every jury agree. A motion with the same `once` cannot be put again in this wait."""

    kind: str
    by: str
    juries: tuple[tuple[str, ...], ...]
    once: str = ""
    subject: str = ""
    unasked: bool = False
    """The reveal opened it on behalf of `by`, who has therefore not voted."""

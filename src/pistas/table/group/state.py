"""What a room knows of its group, and what one of its tables knows of the room."""

from typing import Literal

from msgspec import Struct

KeptKind = Literal["class", "tournament", "club"]
Kind = Literal["room", "class", "tournament", "club"]
"""A `room` has only been split. The others are kept from one week to the next."""


class GroupTable(Struct, frozen=True):
    """One of the tables that a room was split into."""

    code: str
    players: tuple[str, ...]


class Group(Struct, frozen=True, kw_only=True):
    kind: Kind
    planned: int = 0
    """The rounds of a tournament before its final."""
    season: int = 1
    round: int = 0
    """How many times it has been split."""
    game: str = ""
    """That of the latest round. The room may already be set for another."""
    opened: int = 0
    """How many tables it has opened."""
    final: bool = False
    held: bool = False
    """The host has paused every table."""
    absent: frozenset[str] = frozenset()
    """The members who sit out until they next come."""
    decks: tuple[str, ...] = ()

    @property
    def is_kept(self) -> bool:
        return self.kind != "room"

    @property
    def is_supervised(self) -> bool:
        """Its host stays its host, and its tables have none of their own."""
        return self.kind in ("class", "tournament")


class Origin(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where one of a group's tables came from. It is a stored format."""

    room: int
    kind: Kind
    number: int
    """Among all the tables that the room has opened, from 1."""
    season: int
    round: int
    """0 for a table that a member opened, which the room neither splits into nor calls back."""
    final: bool = False


class Tie(Struct, frozen=True):
    """How far one of a group's tables has followed its room."""

    origin: Origin
    followed: int = 0
    """The last row of the room's log that it has taken in."""
    held: bool = False
    recalled: bool = False

    @property
    def is_supervised(self) -> bool:
        return bool(self.origin.round) and Group(kind=self.origin.kind).is_supervised

"""The moves that are made at a group's room."""

from typing import Annotated, Literal

from msgspec import Meta

from pistas.games.moves import Move, SeatId
from pistas.table.group.state import KeptKind

MOST_TABLES = 60
MOST_ROUNDS = 20

Code = Annotated[str, Meta(max_length=16)]
Seating = Annotated[tuple[Annotated[tuple[SeatId, ...], Meta(max_length=120)], ...], Meta(max_length=MOST_TABLES)]


class KeepGroup(Move, frozen=True, tag="keep_group"):
    """Makes the table a lasting group, or renames it. `rounds` are those of a tournament before its final."""

    kind: KeptKind
    name: Annotated[str, Meta(max_length=60)] = ""
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 3


class SplitRoom(Move, frozen=True, tag="split"):
    """By chance, or as in `seating`, which lists each table's players. Only those seated play a `final`."""

    seating: Seating | None = None
    final: bool = False


class Regroup(Move, frozen=True, tag="regroup"):
    pass


class Place(Move, frozen=True, tag="place"):
    """Moves a player to another of the round's tables."""

    player: SeatId
    table: Code


class SkipAt(Move, frozen=True, tag="skip_at"):
    """Ends the wait at one of the round's tables, if `at` is still its prompt."""

    table: Code
    at: Annotated[str, Meta(max_length=64)]


class Rule(Move, frozen=True, tag="rule"):
    """Settles the vote with this `number`, at one of the round's tables or else at the room's own."""

    number: int
    verdict: Literal["uphold", "reject"]
    table: Code | None = None


class OpenTable(Move, frozen=True, tag="open_table"):
    """A club's member opens a table that the others may join, and is its host."""


class ShareDeck(Move, frozen=True, tag="share_deck"):
    deck: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{1,64}$")]
    shared: bool = True


class NewSeason(Move, frozen=True, tag="new_season"):
    pass


class Disband(Move, frozen=True, tag="disband"):
    """Closes the room and its tables, and deletes the standings and the report."""


MOVES = (KeepGroup, SplitRoom, Regroup, Place, SkipAt, Rule, OpenTable, ShareDeck, NewSeason, Disband)

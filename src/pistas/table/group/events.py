"""The facts of a group."""

from typing import Literal

from pistas.games.events import Event
from pistas.games.game import Seat
from pistas.table.group.state import GroupTable, KeptKind

Action = Literal["pause", "resume", "add_time", "end", "skip", "uphold", "reject"]

# At the room


class GroupKept(Event, frozen=True, tag="group_kept"):
    kind: KeptKind
    planned: int = 0


class Split(Event, frozen=True, tag="split"):
    """One that was stored with no `round` opened tables that do not follow the room."""

    groups: tuple[GroupTable, ...]
    round: int = 0
    final: bool = False


class TableAdded(Event, frozen=True, tag="table_added"):
    """One more for the round or, with a `host`, a member's own."""

    table: GroupTable
    host: str | None = None


class Reseated(Event, frozen=True, tag="reseated"):
    groups: tuple[GroupTable, ...]


class Placed(Event, frozen=True, tag="placed"):
    """These seats, which are one device's, go to that table. With `alone`, they leave the round's other tables."""

    seats: tuple[Seat, ...]
    code: str
    alone: bool = True


class Directed(Event, frozen=True, tag="directed"):
    """The host's word to the table with this code, or to all. `at` is the prompt or the vote that it is about."""

    action: Action
    code: str = ""
    at: str = ""


class Regrouped(Event, frozen=True, tag="regrouped"):
    pass


class Disbanded(Event, frozen=True, tag="disbanded"):
    pass


class RollTaken(Event, frozen=True, tag="roll_taken"):
    absent: tuple[str, ...]


class SeasonBegan(Event, frozen=True, tag="season_began"):
    season: int


class DecksShared(Event, frozen=True, tag="decks_shared"):
    decks: tuple[str, ...]


# At one of its tables


class Followed(Event, frozen=True, tag="followed"):
    """The table has taken in the room's log up to this row."""

    seq: int


class PassShared(Event, frozen=True, tag="pass_shared"):
    screen_pass: str


class SeatCopied(Event, frozen=True, tag="seat_copied"):
    """Its name, its owner and its tokens are now those that it has at the room."""

    player: str


class Adjusted(Event, frozen=True, tag="adjusted"):
    """The options that may change in mid-game."""

    clock: int
    strict_spelling: bool


class Held(Event, frozen=True, tag="held"):
    held: bool


class Recalled(Event, frozen=True, tag="recalled"):
    pass


EVENTS = (
    *(GroupKept, Split, TableAdded, Reseated, Placed, Directed, Regrouped, Disbanded, RollTaken, SeasonBegan),
    *(DecksShared, Followed, PassShared, SeatCopied, Adjusted, Held, Recalled),
)

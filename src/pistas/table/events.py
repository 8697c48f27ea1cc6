"""The facts of a table. They hold seat ids and never a name, so that a name can be erased."""

from typing import Any

from pistas.games.events import ClockSet, Event, VoteCalled
from pistas.games.game import Seat, Team
from pistas.table.state import Ending, Group, Leaving


class Opened(Event, frozen=True, tag="opened"):
    quick: bool = False
    parent: str | None = None
    share: tuple[int, int] = (0, 1)
    joined: int = 0


class Configured(Event, frozen=True, tag="configured"):
    """The table is in the lobby, set for this game. Every option is spelled out, so a new default changes nothing."""

    game: str
    lang: str
    options: dict[str, Any]
    deck: str | None = None


class GameStarted(Event, frozen=True, tag="game_started"):
    id: str


class GameEnded(Event, frozen=True, tag="game_ended"):
    ending: Ending
    winners: tuple[str, ...]


class Drew(Event, frozen=True, tag="drew"):
    answer: str
    reshuffled: bool = False


class Split(Event, frozen=True, tag="split"):
    groups: tuple[Group, ...]


class Closed(Event, frozen=True, tag="closed"):
    pass


class Joined(Event, frozen=True, tag="joined"):
    seat: Seat


class SeatChanged(Event, frozen=True, tag="seat_changed"):
    seat: Seat


class Left(Event, frozen=True, tag="left"):
    player: str
    how: Leaving


class Renamed(Event, frozen=True, tag="renamed"):
    player: str


class HostChanged(Event, frozen=True, tag="host_changed"):
    player: str | None


class Locked(Event, frozen=True, tag="locked"):
    locked: bool


class Claimed(Event, frozen=True, tag="claimed"):
    claim: str
    player: str


class ClaimApproved(Event, frozen=True, tag="claim_approved"):
    claim: str


class ClaimEnded(Event, frozen=True, tag="claim_ended"):
    """With a player, the seat is now the claiming device's."""

    claim: str
    player: str | None = None


class Missed(Event, frozen=True, tag="missed"):
    """How many turns in a row each of these has now missed."""

    turns: dict[str, int]


class BotCued(Event, frozen=True, tag="bot_cued"):
    player: str
    cue: str
    due: int


class TimersSet(Event, frozen=True, tag="timers_set"):
    timers: dict[str, int | None]


class Paused(Event, frozen=True, tag="paused"):
    reason: str
    left: dict[str, int]


class Resumed(Event, frozen=True, tag="resumed"):
    timers: dict[str, int]


class PatienceRanOut(Event, frozen=True, tag="patience_ran_out"):
    pass


class Continued(Event, frozen=True, tag="continued"):
    player: str


class Voted(Event, frozen=True, tag="voted"):
    player: str
    yes: bool


class VoteEnded(Event, frozen=True, tag="vote_ended"):
    carried: bool


class Said(Event, frozen=True, tag="said"):
    """`held_in` names the round until whose reveal it is kept from those who are guessing."""

    player: str
    team: Team | None = None
    held_in: str = ""


class Reacted(Event, frozen=True, tag="reacted"):
    player: str
    emoji: str


class ChatAllowed(Event, frozen=True, tag="chat_allowed"):
    allowed: bool


ROSTER_EVENTS = (Joined, Left, Renamed, Claimed, ClaimEnded)
"""After these, the names and tokens kept beside the log have changed."""

EVENTS = (
    *(Opened, Configured, GameStarted, GameEnded, Drew, Split, Closed),
    *(*ROSTER_EVENTS, SeatChanged, HostChanged, Locked, ClaimApproved, Missed, BotCued),
    *(ClockSet, TimersSet, Paused, Resumed, PatienceRanOut, Continued, VoteCalled, Voted, VoteEnded),
    *(Said, Reacted, ChatAllowed),
)

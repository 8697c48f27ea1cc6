"""The facts of a table. They hold seat ids and never a name, so that a name can be erased."""

from typing import Any

from pistas.games.events import ClockSet, Event, VoteCalled
from pistas.games.game import Played, Seat, Team
from pistas.table.cast import Reason
from pistas.table.group import events as group
from pistas.table.group.state import Origin
from pistas.table.state import Ending, Leaving, Rank


class Opened(Event, frozen=True, tag="opened"):
    quick: bool = False
    parent: str | None = None
    share: tuple[int, int] = (0, 1)
    joined: int = 0
    parent_pass: str = ""
    """The screen pass of the room that was split, which is this table's too until it is unlocked."""
    origin: Origin | None = None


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
    ranking: tuple[Rank, ...] = ()


class SawEnd(Event, frozen=True, tag="saw_end"):
    player: str


class Laughed(Event, frozen=True, tag="laughed"):
    player: str
    nominee: int


class Drew(Event, frozen=True, tag="drew"):
    answer: str
    reshuffled: bool = False
    card_id: str = ""


class CardRated(Event, frozen=True, tag="card_rated"):
    player: str
    up: bool


class CardEnded(Event, frozen=True, tag="card_ended"):
    """Nothing can change the outcome of the latest card any more."""

    answer: str
    played: Played
    card_id: str = ""
    up: int = 0
    down: int = 0


class Closed(Event, frozen=True, tag="closed"):
    pass


class Joined(Event, frozen=True, tag="joined"):
    seat: Seat


class SeatChanged(Event, frozen=True, tag="seat_changed"):
    seat: Seat


class Left(Event, frozen=True, tag="left"):
    player: str
    how: Leaving


class Returned(Event, frozen=True, tag="returned"):
    seat: Seat


class Unbanned(Event, frozen=True, tag="unbanned"):
    player: str


class DevicePassed(Event, frozen=True, tag="device_passed"):
    """The device that held one seat now holds another of those that shared it."""

    player: str
    heir: str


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


class BotsHurried(Event, frozen=True, tag="bots_hurried"):
    """A lone person has begun to wait for bots, or with 0 has something to do again."""

    done_by: int


class BotExplained(Event, frozen=True, tag="bot_explained"):
    reason: Reason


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
    lapsed: bool = False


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


ROSTER_EVENTS = (Joined, Left, Returned, DevicePassed, Renamed, Claimed, ClaimEnded, group.SeatCopied)
"""After these, the names and tokens kept beside the log have changed."""

EVENTS = (
    *(Opened, Configured, GameStarted, GameEnded, SawEnd, Laughed, Drew, CardRated, CardEnded, Closed),
    *(*ROSTER_EVENTS, SeatChanged, Unbanned, HostChanged, Locked, ClaimApproved, Missed),
    *(BotCued, BotsHurried, BotExplained),
    *(ClockSet, TimersSet, Paused, Resumed, PatienceRanOut, Continued, VoteCalled, Voted, VoteEnded),
    *(Said, Reacted, ChatAllowed, *group.EVENTS),
)

"""A table as it stands: the sum of its events."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from pistas.games import GAMES
from pistas.games.events import VoteCalled
from pistas.games.game import Game, Options, Play, Seat
from pistas.table.cast import Reason
from pistas.table.group.state import Group, GroupTable, Tie
from pistas.table.timers import CLOCK, Timer

GRACE_MS = 1000
"""The clock rings this much after its deadline, for a guess in flight."""

Stage = Literal["lobby", "playing", "over", "closed"]
Ending = Literal["finished", "ended", "abandoned"]
VoteOutcome = Literal["carried", "refused", "lapsed"]
Leaving = Literal["left", "removed", "banned", "absent", "moved"]


class Departure(Struct, frozen=True):
    how: Leaving
    game: int
    seat: Seat | None = None
    at_reveal: int | None = None
    """The deal at whose reveal it was."""

    @property
    def is_bot(self) -> bool:
        return bool(self.seat and self.seat.bot)


class Rank(Struct, frozen=True):
    """A player's or a team's line in a game's result. Equal scores share a place, and whoever is `out` comes last."""

    side: str
    score: int
    place: int
    out: Leaving | None


class VoteResult(Struct, frozen=True):
    number: int
    kind: str
    subject: str
    outcome: VoteOutcome


class Vote(Struct, frozen=True):
    number: int
    motion: VoteCalled
    wait: int
    ballots: Mapping[str, bool] = {}


class Claim(Struct, frozen=True):
    """Another device asks for a seat."""

    id: str
    player: str
    approved: bool = False


class Reaction(Struct, frozen=True):
    number: int
    player: str
    emoji: str


class Table(Struct, frozen=True, kw_only=True, gc=False):
    # What is played
    kind: str = ""
    lang: str = ""
    deck: str | None = None
    play: Play = Play(options=Options())
    stage: Stage = "lobby"
    games: int = 0
    game_id: str = ""
    lineup: tuple[Seat, ...] = ()
    """The seats as the game began."""
    ending: Ending = "finished"
    winners: tuple[str, ...] = ()
    ranking: tuple[Rank, ...] = ()
    saw_end: frozenset[str] = frozenset()
    laughs: Mapping[str, int] = {}
    """Each person's vote for the funniest wrong guess."""
    dealt: frozenset[str] = frozenset()
    draws: int = 0
    last_dealt: str = ""
    card_id: str = ""
    """That of the card in play, if it is a built-in one."""
    thumbs: Mapping[str, bool] = {}
    reshuffled: bool = False

    # Who is here
    host: str | None = None
    players: Mapping[str, Seat] = {}
    seats: tuple[Seat, ...] = ()
    """The players who play; a host may only host."""
    bots: tuple[Seat, ...] = ()
    former: Mapping[str, Departure] = {}
    """A seat can be here and in `players` too, when a bot has stood in for its person."""
    joined: int = 0
    locked: bool = False
    unlocks: int = 0
    claims: tuple[Claim, ...] = ()
    claimed: int = 0
    missed: Mapping[str, int] = {}
    cues: Mapping[str, str] = {}
    bots_done_by: int = 0
    reasons: tuple[Reason, ...] = ()
    """For the bots' guesses at the card in play."""

    # Time
    timers: Mapping[Timer, int] = {}
    frozen: Mapping[Timer, int] = {}
    """The time left on each timer that a pause has stopped."""
    pause: str | None = None
    wait: int = 0
    skippable: bool = False
    ready: tuple[str, ...] = ()
    vote: Vote | None = None
    votes: int = 0
    last_vote: VoteResult | None = None
    moved: tuple[str, ...] = ()

    # Talk
    said: int = 0
    held_in: str = ""
    reactions: tuple[Reaction, ...] = ()

    # Where it came from
    quick: bool = False
    parent: str | None = None
    parent_pass: str = ""
    share: tuple[int, int] = (0, 1)
    """Which of how many equal parts of the deck this table is dealt first, so that its neighbours' secrets differ."""
    groups: tuple[GroupTable, ...] = ()
    group: Group | None = None
    """At a group's room."""
    tie: Tie | None = None
    """At one of a group's tables."""

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.kind]

    @property
    def options(self) -> Options:
        return self.play.options

    @property
    def round_key(self) -> str:
        return f"{self.games}.{self.play.deal}."

    @property
    def prompt(self) -> str:
        return f"{self.games}.{self.play.deal}.{self.play.step}"

    @property
    def deal(self) -> str:
        """Changes with each card that is dealt."""
        return f"{self.game_id[:6]}{self.draws}"

    @property
    def in_round(self) -> bool:
        """A secret is in play."""
        return self.stage == "playing" and self.play.phase != "reveal"

    @property
    def seats_may_change(self) -> bool:
        """Between rounds, or while paused for want of a player."""
        return not self.in_round or self.pause not in (None, "host", "nobody", "claim")

    @property
    def is_locked(self) -> bool:
        """A lock lapses when nobody is left to lift it."""
        return self.locked and (self.host is not None or self.tie is not None)

    @property
    def people(self) -> list[str]:
        """Those with a device of their own."""
        return [seat.id for seat in self.players.values() if not seat.bot and not seat.via]

    def on_device(self, device: str) -> list[Seat]:
        return [seat for seat in self.players.values() if device in (seat.id, seat.via)]

    def rings_at(self, timer: Timer) -> int:
        return self.timers[timer] + GRACE_MS * (timer == CLOCK)

    @property
    def due(self) -> int | None:
        return min(map(self.rings_at, self.timers)) if self.timers else None

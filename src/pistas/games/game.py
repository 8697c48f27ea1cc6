"""What a table asks of a game, and what it tells it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import Annotated, Generic, Literal, Protocol, TypeVar

from msgspec import Meta, Struct

from pistas.games.events import ClockSet, Event, VoteCalled
from pistas.games.moves import Move

DAY_MS = 86_400_000
PATIENCE_MS = 60_000
NO_BOTS = "bots_cannot_speak"
_ID = attrgetter("id")

Strength = Literal["easy", "normal", "hard"]
Level = Literal["any", "easy", "normal", "hard"]
Team = Literal["yellow", "blue"]
Want = Literal["answer", "clues", "either"]
"""What a card must offer. With `either`, a deck of the players' own is played whole, clues or none."""
Seconds = Annotated[int, Meta(ge=0, le=3600)]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The options that every game has."""

    clock: Seconds = 0
    strict_spelling: bool = False
    chat: bool = True
    public: bool = False
    pace: Annotated[int, Meta(ge=0, le=14 * 86_400)] = 0
    """Seconds for a step in play by turns; 0 is live play."""
    categories: Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=200)] = ()
    """None chosen means all."""
    level: Level = "any"
    region: Annotated[str, Meta(pattern="^([A-Z]{2})?$")] = ""
    """An ISO 3166 code. With none, only cards that are known everywhere are dealt."""


class Seat(Struct, frozen=True):
    id: str
    team: Team | None = None
    bot: Strength | None = None
    via: str | None = None
    """The seat whose device this one shares."""
    playing: bool = True
    character: str = ""
    """Which of the cast a bot is."""
    face: str = ""
    """The one that a person chose, such as `fox-3`."""


class DealtCard(Struct, frozen=True, omit_defaults=True):
    """What the log keeps of a card. It is a stored format, which `Card` is not."""

    answer: str
    accept: tuple[str, ...] = ()
    category: str = ""
    clues: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()


class Played(Struct, frozen=True, omit_defaults=True):
    """How a card went."""

    outcome: Literal["solved", "unsolved", "voided", "swapped", "unfinished"]
    clue: int = 0
    """How many clues were showing when it fell."""
    telling: bool = False
    """People were guessing from the card's own clues, so the outcome says how hard those are."""
    upheld: tuple[str, ...] = ()
    """The guesses that the judge refused and the table took."""


class Part(Struct, frozen=True, omit_defaults=True):
    """One seat's part in a card. It is a stored format. `team` is a guesser whose side got it without them."""

    player: str
    result: Literal["right", "team", "wrong", "silent", "gave_clues"]
    clue: int = 0
    """How many clues were showing when they or their side got it."""
    typed: tuple[str, ...] = ()
    """Their guesses, or the clues that they wrote."""


class Play(Struct, frozen=True, kw_only=True, gc=False):
    """What every game's state has. `deal` counts rounds or cards dealt, and `step` the steps within one."""

    options: Options
    phase: Literal["lobby", "clue", "guess", "reveal"] = "lobby"
    deal: int = 0
    step: int = 0
    scores: Mapping[str, int] = {}
    progress: tuple[Mapping[str, int], ...] = ()
    """The scores as they stood before each round."""

    @property
    def scores_by_round(self) -> tuple[Mapping[str, int], ...]:
        """At the start, and after each round that was played out."""
        return (*self.progress, self.scores) if self.phase == "reveal" else self.progress


class GameView(Struct, kw_only=True, omit_defaults=True, tag_field="game"):
    """The part of the public view that a game draws.

    Each game adds `options`, and a `reveal` with its `answer` and `guesses`, which the shared screens show.
    """

    round: int
    scores: Mapping[str, int]
    clues: tuple[str, ...]


class Hand(Struct, omit_defaults=True):
    """What one seat is shown that the table is not."""

    secret: str | None
    target: int | None


Hands = tuple[Mapping[str, Hand], Hand]
"""Those of the seats that know something of their own, and the one that every other seat gets."""
Allowed = Mapping[str, tuple[str, ...]]
"""The types of move that each seat may make now. A seat that is left out may make none."""


class Plan(Struct, frozen=True):
    """What to expect of a game before it starts."""

    minutes: int
    cards: int


class Tally(Struct, frozen=True):
    """One seat's game, for its record."""

    targets: int = 0
    targets_hit: int = 0
    guessed: int = 0
    solved: int = 0
    clues_to_solve: int = 0


class Award(Struct, frozen=True, omit_defaults=True):
    """Something that a player or a team did. `count` is the feat's figure, and `answer` its card, if any."""

    kind: str
    side: str
    count: int
    answer: str = ""


class Miss(Struct, frozen=True):
    """A wrong guess that the table has seen, and the answer that it was meant for."""

    player: str
    text: str
    answer: str


class Context(Protocol):
    """Time, chance, company and the next card: all that a rule may know beyond its state."""

    now: int
    random: Random
    present: frozenset[str]

    @property
    def lang(self) -> str: ...
    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @property
    def deadline(self) -> int | None: ...
    def draw(self, want: Want, instead: Played | None = None) -> DealtCard:
        """`instead` is how the card in play went, if it was cut short."""


S = TypeVar("S", bound=Play)
Events = Sequence[Event]


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Generic[S]):
    """A game is pure functions. Its table keeps the players, the clocks, the votes and the pauses."""

    name: str
    options: type[Options]
    moves: tuple[type[Move], ...]
    motions: tuple[str, ...]
    """The moves that call a vote. The table keeps them from bots."""
    events: tuple[type[Event], ...]
    views: tuple[type[GameView], type[Hand]]
    teams: tuple[Team, ...]
    most_seats: int
    table_size: int
    """The most at each table when a room is split by chance."""
    good_company: int
    """How many seats to fill with bots for a person alone."""
    short_options: Mapping[str, int]
    """What quick play changes, for a game that strangers will finish. The result must have a clock."""

    # Setting up
    new: Callable[..., S]
    """Takes `options=`, and gives the state in the lobby."""
    plan: Callable[[S, Sequence[Seat]], Plan]
    lacks: Callable[[S, Sequence[Seat]], str | None]
    """The refusal code for seats with which the game cannot go on. `NO_BOTS` also keeps a bot from sitting down."""
    wants: Callable[[S], Want]

    # Deciding
    deal: Callable[[S, Context], Events]
    decide: Callable[[S, str, Move, Context], Events]
    """Called only for a move that `can` lists."""
    expire: Callable[[S, Context], Events]
    """The wait has run out, or was skipped."""
    follow: Callable[[S, Context], Events]
    """What happens by itself now. Asked again until it gives nothing."""
    carry: Callable[[S, VoteCalled, Context], Events]
    motions_due: Callable[[S, Context], Iterable[VoteCalled]]
    """The votes that a reveal opens without being asked. The table puts each once."""
    evolve: Callable[[S, Event], S]

    # Reading
    can: Callable[[S, Sequence[Seat]], Allowed]
    why_not: Callable[[S, str, Move], str]
    awaited: Callable[[S], tuple[str, ...]]
    silent: Callable[[S], tuple[str, ...]]
    """Who misses a turn if the clock runs out now."""
    cue: Callable[[S, Seat], str]
    """Changes whenever a bot in this seat has something new to think about; empty if it has nothing."""
    is_guessing: Callable[[S, str], bool]
    """Whether this seat guesses in the open, so that its chat can spoil nothing while the round is in play."""
    dealt_in: Callable[[S], Collection[str]]
    """The seats that have a part in this round. The others came late, and wait for the next."""
    finished: Callable[[S, Sequence[Seat]], bool]
    tally: Callable[[S, str], Tally]
    played: Callable[[S, Sequence[Seat]], Played]
    parts: Callable[[S, str], tuple[DealtCard, Sequence[Part]]]
    """The latest card, and who has met it. It takes the language. Nobody has failed at one that was cut short."""
    written: Callable[[S, str], Sequence[tuple[str, str]]]
    """What a seat has typed in this game that others have seen, oldest first: its kind, and its text."""
    replayed: Callable[[S, Sequence[Seat]], GameView]
    """The public view, less what only makes up for a step that was missed."""
    public: Callable[[S, Sequence[Seat]], GameView]
    hands: Callable[[S], Hands]

    # The show
    awards: Callable[[S], Iterable[Award]] = lambda state: ()
    """From the cards that were revealed, the finest first."""
    misses: Callable[[S], Iterable[Miss]] = lambda state: ()
    audience_points: Callable[[S], int] = lambda state: 1
    """What someone who only watches would score for the answer now."""


def ids(seats: Iterable[Seat]) -> list[str]:
    return list(map(_ID, seats))


def clock(context: Context, seconds: int) -> ClockSet:
    if seconds:
        return ClockSet(deadline=context.now + seconds * 1000)
    return ClockSet(patience=context.now + PATIENCE_MS)


def jury(seats: Iterable[Seat]) -> tuple[str, ...]:
    """The people among these seats, here or not, so that a dropped phone never hands a vote to one person."""
    return tuple(seat.id for seat in seats if not seat.bot)


def appeal(guess: int, by: str, asked: tuple[str, ...], *, unasked: bool = False) -> VoteCalled:
    """Each guess can be appealed once, whoever opens it."""
    return VoteCalled("appeal", by, (asked,), f"appeal:{guess}", str(guess), unasked)

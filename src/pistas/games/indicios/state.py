"""A game of Indicios as it stands."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pistas.cards.card import CLUES_PER_CARD
from pistas.games.game import DealtCard, Options, Play, Seconds, Team

TEAMS: tuple[Team, Team] = ("yellow", "blue")
STRIKES = 3
CLOSE_ANSWERS = 2
"""How many on one card cost no strike."""

Outcome = Literal["solved", "strikes", "timeout", "gave_up", "overturned"]


class IndiciosOptions(Options, frozen=True, kw_only=True):
    clock: Seconds = 60
    goal: Annotated[int, Meta(ge=20, le=1000)] = 400
    captains: bool | None = None
    """Left null, teams of over four have one."""
    spoken: bool = False

    def __post_init__(self) -> None:
        if self.spoken and (self.public or self.pace):
            raise ValueError("Spoken play is for a private, live table")


class Answer(Struct, frozen=True, omit_defaults=True):
    """An answer, and how many clues were showing. One given aloud has no player and no text."""

    player: str | None
    text: str
    right: bool
    clue: int
    close: bool = False
    overturned: bool = False


class Roles(Struct, frozen=True):
    reader: str = ""
    guessers: tuple[str, ...] = ()
    captain: str | None = None
    answering: tuple[str, ...] = ()
    """Those who may spend the team's answers. The other guessers suggest."""
    readers: tuple[str, ...] = ()
    """With `guessers`, the two sides as the card was dealt. Nobody joins a side in mid-card."""


class Turn(Struct, frozen=True, kw_only=True, gc=False):
    """One card."""

    reading: Team = "yellow"
    roles: Roles = Roles()
    card: DealtCard = DealtCard("")
    shown: int = 0
    """None is showing until a card played by turns is opened."""
    answers: tuple[Answer, ...] = ()
    suggestions: Mapping[str, str] = {}
    outcome: Outcome | None = None
    points: Mapping[str, int] = {}
    appealed: bool = False

    @property
    def guessing(self) -> Team:
        return other(self.reading)

    @property
    def guessers(self) -> tuple[str, ...]:
        return self.roles.guessers

    @property
    def strikes(self) -> int:
        return sum(not (answer.right or answer.close) for answer in self.answers)

    @property
    def clue_count(self) -> int:
        """A reader who makes up the clues may give ten."""
        return len(self.card.clues) or CLUES_PER_CARD


class State(Play, frozen=True, kw_only=True):
    options: IndiciosOptions
    dice: Mapping[str, int] | None = None
    turn: Turn = Turn()
    past: tuple[Turn, ...] = ()


def other(team: Team) -> Team:
    return "blue" if team == "yellow" else "yellow"

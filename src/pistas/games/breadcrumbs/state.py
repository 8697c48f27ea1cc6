"""A game of Breadcrumbs as it stands."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from pistas.games.game import DealtCard, Options, Play, Seconds

MOST_CLUES = 5

Ranking = Literal["order", "clue"]
Outcome = Literal["hit", "forfeited", "missed", "nobody", "excused", "void", "timeout"]
"""How the round went for the Cluegiver: `forfeited` is a hit that pays nothing, `excused` a waived -1."""


class BreadcrumbsOptions(Options, frozen=True, kw_only=True):
    clock: Seconds = 45
    variant: Literal["standard", "box"] = "standard"
    ranking: Ranking = "order"
    open_target: bool = False
    blind_cluegiver: bool = False


class Attempt(Struct, frozen=True, omit_defaults=True):
    """A guess, and how many clues were showing. Silence at the end is an attempt with no text."""

    player: str
    text: str
    right: bool
    clue: int
    close: bool = False
    overturned: bool = False


class Round(Struct, frozen=True, kw_only=True, gc=False):
    cluegiver: str = ""
    guessers: tuple[str, ...] = ()
    card: DealtCard = DealtCard("")
    target: int = 0
    ranking: Ranking = "order"
    swapped: bool = False
    clues: tuple[str, ...] = ()
    """A clue said aloud is an empty text."""
    attempts: tuple[Attempt, ...] = ()
    remaining: tuple[str, ...] = ()
    """The Guessers who still hold their guess."""
    waiting: tuple[str, ...] = ()
    abandoned: bool = False
    """The Cluegiver left or ran out of time, so no more clues will come."""
    excused: bool = False
    illegal_clue: int | None = None
    outcome: Outcome = "void"
    points: Mapping[str, int] = {}

    @property
    def last_call(self) -> bool:
        return self.abandoned or len(self.clues) >= MOST_CLUES


class State(Play, frozen=True, kw_only=True):
    options: BreadcrumbsOptions
    queue: tuple[str, ...] = ()
    """The Cluegivers to come. A leaver keeps their place, in case they return."""
    round: Round = Round()
    past: tuple[Round, ...] = ()

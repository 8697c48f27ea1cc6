"""The bodies of the routes under `/runs`."""

from msgspec import Struct

from pistas.features.daily.solo import SoloView
from pistas.games.moves import GuessText


class NewRun(Struct):
    """`POST /runs`"""

    lang: str


class RunMove(Struct, tag_field="type"):
    card: int
    """The `card` that the player was looking at. A move on any other changes nothing."""


class RunGuess(RunMove, tag="guess"):
    text: GuessText


class RunNextClue(RunMove, tag="next_clue"):
    shown: int


class RunGiveUp(RunMove, tag="give_up"):
    pass


class RunNextCard(RunMove, tag="next_card"):
    pass


class RunView(SoloView, kw_only=True):
    """`GET /runs/{id}`. Everyone who plays one `id` gets the same cards."""

    id: str
    lang: str
    card: int
    """Counted from 1."""
    level: int
    lives: int
    total: int
    """The points of the cards so far."""
    solved: int
    over: bool
    best: int | None
    """Your highest total in your other runs in this language."""
    rivals: list[int]
    """The highest totals of the others who have finished these cards."""


AnyRunMove = RunGuess | RunNextClue | RunGiveUp | RunNextCard

"""What the audience's routes take and give."""

from typing import Annotated

from msgspec import Meta, Struct

from pistas.games.moves import GuessText


class AudienceGuess(Struct):
    """`deal` is the table's, so that a late guess cannot land on the next card."""

    deal: Annotated[str, Meta(max_length=64)]
    text: GuessText


class Audience(Struct, kw_only=True):
    """The game as one watcher stands in it. Nothing here depends on a secret that is still in play."""

    guess: str | None
    """The caller's, at the latest card."""
    points: int | None
    """What it scored. Null until the reveal."""
    score: int
    place: int
    size: int
    """How many have guessed at a card that is over."""
    guessed: int
    right: int
    """Of the guesses at the latest card. Both are 0 until the reveal."""

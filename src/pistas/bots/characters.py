"""How the three strengths of bot differ."""

from typing import NamedTuple

from pistas.games.game import Strength


class Character(NamedTuple):
    recall: float
    """The share of the lexicon's links that it knows."""
    noise: float
    """How far its own random bias moves an entry's score."""
    threshold: float
    """How sure it must be to spend a guess that it could keep."""


CHARACTERS: dict[Strength, Character] = {
    "easy": Character(recall=0.5, noise=1.0, threshold=0.55),
    "normal": Character(recall=0.75, noise=0.6, threshold=0.65),
    "hard": Character(recall=0.97, noise=0.25, threshold=0.7),
}

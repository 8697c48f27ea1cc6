"""What the reader of a format yields."""

from typing import NamedTuple

from pistas.cards.card import Card
from pistas.cards.fault import Fault
from pistas.cards.shape import Source


class Name(NamedTuple):
    """The deck's name, or a title that can serve as one."""

    text: str


Found = tuple[int, Card] | Fault | Name | Source
"""A card with its row, a fault that the card alone would not show, or something about the whole."""

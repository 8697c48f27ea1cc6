"""A card, and a deck of them."""

from msgspec import Struct

CLUES_PER_CARD = 10


class Card(Struct, frozen=True):
    """An answer with ten clues, or with none: a secret that players make up the clues for."""

    answer: str
    accept: tuple[str, ...] = ()
    category: str = ""
    clues: tuple[str, ...] = ()


class Deck(Struct, frozen=True):
    cards: tuple[Card, ...]

"""A card, and a deck of them."""

from typing import Literal

from msgspec import Struct, field

CLUES_PER_CARD = 10
"""The most that a card may have."""

Level = Literal["easy", "normal", "hard"]


class Card(Struct, frozen=True, omit_defaults=True):
    """An answer with its clues, or with none: a secret that players make up the clues for."""

    answer: str
    # Programs count on finding the first four in JSON, and msgspec omits no default that a factory of ours made.
    accept: tuple[str, ...] = field(default_factory=lambda: ())
    """Other names that count as right."""
    category: str = field(default_factory=lambda: "")
    clues: tuple[str, ...] = field(default_factory=lambda: ())
    id: str = ""
    """Lasts through any edit of the card."""
    reject: tuple[str, ...] = ()
    """Names of other things, which the judge's general rules might take for this one."""
    level: Level | None = None
    regions: tuple[str, ...] = ()
    """The countries that know the answer, as ISO 3166 codes. With none, it is known everywhere."""
    local_names: tuple[tuple[str, str], ...] = ()
    """Each country that has its own word for the answer, and that word, which is in `accept` too."""


class Deck(Struct, frozen=True):
    cards: tuple[Card, ...]

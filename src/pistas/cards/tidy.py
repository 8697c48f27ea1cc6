"""Remove what a person cannot see in a card's text, and so did not mean."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from pistas.cards.card import Card
from pistas.cards.limits import MAX_CLUE_LENGTH

# Joiners stay, because emoji are made with them.
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad"
    r"\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff]"
)


def visible(text: str) -> str:
    return (text if text.isprintable() else _UNSEEN.sub("", text)).strip()


def tidy(text: str) -> str:
    text = " ".join(visible(text).split())
    # Composing is quadratic in a run of accents, and text this long is refused anyway.
    return text if len(text) > 3 * MAX_CLUE_LENGTH else unicodedata.normalize("NFC", text)


def tidy_card(card: Card) -> Card:
    """The card as reading gives it: one line a text, accents composed, no blank clue or alternative."""
    return Card(
        tidy(card.answer),
        _filled(card.accept),
        tidy(card.category),
        _filled(card.clues),
        tidy(card.id),
        _filled(card.reject),
        card.level,
        card.regions,
        tuple((country, tidy(name)) for country, name in card.local_names),
    )


def first_gap(clues: Sequence[str]) -> int | None:
    """The number of a blank clue that has a written one after it."""
    written = [number for number, clue in enumerate(clues, 1) if visible(clue)]
    return next((place for place, number in enumerate(written, 1) if place != number), None)


def _filled(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy, texts)))

"""The decks that come with Pistas: one folder a language, one file a category."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pistas.decks.card import Card, Deck
from pistas.decks.cards_file import parse_cards

_FOLDER = Path(__file__).parent / "builtin"


def builtin_languages() -> list[str]:
    return sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir())


def builtin_cards(lang: str) -> Iterator[tuple[str, int, Card]]:
    """Each card with its file and its line."""
    if lang not in builtin_languages():
        raise ValueError(f"There is no built-in deck for {lang!r}.")
    for path in sorted((_FOLDER / lang).glob("*.cards")):
        for row, card in parse_cards(path.read_text(encoding="utf-8").split("\n")):
            yield f"{lang}/{path.name}", row, card


@cache
def builtin_deck(lang: str) -> Deck:
    return Deck(tuple(card for _, _, card in builtin_cards(lang)))

"""The decks that come with Pistas: a folder of `.cards` files each, under their language in `content/`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pistas.cards.card import Card, Deck
from pistas.cards.formats.cards_file import parse_cards
from pistas.content import LANGUAGES, folder_of


@cache
def builtin_decks() -> dict[str, Path]:
    """Each deck's folder, by its name: `es` for the general deck in Spanish, and `es-kids` for the one in `kids/`."""
    return {
        lang if folder.name == "general" else f"{lang}-{folder.name}": folder
        for lang in LANGUAGES
        for folder in sorted((folder_of(lang) / "decks").iterdir())
        if folder.is_dir()
    }


def builtin_cards(name: str) -> Iterator[tuple[str, int, Card]]:
    """Each card with its file and its line."""
    if name not in builtin_decks():
        raise ValueError(f"There is no built-in deck for {name!r}.")
    for path in sorted(builtin_decks()[name].glob("*.cards")):
        for row, card in parse_cards(path.read_text(encoding="utf-8").split("\n")):
            yield f"{name}/{path.name}", row, card


@cache
def builtin_deck(lang: str) -> Deck:
    return Deck(tuple(card for _, _, card in builtin_cards(lang)))

"""The decks that come with Pistas: a folder of `.cards` files each, under their language in `content/`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pistas.cards.card import Card, Deck
from pistas.cards.formats.cards_file import parse_cards
from pistas.content import FALLBACK, LANGUAGES, folder_of


@cache
def builtin_decks() -> dict[str, Path]:
    """Each deck's folder, by its name: `es` for the general deck in Spanish, and `es-kids` for the one in `kids/`.

    A language that has no general deck yet plays with the fallback's.
    """
    own = {
        lang if folder.name == "general" else f"{lang}-{folder.name}": folder
        for lang in LANGUAGES
        for folder in sorted({file.parent for file in folder_of(lang).glob("decks/*/*.cards")})
    }
    return dict.fromkeys(LANGUAGES, own[FALLBACK]) | own


def builtin_language(name: str) -> str:
    """The language that a built-in deck is written in."""
    return _folder(name).parents[1].name


def builtin_cards(name: str) -> Iterator[tuple[str, int, Card]]:
    """Each card with its file and its line."""
    for path in sorted(_folder(name).glob("*.cards")):
        for row, card in parse_cards(path.read_text(encoding="utf-8").split("\n")):
            yield f"{name}/{path.name}", row, card


@cache
def builtin_deck(lang: str) -> Deck:
    """A language's general deck. Any other name from `builtin_decks` works too."""
    return Deck(tuple(card for _, _, card in builtin_cards(lang)))


def _folder(name: str) -> Path:
    if name not in builtin_decks():
        raise ValueError(f"There is no built-in deck for {name!r}.")
    return builtin_decks()[name]

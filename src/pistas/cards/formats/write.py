"""Write a deck as CSV or JSON."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from pistas.cards.card import CLUES_PER_CARD, Card, Deck
from pistas.cards.check import card_faults
from pistas.cards.fault import DeckError
from pistas.cards.formats.details import DETAILS, Detail, detail_text
from pistas.cards.formats.sheet.cells import guard, join_alternatives
from pistas.language import LANGUAGES


class _Sheet(NamedTuple):
    separator: str
    headings: tuple[str, str, str]
    clue: str
    examples: tuple[Card, ...]


_SHEETS = {
    "es": _Sheet(
        ";",
        ("respuesta", "alternativas", "categoría"),
        "pista",
        (
            Card(
                "Refrigerador",
                ("nevera", "heladera", "frigorífico"),
                "En casa",
                (
                    "Nunca me tomo vacaciones.",
                    "Recibo visitas a medianoche.",
                    "Ronroneo sin ser gato.",
                    "A veces expongo dibujos de niños.",
                    "Mi luz solo se enciende si me miras por dentro.",
                    "Colecciono imanes.",
                    "Me lleno el día de la compra.",
                    "Vivo en la cocina.",
                    "Guardo la leche y los huevos.",
                    "Soy el aparato que mantiene fría la comida.",
                ),
            ),
            Card("La sopa de la abuela", (), "Familia"),
        ),
    ),
    "en": _Sheet(
        ",",
        ("answer", "accept", "category"),
        "clue",
        (
            Card(
                "Refrigerator",
                ("fridge", "icebox"),
                "At home",
                (
                    "I never take a holiday.",
                    "I get visitors at midnight.",
                    "I hum, but know no tunes.",
                    "I often exhibit children's drawings.",
                    "My light is on only while you look inside.",
                    "I collect magnets.",
                    "I am fullest on shopping day.",
                    "I live in the kitchen.",
                    "I look after the milk.",
                    "I am the appliance that keeps food cold.",
                ),
            ),
            Card("Grandma's soup", (), "Family"),
        ),
    ),
}


def csv_bytes(rows: Iterable[Sequence[str | int]], lang: str = "en") -> bytes:
    """CSV that Excel opens right where `lang` is spoken, and in which no text runs as a formula.

    Pass numbers as `int`: -1 stays a number, while "-1" is guarded like any other text.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=_sheet(lang).separator)
    writer.writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    # Without the byte-order mark, Excel takes UTF-8 for Windows-1252.
    return out.getvalue().encode("utf-8-sig", "replace")


def to_csv(deck: Deck, lang: str) -> bytes:
    _refuse_unfinished(deck)
    sheet = _sheet(lang)
    header = [*sheet.headings, *(f"{sheet.clue} {number}" for number in range(1, CLUES_PER_CARD + 1))]
    details = [detail for detail in DETAILS if any(getattr(card, detail) for card in deck.cards)]
    return csv_bytes([[*header, *details], *(_row(card, details) for card in deck.cards)], lang)


def _row(card: Card, details: Sequence[Detail]) -> list[str]:
    clues = [*card.clues, *[""] * (CLUES_PER_CARD - len(card.clues))]
    return [
        card.answer,
        join_alternatives(card.accept),
        card.category,
        *clues,
        *(detail_text(card, d) for d in details),
    ]


def to_json(deck: Deck) -> bytes:
    """One card a line: easy to compare, and hardly larger than the text itself."""
    _refuse_unfinished(deck)
    return b'{"cards": [\n' + b",\n".join(map(msgspec.json.encode, deck.cards)) + b"\n]}\n"


def template_csv(lang: str) -> bytes:
    """The header row, one whole card and one secret."""
    return to_csv(Deck(_sheet(lang).examples), lang)


def _sheet(lang: str) -> _Sheet:
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r}: choose from {', '.join(LANGUAGES)}")
    return _SHEETS.get(lang, _SHEETS["en"])


def _refuse_unfinished(deck: Deck) -> None:
    for row, card in enumerate(deck.cards, 1):
        for found in card_faults(card, row):
            raise DeckError(found)

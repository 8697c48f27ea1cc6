"""Write a deck as CSV or JSON."""

import csv
import io
from collections.abc import Iterable, Sequence

import msgspec

from pistas.cards.card import CLUES_PER_CARD, Card, Deck
from pistas.cards.check import card_faults
from pistas.cards.fault import DeckError
from pistas.cards.formats.cards_file import parse_cards
from pistas.cards.formats.details import DETAILS, Detail, detail_text
from pistas.cards.formats.sheet.cells import guard, join_alternatives
from pistas.cards.vocabulary import settings_of
from pistas.content import FALLBACK


def csv_bytes(rows: Iterable[Sequence[str | int]], lang: str = FALLBACK) -> bytes:
    """CSV that Excel opens right where `lang` is spoken, and in which no text runs as a formula.

    Pass numbers as `int`: -1 stays a number, while "-1" is guarded like any other text.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=settings_of(lang)["export"]["separator"])
    writer.writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    # Without the byte-order mark, Excel takes UTF-8 for Windows-1252.
    return out.getvalue().encode("utf-8-sig", "replace")


def to_csv(deck: Deck, lang: str, name: str = "") -> bytes:
    """The name has a last column of its own, so that the first row is always the header."""
    _refuse_unfinished(deck)
    words = settings_of(lang)["export"]
    details = [detail for detail in DETAILS if any(getattr(card, detail) for card in deck.cards)]
    header = [*words["headings"], *(f"{words['clue']} {number}" for number in range(1, CLUES_PER_CARD + 1)), *details]
    rows = [_row(card, details) for card in deck.cards]
    if name:
        header.append(words["deck_name"])
        rows = [[*row, "" if index else name] for index, row in enumerate(rows)]
    return csv_bytes([header, *rows], lang)


def _row(card: Card, details: Sequence[Detail]) -> list[str]:
    clues = [*card.clues, *[""] * (CLUES_PER_CARD - len(card.clues))]
    return [
        card.answer,
        join_alternatives(card.accept),
        card.category,
        *clues,
        *(detail_text(card, d) for d in details),
    ]


def to_json(deck: Deck, name: str = "") -> bytes:
    """One card a line: easy to compare, and hardly larger than the text itself."""
    _refuse_unfinished(deck)
    named = b'"name": ' + msgspec.json.encode(name) + b", " if name else b""
    return b"{" + named + b'"cards": [\n' + b",\n".join(map(msgspec.json.encode, deck.cards)) + b"\n]}\n"


def template_csv(lang: str) -> bytes:
    """The header row, and cards of ten clues, one and none."""
    examples = parse_cards(settings_of(lang)["export"]["template"].split("\n"))
    return to_csv(Deck(tuple(card for _, card in examples)), lang)


def _refuse_unfinished(deck: Deck) -> None:
    for row, card in enumerate(deck.cards, 1):
        for found in card_faults(card, row):
            raise DeckError(found)

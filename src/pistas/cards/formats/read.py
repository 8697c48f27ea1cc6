"""Read a deck from a file's bytes, whatever its format."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from msgspec.structs import replace

from pistas.cards.card import Card
from pistas.cards.check import card_faults, garbled_text
from pistas.cards.fault import DOUBTS, NOTES, DeckError, Draft, Fault, fault, on_sheet
from pistas.cards.formats.anki import anki_table, is_anki
from pistas.cards.formats.cards_file import is_cards_file, parse_cards
from pistas.cards.formats.delimited import declared_table
from pistas.cards.formats.encoding import decode
from pistas.cards.formats.found import Found, Name
from pistas.cards.formats.json_deck import read_json
from pistas.cards.formats.lists.read import read_text
from pistas.cards.formats.sheet.table import read_table
from pistas.cards.limits import MAX_BYTES, MAX_CARDS, MAX_NAME_LENGTH, MEGABYTE
from pistas.cards.shape import Shape, Source
from pistas.cards.tidy import tidy, tidy_card

_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_NOT_DECKS = {
    "PDF": re.compile(rb"%PDF-"),
    "RTF": re.compile(rb"\{\\rtf"),
    "HTML/XML": re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table|meta)", re.IGNORECASE),
    "PNG/JPEG": re.compile(rb"\x89PNG|\xff\xd8\xff"),
}
_FENCED = re.compile(r"(\s*+)```\w*+ *+(\n.*\n)```\s*+", re.DOTALL)
_JSON = re.compile(r'(?:\s*+//.*+){0,99}\s*+(?:\{\s*+(?:["\'}/]|\w++\s*+:|\Z)|\[\s*+(?:[\[\]{"\']|\d++\s*+,|\Z))')


def read_deck(data: bytes, filename: str = "", shape: Shape | None = None) -> Draft:
    """The cards in a file, with the faults that need no language to see; `check_deck` finds the rest.

    The content decides the format, and the name only settles a doubt. A file that can be read in two ways is refused
    unless `shape` says which. This takes seconds at the limits, so a server calls it off its event loop.
    """
    draft = preview_deck(data, filename, shape)
    doubt = next((found for found in draft.faults if found.code in DOUBTS), None)
    if doubt and draft.source:
        raise DeckError(doubt)
    return draft


def preview_deck(data: bytes, filename: str = "", shape: Shape | None = None) -> Draft:
    """Like `read_deck`, but a doubt is one of the faults, and the cards are the best guess."""
    if isinstance(data, str):
        raise TypeError("read_deck takes a file's bytes; encode text first.")
    if len(data) > MAX_BYTES:
        raise DeckError(fault(0, "too_big", MAX_BYTES // MEGABYTE))
    shape = shape or Shape()
    builder = _DraftBuilder(swap=shape.swap)
    for sheet, contents in _sheets(data, filename.lower(), shape):
        try:
            for found in contents:
                builder.add(found, sheet)
        except DeckError as error:
            raise DeckError(on_sheet(error.fault, sheet)) from None
    return builder.draft()


class _DraftBuilder:
    def __init__(self, *, swap: bool) -> None:
        self._swap = swap
        self._cards: dict[object, tuple[Card, int, str]] = {}
        self._faults: list[Fault] = []
        self._count = 0
        self._name = ""
        self._source: Source | None = None

    def add(self, found: Found, sheet: str) -> None:
        if isinstance(found, Fault):
            self._faults.append(on_sheet(found, sheet))
        elif isinstance(found, Name):
            self._name = self._name or tidy(found.text)[:MAX_NAME_LENGTH].strip()
        elif isinstance(found, Source):
            self._source = self._source or found
        else:
            self._faults += (on_sheet(one, sheet) for one in self._add_card(tidy_card(found[1]), found[0], sheet))

    def _add_card(self, card: Card, row: int, sheet: str) -> Iterator[Fault]:
        # A table has swapped its columns already.
        if self._swap and self._source is None and card.clues:
            card = replace(card, answer=card.clues[0], clues=(card.answer, *card.clues[1:]))
        key = replace(card, answer=card.answer.lower()) if card.answer else len(self._cards)
        self._count += 1
        if self._count > MAX_CARDS:
            raise DeckError(fault(0, "too_many_cards", MAX_CARDS))
        if key in self._cards:
            yield fault(row, "duplicate_card", card.answer)
        else:
            self._cards[key] = card, row, sheet
            yield from chain(card_faults(card, row), garbled_text(card, row))

    def draft(self) -> Draft:
        found = sorted(self._faults, key=lambda one: (one.sheet, one.row))
        if not self._cards:
            raise DeckError(next((one for one in found if one.blocking), fault(0, "no_cards")))
        cards, rows, sheets = zip(*self._cards.values(), strict=True)
        faults, notes = (tuple(one for one in found if (one.code in NOTES) == wanted) for wanted in (False, True))
        return Draft(cards, rows, faults, notes, self._name, sheets if any(sheets) else (), self._source)


def _sheets(data: bytes, filename: str, shape: Shape) -> Iterable[tuple[str, Iterable[Found]]]:
    if not data.startswith(_WORKBOOKS):
        return [("", _read_text(data, filename, shape))]
    # Only workbooks need zipfile and subprocess, and every command imports this package.
    from pistas.cards.formats.workbook import read_workbook

    return read_workbook(data, shape)


def _read_text(data: bytes, filename: str, shape: Shape) -> Iterable[Found]:
    for kind, start in _NOT_DECKS.items():
        if start.match(data):
            raise DeckError(fault(0, "unreadable", kind))
    text = decode(data)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if _JSON.match(text):
        return read_json(text, shape)
    if is_anki(text):
        return read_table(anki_table(text, shape), shape)
    if shape.separator is None and (filename.endswith(".cards") or (is_cards_file(text) and not declared_table(text))):
        return parse_cards(text.split("\n"))
    return read_table(read_text(text, shape), shape)

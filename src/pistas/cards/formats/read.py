"""Read a deck from a file's bytes, whatever its format."""

import re
from collections.abc import Iterable

from pistas.cards.card import Card
from pistas.cards.check import card_faults
from pistas.cards.fault import DeckError, Draft, Fault, fault, noted
from pistas.cards.formats.cards_file import parse_cards
from pistas.cards.formats.delimited import declared_rows, guessed_rows, records, split_column
from pistas.cards.formats.encoding import decode
from pistas.cards.formats.json_deck import read_json
from pistas.cards.formats.plain_list import read_list
from pistas.cards.formats.sheet.grid import filled_rows
from pistas.cards.formats.sheet.table import Found, read_table
from pistas.cards.limits import MAX_BYTES, MAX_CARDS, MEGABYTE
from pistas.cards.tidy import tidy_card

_WORKBOOKS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_NOT_DECKS = {
    "PDF": re.compile(rb"%PDF-"),
    "RTF": re.compile(rb"\{\\rtf"),
    "HTML/XML": re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table|meta)", re.IGNORECASE),
    "PNG/JPEG": re.compile(rb"\x89PNG|\xff\xd8\xff"),
}
_FENCED = re.compile(r"(\s*+)```\w*+ *+(\n.*\n)```\s*+", re.DOTALL)
_JSON = re.compile(r'(?:\s*+//.*+){0,99}\s*+(?:\{\s*+(?:["\'}/]|\w++\s*+:|\Z)|\[\s*+(?:[\[\]{"\']|\d++\s*+,|\Z))')
_CATEGORY_FIRST = re.compile(r"(?:\s*+#.*+){0,99}\s*+\[.*\] *+\n")
_INDENTED_CLUES = re.compile(r"^\S.*+(?:\n(?:  ++|\t)\S[^\t\n]*+$){3}", re.MULTILINE)


def read_deck(data: bytes, filename: str = "") -> Draft:
    """The cards in a file, with the faults that need no language to see; `check_deck` finds the rest.

    The content decides the format, and the name only settles a doubt. This takes seconds at the
    limits, so a server calls it off its event loop.
    """
    if isinstance(data, str):
        raise TypeError("read_deck takes a file's bytes; encode text first.")
    if len(data) > MAX_BYTES:
        raise DeckError(fault(0, "too_big", MAX_BYTES // MEGABYTE))
    cards: list[Card] = []
    rows: list[int] = []
    faults: list[Fault] = []
    for sheet, contents in _sheets(data, filename.lower()):
        try:
            draft = _draft(contents, room=MAX_CARDS - len(cards))
        except DeckError as error:
            raise DeckError(noted(error.fault, sheet)) from None
        cards += draft.cards
        rows += draft.rows
        faults += (noted(found, sheet) for found in draft.faults)
    if not cards:
        raise DeckError(next((found for found in faults if found.blocking), fault(0, "no_cards")))
    return Draft(tuple(cards), tuple(rows), tuple(faults))


def _draft(contents: Iterable[Found], room: int) -> Draft:
    cards: list[Card] = []
    rows: list[int] = []
    faults: list[Fault] = []
    for found in contents:
        if isinstance(found, Fault):
            faults.append(found)
            continue
        if len(cards) == room:
            raise DeckError(fault(0, "too_many_cards", MAX_CARDS))
        rows.append(found[0])
        cards.append(tidy_card(found[1]))
        faults += card_faults(cards[-1], rows[-1])
    return Draft(tuple(cards), tuple(rows), tuple(sorted(faults, key=lambda found: found.row)))


def _sheets(data: bytes, filename: str) -> Iterable[tuple[str, Iterable[Found]]]:
    if not data.startswith(_WORKBOOKS):
        return [("", _read_text(data, filename))]
    # Only workbooks need zipfile and subprocess, and every command imports this package.
    from pistas.cards.formats.workbook import read_workbook

    return read_workbook(data)


def _read_text(data: bytes, filename: str) -> Iterable[Found]:
    for kind, start in _NOT_DECKS.items():
        if start.match(data):
            raise DeckError(fault(0, "unreadable", kind))
    text = decode(data)
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    if _JSON.match(text):
        return read_json(text)
    if filename.endswith(".cards"):
        return parse_cards(text.split("\n"))
    rows = declared_rows(text)
    if rows is None and (_CATEGORY_FIRST.match(text) or _INDENTED_CLUES.search(text)):
        return parse_cards(text.split("\n"))
    rows = guessed_rows(text) if rows is None else rows
    if rows is not None:
        return read_table(rows)
    lines = filled_rows(records(text, "\n", lenient=True))
    rows = split_column(lines)
    return read_list(lines) if rows is lines else read_table(rows)

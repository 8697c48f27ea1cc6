"""A list of answers, one a line, as people type them in a note or a message."""

import re
from collections.abc import Iterator, Sequence

from pistas.cards.card import Card
from pistas.cards.fault import fault
from pistas.cards.formats.sheet.cells import split_at_bars, unguard
from pistas.cards.formats.sheet.grid import Row
from pistas.cards.formats.sheet.headers import find_header
from pistas.cards.formats.sheet.table import Found, rows_left_out

_MARKER = re.compile(r"[-–—*+]\s+(?:\[[ xX]\]\s+)?|[•·▪◦●‣☐✓\uf0b7]\s*|\(?\d{1,5}(?:\.-|[.)])(?:\s+|(?=[^\W\d]))")
# These begin honest answers too ("101 dálmatas", "-273"), so they count only when every line has one.
_BARE_NUMBER = re.compile(r"(\d{1,5})(?:\s*[-–:]\s*|\s+)(?=\S)")
_BARE_BULLET = re.compile(r"[-–*](?=[^\W\d])")
_CATEGORY = re.compile(r"\[(.*)\]|(.+):")
_COMMENT = re.compile(r"#+\s|[-=_*]{3,}$|[,; ]+$")


def read_list(rows: Sequence[Row]) -> Iterator[Found]:
    header = find_header(rows)
    if header is not None:
        yield from rows_left_out(rows[:header], rows[header])
        rows = rows[header + 1 :]
    category = ""
    entries = []
    for row in rows:
        line = unguard(row.filled[0])
        if named := _CATEGORY.fullmatch(line):
            category = named[1] or named[2] or ""
        elif not _COMMENT.match(line):
            entries.append((row.number, category, line))
    lines = _unmarked([line for _, _, line in entries])
    marked = [line != entry[2] for line, entry in zip(lines, entries, strict=True)]
    if len(entries) > 2 and not marked[0] and all(marked[1:]):
        yield fault(entries[0][0], "ignored_row", lines[0])
        entries, lines = entries[1:], lines[1:]
    for (number, category, _), line in zip(entries, lines, strict=True):
        answer, *accept = split_at_bars(line) or [""]
        yield number, Card(answer, tuple(accept), category)


def _unmarked(lines: list[str]) -> list[str]:
    numbers = [_BARE_NUMBER.match(line) for line in lines]
    if len(lines) > 1 and all(found and int(found[1]) == n for n, found in enumerate(numbers, 1)):
        marker = _BARE_NUMBER
    else:
        marker = _BARE_BULLET if all(map(_BARE_BULLET.match, lines)) else _MARKER
    return [line[found.end() :] if (found := marker.match(line)) else line for line in lines]

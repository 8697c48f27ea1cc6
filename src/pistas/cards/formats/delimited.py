"""CSV, TSV and pasted cells.

The `csv` module drops the quotes of a cell such as `"Hola", dijo` or refuses it, and pasted cells
come that way. Here a quote counts only when it wraps the whole cell.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from pistas.cards.fault import DeckError, fault
from pistas.cards.formats.sheet.grid import HEADER_ROWS, Row, Table, filled_rows
from pistas.cards.formats.sheet.headers import find_header, heading
from pistas.cards.limits import MAX_COLUMNS
from pistas.cards.shape import mark_name

SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[;,\t ]*(?=\n|\Z)', re.IGNORECASE)
_SHEET_COLUMNS = 16_384


def declared_table(text: str, separator: str | None = None) -> Table | None:
    """The table in a text whose `sep=` line or header row shows its separator."""
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], separator or declared[1]
        return Table(delimited_rows(text, separator), mark_name(separator))
    named = {mark: _named_columns(text, mark) for mark in SEPARATORS if mark in text and separator in (None, mark)}
    best = max(named, key=named.__getitem__, default="")
    return Table(delimited_rows(text, best), mark_name(best)) if best and named[best] else None


def text_of(lines: list[Row]) -> str:
    """One column of cells as text, with each on the line of its row."""
    gaps = [lines[0].number - 1, *(below.number - above.number for above, below in pairwise(lines))]
    return "".join("\n" * gap + row.cells[-1].replace("\n", " ") for gap, row in zip(gaps, lines, strict=True))


def records(text: str, separator: str, *, lenient: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each record with its row as a spreadsheet counts them. Blank lines are counted and skipped."""
    mark = re.escape(separator)
    field = re.compile(rf' *+"([^"]*+(?:""[^"]*+){{0,999}})" *+(?=[{mark}\n]|\Z)|[^{mark}\n]*+')
    blank = re.compile(rf"[{mark}\s]*")
    position = number = 0
    while True:
        skipped = blank.match(text, position)
        assert skipped
        number += 1 + text.count("\n", position, skipped.end())
        if skipped.end() >= len(text):
            return
        position = max(position, text.rfind("\n", position, skipped.end()) + 1)
        end = text.find("\n", position)
        line = text[position : end if end >= 0 else None]
        if '"' not in line:
            position += len(line) + 1
            yield number, line.split(separator)
            continue
        cells = []
        while True:
            found = field.match(text, position)
            assert found
            if found[1] is not None:
                cells.append(found[1].replace('""', '"'))
            elif not lenient and found[0].startswith('"') and found[0].count('"') == 1:
                raise DeckError(fault(number, "unclosed_quote", found[0]))
            else:
                cells.append(found[0])
            position = found.end() + 1
            if text[found.end() : position] in ("\n", ""):
                break
            if len(cells) > _SHEET_COLUMNS:
                raise DeckError(fault(number, "sheet_too_large"))
        yield number, cells


def delimited_rows(text: str, separator: str) -> list[Row]:
    return filled_rows(records(text, separator, lenient=separator == "\t"))


def _named_columns(text: str, separator: str) -> int:
    sample = dict(islice(records(text, separator, lenient=True), HEADER_ROWS))
    rows = filled_rows((number, cells[:MAX_COLUMNS]) for number, cells in sample.items())
    index = find_header(rows)
    if index is None or len(sample[rows[index].number]) == 1:
        return 0
    named = sum(heading(cell) is not None for cell in rows[index].filled)
    # A line that is not all headings needs columns under it, or it is just a line with commas.
    below = [len(sample[row.number]) > 1 for row in rows[index + 1 :]]
    is_table = named == len(rows[index].filled) or (any(below) if named == 1 else bool(below))
    return named if is_table else 0

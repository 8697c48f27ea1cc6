"""Split text into cells, and find the separator that does it.

The `csv` module drops the quotes of a cell such as `"Hola", dijo` or refuses it, and pasted cells
come that way. Here a quote counts only when it wraps the whole cell.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from pistas.cards.fault import DeckError, fault
from pistas.cards.formats.sheet.grid import HEADER_ROWS, Row, filled_rows
from pistas.cards.formats.sheet.headers import find_header, heading
from pistas.cards.formats.sheet.layout import FULL_WIDTH
from pistas.cards.limits import MAX_COLUMNS

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[;,\t ]*(?=\n|\Z)', re.IGNORECASE)
_RULE = re.compile(r":?-{2,}:?")
_SHEET_COLUMNS = 16_384


def declared_rows(text: str) -> list[Row] | None:
    """The rows of a text whose `sep=` line or header row shows its separator."""
    if declared := _DECLARED.match(text):
        return _rows(text[declared.end() :], declared[1])
    named = {separator: _named_columns(text, separator) for separator in _SEPARATORS if separator in text}
    best = max(named, key=named.__getitem__, default="")
    return _rows(text, best) if best and named[best] else None


def guessed_rows(text: str) -> list[Row] | None:
    """The rows of a table with no header, or None for a list whose commas are only commas."""
    lines = filled_rows(records(text, "\n", lenient=True))
    if find_header(lines) is not None:
        return None
    if any("\t" in line.cells[0] for line in lines):
        return _rows(text, "\t")
    tables = {separator: _sample(text, separator, len(lines)) for separator in ";,|" if separator in text}
    full = {mark: sum(len(row) >= FULL_WIDTH for _, row in table) for mark, table in tables.items()}
    if any(full.values()):
        return _rows(text, max(full, key=full.__getitem__))
    for separator in ";,":
        split = [(number, row) for number, row in tables.get(separator, ()) if len(row) > 1]
        # People put a space after a comma; spreadsheets do not.
        if any(_is_tight(row) for _, row in split):
            return _rows(text, separator)
        if len(split) == len(lines) and (len(split) > 1 or (split and len(split[0][1]) > 2)):
            raise DeckError(fault(split[0][0], "unclear_separator", separator.join(split[0][1])))
    return None


def split_column(rows: list[Row]) -> list[Row]:
    """Split a CSV that Excel, expecting the other separator, left whole in its first column."""
    if not rows or any(len(row.filled) > 1 for row in rows):
        return rows
    gaps = [rows[0].number - 1, *(below.number - above.number for above, below in pairwise(rows))]
    text = "".join("\n" * gap + row.cells[-1].replace("\n", " ") for gap, row in zip(gaps, rows, strict=True))
    return declared_rows(text) or rows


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


def _rows(text: str, separator: str) -> list[Row]:
    rows = filled_rows(records(text, separator, lenient=separator == "\t"))
    if separator == "|":
        return [row for row in rows if not all(map(_RULE.fullmatch, row.filled))]
    return rows


def _sample(text: str, separator: str, count: int) -> list[tuple[int, list[str]]]:
    return list(islice(records(text, separator, lenient=True), count))


def _named_columns(text: str, separator: str) -> int:
    sample = dict(_sample(text, separator, HEADER_ROWS))
    rows = filled_rows((number, cells[:MAX_COLUMNS]) for number, cells in sample.items())
    index = find_header(rows)
    if index is None or len(sample[rows[index].number]) == 1:
        return 0
    return sum(heading(cell) is not None for cell in rows[index].filled)


def _is_tight(cells: list[str]) -> bool:
    return any(
        not right[:1].isspace() and not (left[-1:].isdigit() and right[:1].isdigit()) for left, right in pairwise(cells)
    )

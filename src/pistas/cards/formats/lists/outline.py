"""A list's bullets, numbers, comments and category lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pistas.cards.fault import fault
from pistas.cards.formats.sheet.grid import Row, Table
from pistas.cards.formats.sheet.headers import is_lone_heading

_MARKER = re.compile(
    r"[-–—*+]\s+(?:\[[ xX]\]\s+)?|[•·▪◦●○■‣⁃☐☑✓✔✅➢►\uf0b7]\ufe0f?\s*|\(?\d{1,5}(?:\.-|[.)])(?:\s+|(?=[^\W\d]|[¿¡]))"
)
# These begin honest answers too ("101 dálmatas", "-273"), so they count only when every line has one.
_BARE_NUMBER = re.compile(r"(\d{1,5})(?:\s*[-–:]\s*|\s+)(?=\S)")
_BARE_BULLET = re.compile(r"[-–*](?=[^\W\d])|[a-z][.)]\s+")
_CATEGORY = re.compile(r"\[(.*)\]|(.+):")
_COMMENT = re.compile(r"#+\s+(.*)|[-=_*]{3,}$|[,; ]+$", re.DOTALL)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_BOLD = re.compile(r"\*\*([^*]{1,200})\*\*")


def outline(rows: Sequence[Row]) -> Table:
    """The rows that are entries, each without its bullet and with its category."""
    table = Table([])
    category, empty = "", None
    for index, row in enumerate(rows):
        cells = [_BOLD.sub(r"\1", _ODD_SPACE.sub(" ", cell)) for cell in row.cells]
        line = cells[0] if len(cells) == 1 else ""
        if comment := _COMMENT.match(line):
            if comment[1]:
                table.name = table.name if index else comment[1]
                table.faults.append(fault(row.number, "unused_row" if index else "title_row", comment[1]))
        elif (named := _CATEGORY.fullmatch(line)) and (table.rows or not is_lone_heading(line)):
            table.faults += [empty] if empty else []
            category, empty = named[1] or named[2] or "", fault(row.number, "unused_row", line)
        else:
            table.rows.append(Row(row.number, cells, category))
            empty = None
    table.faults += [empty] if empty else []
    table.rows = _unmarked(table.rows)
    _take_headings(table)
    return table


def _unmarked(rows: list[Row]) -> list[Row]:
    """The first row need not have a mark, since it may be a title."""
    marker = _MARKER
    for first in (0, 1):
        lines = [row.cells[0] for row in rows[first:]]
        numbers = [_BARE_NUMBER.match(line) for line in lines]
        if len(lines) > 1 + first and all(found and int(found[1]) == n for n, found in enumerate(numbers, 1)):
            marker = _BARE_NUMBER
        elif len(lines) > 2 * first and all(map(_BARE_BULLET.match, lines)):
            marker = _BARE_BULLET
    return [
        Row(row.number, [row.cells[0][found.end() :], *row.cells[1:]], row.category, marked=True)
        if (found := marker.match(row.cells[0])) and found.end() < len(row.cells[0])
        else row
        for row in rows
    ]


def _take_headings(table: Table) -> None:
    """Two or more plain lines, each with bullets under it, are categories."""
    rows = table.rows
    heads = {row.number for row, below in pairwise(rows) if below.marked and not row.marked and len(row.cells) == 1}
    if len(heads) > 1 and all(row.marked or row.number in heads for row in rows[1:]):
        _make_categories(table, heads)


def take_headings_over_pairs(table: Table) -> None:
    """Among words with meanings, two or more lone lines that each follow a blank one are categories."""
    rows = table.rows
    heads = {
        row.number
        for above, row, below in zip([Row(-1, ()), *rows], rows, rows[1:], strict=False)
        if len(row.cells) == 1 and len(below.cells) == 2 and above.number + 1 < row.number == below.number - 1
    }
    if len(heads) > 1 and all(len(row.cells) == 2 or row.number in heads for row in rows[1:]):
        _make_categories(table, heads)


def _make_categories(table: Table, heads: set[int]) -> None:
    rows, table.rows, category = table.rows, [], ""
    for row in rows:
        if row.number in heads:
            category = row.cells[0]
            table.faults.append(fault(row.number, "category_row", category))
        else:
            table.rows.append(row._replace(category=category))

"""A list's bullets, numbers, comments and category lines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pistas.cards.fault import fault
from pistas.cards.formats.sheet.grid import Row, Table
from pistas.cards.formats.sheet.headers import is_lone_heading
from pistas.cards.formats.sheet.sections import is_group_name, under_headings

# A bullet saved by Windows in a list with no accents is read as "ï".
_MARKER = re.compile(
    r"[-–—*+ï]\s+(?:\[[ xX]\]\s+)?|[•·▪◦●○■‣⁃☐☑✓✔✅➢►\uf0b7]\ufe0f?\s*|\(?\d{1,5}(?:\.-|[.)])(?:\s+|(?=[^\W\d]|[¿¡]))"
    r"|(?:(?:\d\ufe0f?\u20e3){1,3}|🔟|[①-⑳])\s*"
)
# These begin honest answers too ("101 dálmatas", "-273"), so they count only when every line has one.
_BARE_NUMBER = re.compile(r"(\d{1,5})(?:\s*[-–:]\s*|\s+)(?=\S)")
_BARE_BULLET = re.compile(r"[-–*](?=[^\W\d])|[a-z][.)]\s+")
_EMOJI = re.compile(r"([→-⯿🌀-🫿][\ufe0f🏻-🏿]?)\s*")
_RUN_ON_NUMBER = re.compile(r"[,;]? (?=\d\d?[.)] )")
_CATEGORY = re.compile(r"\[(.*)\]|(.+):|[-=_~]{2,}+ *+(\w.{0,60}?) *[-=_~]{2,}|#{2,} +(.+)")
_COMMENT = re.compile(r"#+\s+(.*)|[-=_*]{3,}$|[,; ]+$", re.DOTALL)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_BOLD = re.compile(r"\*\*([^*]{1,200})\*\*|(?<!\S)\*(?=\w)([^*]{1,200})(?<=\S)\*(?![\w*])")


def outline(rows: Sequence[Row]) -> Table:
    """The rows that are entries, each without its bullet and with its category."""
    table = Table([])
    category, empty = "", None
    subheadings = sum(row.cells[0].startswith("## ") for row in rows)
    for index, row in enumerate(_one_number_a_row(rows)):
        cells = [_BOLD.sub(r"\1\2", _ODD_SPACE.sub(" ", cell)) for cell in row.cells]
        line = cells[0] if len(cells) == 1 else ""
        if (comment := _COMMENT.match(line)) and not (subheadings > 1 and line.startswith("##")):
            if comment[1]:
                table.name = table.name if index else comment[1]
                table.faults.append(fault(row.number, "unused_row" if index else "title_row", comment[1]))
        elif (named := _CATEGORY.fullmatch(line)) and (table.rows or not is_lone_heading(line)):
            table.faults += [empty] if empty else []
            category, empty = "".join(named.groups("")), fault(row.number, "unused_row", line)
        else:
            table.rows.append(Row(row.number, cells, category))
            empty = None
    table.faults += [empty] if empty else []
    table.rows = _unmarked(table.rows)
    _take_headings(table)
    _take_headings_over_words(table, {row.number for row in rows if _BOLD.fullmatch(row.cells[0])})
    return table


def _one_number_a_row(rows: Sequence[Row]) -> Iterator[Row]:
    """Parts a line such as "1. cat 2. dog 3. cow"."""
    for row in rows:
        parts = _RUN_ON_NUMBER.split(row.cells[0], 99) if len(row.cells) == 1 else []
        if len(parts) > 2 and all(part.startswith((f"{n}. ", f"{n}) ")) for n, part in enumerate(parts, 1)):
            yield from (Row(row.number, [part]) for part in parts)
        else:
            yield row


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
    # One emoji that starts most lines is a bullet. Each line's own is part of its text.
    for emoji, count in Counter(found[1] for row in rows if (found := _EMOJI.match(row.cells[0]))).most_common(1):
        if count > max(len(rows) / 2, 1):
            marker = re.compile(rf"{emoji}\s*|{_MARKER.pattern}")
    # In an outline, the numbered lines head the bullets under them.
    kinds = "".join("1" if row.cells[0][:1].isdigit() else "-" for row in rows if marker.match(row.cells[0]))
    nested = kinds.startswith("1-") and kinds.count("1") == kinds.count("1-") > 1
    return [
        Row(
            row.number,
            [row.cells[0][found.end() :], *row.cells[1:]],
            row.category,
            not (nested and found[0][0].isdigit()),
        )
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


def _take_headings_over_words(table: Table, bold: set[int]) -> None:
    """Two or more runs of lines are categories if only their first lines are bold, in capitals or names of groups."""
    rows = table.rows
    if any(len(row.cells) > 1 or row.category for row in rows):
        return
    tops = [row for above, row, below in _neighbours(rows) if above.number + 1 < row.number == below.number - 1]
    firsts = {row.number for row in tops}
    for heads in (
        {row.number for row in rows if row.number in bold},
        {row.number for row in rows if row.cells[0].isupper()},
        {row.number for row in tops if is_group_name(row.cells[0])},
    ):
        if len(firsts) > 1 and firsts <= heads <= firsts | {rows[0].number}:
            _make_categories(table, firsts)
            return


def _neighbours(rows: Sequence[Row]) -> Iterator[tuple[Row, Row, Row]]:
    return zip([Row(-1, ()), *rows], rows, rows[1:], strict=False)


def take_headings_over_pairs(table: Table) -> None:
    """Among words with meanings, two or more lone lines that each follow a blank one are categories."""
    rows = table.rows
    heads = {
        row.number
        for above, row, below in _neighbours(rows)
        if len(row.cells) == 1 and len(below.cells) == 2 and above.number + 1 < row.number == below.number - 1
    }
    if len(heads) > 1 and all(len(row.cells) == 2 or row.number in heads for row in rows[1:]):
        _make_categories(table, heads)


def _make_categories(table: Table, heads: set[int]) -> None:
    table.rows, notes = under_headings(table.rows, heads)
    table.faults += notes
    first, *rest = table.rows
    if rest and not first.category and rest[0].category and len(first.cells) == 1:
        table.first_row = rest[0].number

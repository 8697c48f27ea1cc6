"""Cards from rows of cells."""

import re
from collections.abc import Iterator, Mapping, Sequence

from pistas.cards.card import Card
from pistas.cards.fault import Fault, FaultCode, fault
from pistas.cards.formats.details import DETAILS, with_detail
from pistas.cards.formats.sheet.cells import split_alternatives, split_at_bars, unguard
from pistas.cards.formats.sheet.grid import Row
from pistas.cards.formats.sheet.headers import find_header, is_misspelt_heading
from pistas.cards.formats.sheet.layout import FULL_WIDTH, Layout, guessed_layout, named_layout

# What a reader yields: a card with its row, or a fault that the card alone would not show.
Found = tuple[int, Card] | Fault
Doubts = Mapping[tuple[int, int], FaultCode]

_CLUE_NUMBER = re.compile(r"^\s*\d\d?[.)]\s+")
_TITLE_ROWS = 8


def read_table(rows: Sequence[Row], doubts: Doubts | None = None) -> Iterator[Found]:
    """`doubts` marks, by row and column, the cells whose text a spreadsheet may have changed."""
    if not rows:
        return
    index = find_header(rows)
    details = {}
    if index is None:
        body, layout = rows, guessed_layout(rows)
        if layout.clues and len(rows[0].filled) == 1 and rows[1].number > rows[0].number + 1:
            yield fault(rows[0].number, "unclear_row", rows[0].filled[0])
    else:
        header = rows[index]
        body = [row for row in rows[index + 1 :] if row.cells != header.cells or len(header.filled) == 1]
        layout = named_layout(header, body)
        details = {column: name for column, cell in enumerate(header.cells) for name in DETAILS if name == cell}
        yield from rows_left_out(rows[:index], header)
        for name in filter(is_misspelt_heading, map(header.cell, layout.ignored)):
            yield fault(header.number, "ignored_column", name)
    used = layout.used
    known = used.union(layout.ignored)
    for row in body:
        if stray := next((cell for column, cell in enumerate(row.cells) if cell and column not in known), None):
            yield fault(row.number, "stray_cell", stray)
        if any(map(row.cell, used)):
            card = _card(row, layout)
            for column, detail in details.items():
                card = with_detail(card, detail, unguard(row.cell(column))) or card
            yield row.number, card
        if doubts:
            for column in sorted(used):
                if code := doubts.get((row.number, column)):
                    yield fault(row.number, code, row.cell(column))


def rows_left_out(above: Sequence[Row], header: Row) -> Iterator[Fault]:
    """A title goes without a word; what may have been meant as a card does not."""
    for row in above:
        in_the_list = len(header.filled) == 1 and (len(above) > 1 or row.number == header.number - 1)
        if in_the_list or len(above) > _TITLE_ROWS or len(set(row.filled)) >= FULL_WIDTH:
            yield fault(row.number, "ignored_row", row.filled[0])


def _card(row: Row, layout: Layout) -> Card:
    answer = unguard(row.cell(layout.answer))
    accept = [name for column in layout.accept for name in split_alternatives(unguard(row.cell(column)), answer)]
    clues = [unguard(row.cell(column)) for column in layout.clues]
    if len(clues) == 1:
        clues = split_clues(clues[0])
    return Card(answer, tuple(accept), unguard(row.cell(layout.category)), tuple(clues))


def split_clues(cell: str) -> list[str]:
    """All of a card's clues, written in one cell."""
    clues = split_at_bars(cell) if "|" in cell or "\n" in cell else cell.split(";")
    return [_CLUE_NUMBER.sub("", clue) for clue in clues]

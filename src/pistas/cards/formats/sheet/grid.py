"""Rows of cells, wherever they came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pistas.cards.fault import DeckError, fault
from pistas.cards.limits import MAX_CARDS, MAX_CELLS, MAX_COLUMNS
from pistas.cards.tidy import visible

HEADER_ROWS = 50
_MAX_RECORDS = 5 * MAX_CARDS


class Row(NamedTuple):
    """A row with something in it. Its last cell is never empty."""

    number: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def filled_rows(records: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows: list[Row] = []
    size = 0
    for count, (number, record) in enumerate(records):
        if count > _MAX_RECORDS:
            raise DeckError(fault(number, "sheet_too_large"))
        cells = [cell and visible(cell) for cell in record] if any(record) else []
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            continue
        rows.append(Row(number, cells))
        size += len(cells)
        if len(rows) > MAX_CARDS + HEADER_ROWS:
            raise DeckError(fault(0, "too_many_cards", MAX_CARDS))
        if len(cells) > MAX_COLUMNS or size > MAX_CELLS:
            raise DeckError(fault(number, "sheet_too_large"))
    return rows

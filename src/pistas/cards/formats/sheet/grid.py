"""Rows of cells, wherever they came from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pistas.cards.fault import DeckError, Fault, FaultCode, fault
from pistas.cards.limits import MAX_CARDS, MAX_CELLS, MAX_COLUMNS
from pistas.cards.shape import Role
from pistas.cards.tidy import visible

HEADER_ROWS = 50
_MAX_RECORDS = 5 * MAX_CARDS


class Row(NamedTuple):
    """A row with something in it. Its last cell is never empty."""

    number: int
    cells: Sequence[str]
    category: str = ""
    """From a heading above it."""
    marked: bool = False
    """Whether it began with a bullet or a number."""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Table:
    """Rows, with what their format could tell about them."""

    rows: list[Row]
    separator: str | None = None
    between: str | None = None
    columns: Sequence[Role] = ()
    first_row: int | None = None
    bars: bool = False
    """Whether a bar in an answer starts an alternative, as it does in a typed list."""
    name: str = ""
    faults: list[Fault] = field(default_factory=list)
    altered: Mapping[tuple[int, str], FaultCode] = field(default_factory=dict)
    """By row and text, the cells that a spreadsheet may have changed."""


def word_count(text: str) -> int:
    return len(text[:500].split())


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

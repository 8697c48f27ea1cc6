"""Which column holds what: from a header row or, with none, from the table's shape."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from pistas.cards.card import CLUES_PER_CARD
from pistas.cards.fault import DeckError, fault
from pistas.cards.formats.sheet.grid import Row
from pistas.cards.formats.sheet.headers import Heading, Part, heading, short_clue_heading

FULL_WIDTH = 1 + CLUES_PER_CARD
_STOPS = (".", "?", "!")
_NUMBERING = re.compile(r"#?(\d{1,6})[.)ºª°-]{0,2}|[-–*•·▪◦●\uf0b7]")


class Layout(NamedTuple):
    answer: int
    accept: Sequence[int] = ()
    category: int | None = None
    clues: Sequence[int] = ()
    ignored: Sequence[int] = ()

    @property
    def used(self) -> set[int]:
        return {self.answer, *self.accept, *self.clues} | ({self.category} if self.category is not None else set())


def named_layout(header: Row, body: Sequence[Row]) -> Layout:
    headings = _headings(header, max(len(row.cells) for row in (header, *body)))
    columns: dict[Part, list[int]] = {"answer": [], "accept": [], "category": [], "clue": []}
    seen = set()
    for column, found in headings.items():
        columns[found.part].append(column)
        only_one = found.part in ("answer", "category")
        if (only_one and len(columns[found.part]) > 1) or (found.number is not None and found in seen):
            raise DeckError(fault(header.number, "duplicate_column", header.cell(column)))
        seen.add(found)
    if all(headings[column].number is not None for column in columns["clue"]):
        columns["clue"].sort(key=lambda column: headings[column].number or 0)
    unknown = [column for column, name in enumerate(header.cells) if name and column not in headings]
    if not columns["clue"] and sum(any(row.cell(column) for row in body) for column in unknown) >= CLUES_PER_CARD:
        raise DeckError(fault(header.number, "unclear_columns", header.cell(unknown[-1])))
    margin = [column for column in range(min(headings)) if _is_numbering(body, column)]
    category = columns["category"][0] if columns["category"] else None
    return Layout(columns["answer"][0], columns["accept"], category, columns["clue"], unknown + margin)


def _headings(header: Row, width: int) -> dict[int, Heading]:
    headings = {column: found for column, name in enumerate(header.cells) if (found := heading(name))}
    clues = [column for column, found in headings.items() if found.part == "clue"]
    if not clues:
        short = {column: found for column, name in enumerate(header.cells) if (found := short_clue_heading(name))}
        return headings | short if len(short) > 1 else headings
    if len(clues) == 1 and headings[clues[0]].number is None:
        # One merged "Clues" cell over its ten columns.
        for column in range(clues[0] + 1, min(clues[0] + CLUES_PER_CARD, width)):
            if header.cell(column):
                break
            headings[column] = Heading("clue")
    return headings


def guessed_layout(rows: Sequence[Row]) -> Layout:
    """An answer and its clues, or the template's columns. Any other shape is refused, not guessed at."""
    _refuse_unknown_header(rows)
    first = min(map(_start, [row for row in rows if len(row.filled) > 1] or rows))
    widths = Counter(len(row.cells) - first for row in rows)
    usual = next((width for width, _ in widths.most_common() if width >= FULL_WIDTH), max(widths))
    margin = []
    if usual not in (1, FULL_WIDTH) and _is_numbering(rows, first):
        margin, first, usual = [first], first + 1, usual - 1
    widest = next(row for row in rows if len(row.cells) == first + usual)
    if usual == 1:
        return Layout(first, ignored=margin)
    full = [row for row in rows if len(row.cells) >= first + usual]
    clues = range(first + max(usual - CLUES_PER_CARD, 1), first + usual)
    if 3 < usual <= FULL_WIDTH:
        clue_length = fmean(_length(full, column) for column in clues)
        answer_is_last = _length(full, clues[-1]) < min(clue_length, _length(full, first)) / 2
        if answer_is_last or (usual == FULL_WIDTH and _counts_the_rows(rows, first)):
            raise DeckError(fault(widest.number, "unclear_columns", widest.cell(first)))
        return Layout(first, clues=clues, ignored=margin)
    if usual == FULL_WIDTH + 2 and _is_template(rows, full, first, clues):
        return Layout(first, [first + 1], first + 2, clues, margin)
    raise DeckError(fault(widest.number, "unclear_columns", widest.filled[: len(margin) + 2][-1]))


def _refuse_unknown_header(rows: Sequence[Row]) -> None:
    wide = [row for row in rows if len(row.filled) > 1][:2]
    if not wide:
        return
    named = [len({found for cell in row.filled if (found := heading(cell))}) > 1 for row in wide]
    counted = [_counts_to_ten(row) for row in wide]
    if named in ([True], [True, False]) or counted == [True, False]:
        raise DeckError(fault(wide[0].number, "no_answer_column", ", ".join(wide[0].filled)))


def _counts_to_ten(row: Row) -> bool:
    """Whether ten cells differ only by a number, as "Indice 1" to "Indice 10" do."""
    stems = Counter(cell.rstrip("0123456789") for cell in set(row.filled) if cell[-1].isdigit())
    return max(stems.values(), default=0) >= CLUES_PER_CARD


def _is_template(rows: Sequence[Row], full: Sequence[Row], first: int, clues: range) -> bool:
    clue_length = fmean(_length(full, column) for column in clues)
    accept, category = ([row.cell(column) for row in rows if row.cell(column)] for column in (first + 1, first + 2))
    sentences = all(row.cell(clues[0]).endswith(_STOPS) for row in full)
    # Two more clues would fill every whole card, and look like the other ten.
    labels = any(not row.cell(column) for row in full for column in (first + 1, first + 2)) or all(
        _length(full, column) < clue_length * 0.8
        or (sentences and not any(row.cell(column).endswith(_STOPS) for row in full))
        for column in (first + 1, first + 2)
    )
    swapped = len(set(accept)) < len(accept) or len(accept) > len(category) > 0 or "|" in "".join(category)
    ends_in_clues = all(
        _length(full, column) > clue_length / 2 and all(row.cell(column) for row in full) for column in clues[-2:]
    )
    return labels and ends_in_clues and not swapped


def _is_numbering(rows: Sequence[Row], column: int) -> bool:
    marks = [_NUMBERING.fullmatch(row.cell(column)) for row in rows if row.cell(column) and len(row.filled) > 1]
    numbers = [int(mark[1]) for mark in marks if mark and mark[1]]
    rising = all(a < b for a, b in pairwise(numbers)) and (not numbers or numbers[0] <= 1)
    return bool(marks) and all(marks) and rising


def _counts_the_rows(rows: Sequence[Row], column: int) -> bool:
    """Numbers as answers, or numbered cards that each lack a clue?"""
    return len(rows) > 1 and _is_numbering(rows, column)


def _start(row: Row) -> int:
    return next(column for column, cell in enumerate(row.cells) if cell)


def _length(rows: Sequence[Row], column: int) -> float:
    return fmean(len(row.cell(column)) for row in rows)

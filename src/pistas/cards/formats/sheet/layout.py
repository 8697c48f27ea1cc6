"""Which column holds what, by a header row."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pistas.cards.card import CLUES_PER_CARD
from pistas.cards.fault import Fault, fault
from pistas.cards.formats.sheet.grid import Row
from pistas.cards.formats.sheet.headers import Heading, heading, holds_several_clues, mentions_clues, short_clue_heading
from pistas.cards.shape import Role

FULL_WIDTH = 1 + CLUES_PER_CARD
_MANY_COLUMNS = 8
"""So many columns with unknown headings, and no clues beside them, may well be the clues."""
_NUMBERING = re.compile(r"#?(\d{1,6})[.)ºª°-]{0,2}|[-–—=*•·▪◦●\uf0b7]")
_ROLES: dict[str, Role] = {"answer": "answer", "clue": "clue", "alternative": "alternative", "category": "category"}


class Layout(NamedTuple):
    """A column with no role holds stray cells. With a `doubt`, the roles are only the best guess."""

    roles: Mapping[int, Role]
    """In the order in which the columns are read."""
    doubt: Fault | None = None

    def columns(self, role: Role) -> list[int]:
        return [column for column, found in self.roles.items() if found == role]

    def swapped(self) -> "Layout":
        answers, clues = self.columns("answer"), self.columns("clue")
        if not (answers and clues):
            return self
        return Layout({**self.roles, answers[0]: "clue", clues[0]: "answer"}, self.doubt)


def named_layout(header: Row, body: Sequence[Row]) -> Layout:
    headings = _headings(header, max(len(row.cells) for row in (header, *body)))
    roles: dict[int, Role] = {column: "ignore" for column, name in enumerate(header.cells) if name}
    roles |= {column: "ignore" for column in range(max(roles)) if is_numbering(body, column, from_one=False)}
    doubt, seen = None, set()
    for column, found in headings.items():
        # "Question #" counts the rows.
        if found == Heading("clue") and len(body) > 1 and len(headings) > 2 and is_numbering(body, column):
            continue
        only = Heading(found.part) if found.part in ("answer", "category") else found
        if found.part in _ROLES and only in seen and (found.part in ("answer", "category") or found.number is not None):
            doubt = doubt or fault(header.number, "duplicate_column", header.cell(column))
        else:
            roles[column] = _ROLES.get(found.part, "ignore")
        seen.add(only)
    sides = [column for column, found in headings.items() if found.part == "side"]
    unknown = [
        column for column in roles if column not in headings and header.cell(column) and not is_numbering(body, column)
    ]
    named_answer = "answer" in roles.values()
    if not named_answer:
        candidates = sides or unknown
        if len(candidates) != 1 and not sides:
            doubt = fault(header.number, "no_answer_column", ", ".join(header.filled))
        roles[(candidates or [min(roles)])[0]] = "answer"
    if "clue" not in roles.values():
        likely = [*sides, *(column for column in unknown if mentions_clues(header.cell(column)))]
        roles |= {column: "clue" for column in likely if roles[column] == "ignore"}
        if sum(any(row.cell(column) for row in body) for column in unknown) >= _MANY_COLUMNS:
            doubt = fault(header.number, "unclear_columns", header.cell(unknown[-1]))
    numbers = {column: found.number for column, found in headings.items() if found.part == "clue"}
    if None not in numbers.values():
        roles = dict(sorted(roles.items(), key=lambda item: numbers.get(item[0]) or 0))
    layout = Layout(roles, doubt)
    return layout.swapped() if not named_answer and asks_questions(body, layout) else layout


def _headings(header: Row, width: int) -> dict[int, Heading]:
    headings = {column: found for column, name in enumerate(header.cells) if (found := heading(name))}
    clues = [column for column, found in headings.items() if found.part == "clue"]
    if not clues:
        short = {column: found for column, name in enumerate(header.cells) if (found := short_clue_heading(name))}
        return headings | short if len(short) > 1 else headings
    if len(clues) == 1 and holds_several_clues(header.cell(clues[0])):
        # One merged "Clues" cell over its ten columns.
        for column in range(clues[0] + 1, min(clues[0] + CLUES_PER_CARD, width)):
            if header.cell(column):
                break
            headings[column] = Heading("clue")
    return headings


def asks_questions(rows: Sequence[Row], layout: Layout) -> bool:
    """Whether what was taken for the answers asks, and the one clue replies. "¿Qué tal?, How are you?" does not."""
    clues = layout.columns("clue")
    if len(clues) != 1:
        return False
    answer = layout.columns("answer")[0]
    asking = sum(_is_question(row.cell(answer)) and not _is_question(row.cell(clues[0])) for row in rows)
    return asking > len(rows) / 2


def _is_question(cell: str) -> bool:
    return cell.endswith("?") or "___" in cell


def is_numbering(rows: Sequence[Row], column: int, *, from_one: bool = True) -> bool:
    marks = [_NUMBERING.fullmatch(row.cell(column)) for row in rows if row.cell(column) and len(row.filled) > 1]
    numbers = [int(mark[1]) for mark in marks if mark and mark[1]]
    rising = all(a < b for a, b in pairwise(numbers)) and (not (numbers and from_one) or numbers[0] <= 1)
    return bool(marks) and all(marks) and rising

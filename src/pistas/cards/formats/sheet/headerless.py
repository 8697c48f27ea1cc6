"""With no header row: which rows are a title, and what the columns hold."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from statistics import fmean

from pistas.cards.card import CLUES_PER_CARD
from pistas.cards.fault import Fault, fault
from pistas.cards.formats.sheet.cells import is_word_run
from pistas.cards.formats.sheet.grid import Row, word_count
from pistas.cards.formats.sheet.layout import FULL_WIDTH, Layout, asks_questions, is_numbering
from pistas.cards.shape import Role
from pistas.cards.vocabulary import phrases
from pistas.language import fold

SENTENCE_WORDS = 4
_STOPS = (".", "?", "!")
_TITLE_ROWS = 3


def title_rows(rows: Sequence[Row]) -> int:
    """How many rows at the top are a title: they are unlike all the rest, or show two lesser signs."""
    if len(rows) < 3:
        return 0
    plain = len(list(takewhile(lambda row: not row.marked, rows)))
    if 0 < plain <= _TITLE_ROWS and sum(row.marked for row in rows[plain:]) > max(len(rows[plain:]) / 2, plain):
        return plain
    if not rows[0].category and all(row.category for row in rows[1:]) and _has_title_word(rows[0]):
        return 1
    lone = len(list(takewhile(lambda row: len(row.filled) == 1, rows)))
    if 0 < lone <= min(_TITLE_ROWS, len(rows) - 2):
        pairs = all(len(row.filled) == 2 for row in rows[lone:])
        if (lone == 1 and (pairs or _has_title_word(rows[0]))) or is_set_apart(rows[lone - 1 :]):
            return lone
    first, *rest = (word_count(" ".join(row.filled)) for row in rows)
    longest = lone == len(rows) and first > max(rest)
    return int(is_set_apart(rows) + _has_title_word(rows[0]) + longest >= 2 and not rows[0].marked)


def is_set_apart(rows: Sequence[Row]) -> bool:
    """Whether a blank line follows the first row, and not each of the others."""
    gaps = [below.number - above.number for above, below in pairwise(rows[:20]) if above.category == below.category]
    return len(gaps) > 1 and rows[0].category == rows[1].category and gaps[0] > max(min(gaps[1:]), 1)


def _has_title_word(row: Row) -> bool:
    return not phrases("words", "titles").isdisjoint(fold(row.filled[0][:200]).split())


def unknown_header(rows: Sequence[Row]) -> Fault | None:
    """The doubt about a first row that looks like headings, though none is known."""
    first, *rest = rows[:50]
    if len(first.filled) < 2 or not rest:
        return None
    if _counts_to_ten(first) and not _counts_to_ten(rest[0]):
        return fault(first.number, "no_answer_column", ", ".join(first.filled))
    labels = len(rest) > 1 and all(cell[0].isupper() and word_count(cell) <= 2 for cell in first.filled)
    lower_case = not any(cell[0].isupper() for row in rest for cell in row.filled)
    sentences = all(word_count(row.cells[-1]) > SENTENCE_WORDS for row in rest)
    return fault(first.number, "unclear_row", ", ".join(first.filled)) if labels and (lower_case or sentences) else None


def _counts_to_ten(row: Row) -> bool:
    """Whether ten cells differ only by a number, as "Indice 1" to "Indice 10" do."""
    stems = Counter(cell.rstrip("0123456789") for cell in set(row.filled) if cell[-1].isdigit())
    return max(stems.values(), default=0) >= CLUES_PER_CARD


def guessed_layout(rows: Sequence[Row]) -> Layout:
    """An answer and its clues, or the template's columns. Any other shape comes with a doubt."""
    first = min(map(_start, [row for row in rows if len(row.filled) > 1] or rows))
    widths = Counter(len(row.cells) - first for row in rows)
    usual = next((width for width, _ in widths.most_common() if width >= FULL_WIDTH), max(widths))
    roles: dict[int, Role] = {}
    if usual not in (1, FULL_WIDTH) and is_numbering(rows, first):
        roles[first], first, usual = "ignore", first + 1, usual - 1
    full = [row for row in rows if len(row.cells) >= first + usual]
    clues = range(first + 1, first + usual)
    roles[first] = "answer"
    roles |= dict.fromkeys(clues, "clue")
    if usual == 3 and is_numbering(rows, first + 1) and not full[0].cell(first + 1).isdigit():
        roles[first + 1], clues = "ignore", clues[1:]
    if usual == FULL_WIDTH + 2 and _is_template(rows, full, first, clues[2:]):
        return Layout(roles | {first + 1: "alternative", first + 2: "category"})
    layout = Layout(roles)
    if not clues:
        return layout
    if asks_questions(rows, layout):
        return layout.swapped()

    def doubt(column: int) -> Fault:
        return fault(full[0].number, "unclear_columns", full[0].cell(column) or full[0].filled[-1])

    if len(rows) == 1 and is_word_run(rows[0].filled):
        return Layout(roles | dict.fromkeys(clues, "answer"), doubt(first + 1))
    if usual > FULL_WIDTH or (usual == FULL_WIDTH and len(rows) > 1 and is_numbering(rows, first)):
        return Layout(roles, doubt(first + 1))
    if _answer_is_last(full, first, clues):
        return Layout(roles | {first: "clue", clues[-1]: "answer"}, doubt(first))
    if _repeats(rows, first) and not _repeats(rows, first + 1):
        return Layout(roles | {first: "category", first + 1: "answer"}, doubt(first))
    if usual < FULL_WIDTH and (labels := [column for column in clues if _repeats(rows, column)]):
        return Layout(roles | {labels[0]: "category"}, doubt(labels[0]))
    return layout


def _answer_is_last(full: Sequence[Row], first: int, clues: range) -> bool:
    sentences = fmean(word_count(row.cell(first)) for row in full) >= SENTENCE_WORDS
    return sentences and _length(full, clues[-1]) < _length(full, first) / 2


def _repeats(rows: Sequence[Row], column: int) -> bool:
    """Whether a column holds a few short labels, again and again, as categories are."""
    cells = [cells[column] for cells in {tuple(row.cells) for row in rows} if len(cells) > column and cells[column]]
    # Two words may well share a translation, so labels with no capital must repeat more.
    share = 2 / 3 if all(cell[0].isupper() for cell in cells) else 1 / 2
    few = len(cells) > 2 and len(set(cells)) <= len(cells) * share
    return few and all(word_count(cell) < SENTENCE_WORDS for cell in cells)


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


def _start(row: Row) -> int:
    return next(column for column, cell in enumerate(row.cells) if cell)


def _length(rows: Sequence[Row], column: int) -> float:
    return fmean(len(row.cell(column)) for row in rows)

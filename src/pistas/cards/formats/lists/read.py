"""Make a table of a text's lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pistas.cards.fault import fault
from pistas.cards.formats.delimited import SEPARATORS, declared_table, delimited_rows, records, text_of
from pistas.cards.formats.lists.cut import TYPED, blocks, cut, cut_rows, spread, with_commas_rejoined
from pistas.cards.formats.lists.guess import Guess, guess_between, guess_separator
from pistas.cards.formats.lists.labelled import labelled_rows
from pistas.cards.formats.lists.messages import without_envelope
from pistas.cards.formats.lists.outline import outline, take_headings_over_pairs
from pistas.cards.formats.sheet.cells import is_word_run
from pistas.cards.formats.sheet.grid import Row, Table, filled_rows, word_count
from pistas.cards.formats.sheet.headerless import title_rows
from pistas.cards.formats.sheet.headers import find_header, plain
from pistas.cards.limits import MAX_CLUE_LENGTH
from pistas.cards.shape import LINE, MARKS, NONE, Shape, mark_name

_SAMPLE = 1000
# Word puts a tab after each bullet.
_BULLET_TAB = re.compile(r"^ *([•·▪◦●\uf0b7ï])\t", re.MULTILINE)
_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t]))"[^"]*+(?:""[^"]*+){0,999}"(?=[,;\t]|$)', re.MULTILINE)


def list_table(rows: Sequence[Row], shape: Shape, text: str | None = None) -> Table:
    """`rows` has a line each. Their `text` still has its quotes and its empty cells."""
    separator, between = mark_name(shape.separator), mark_name(shape.between)
    lines = [Row(row.number, row.cells[-1:]) for row in rows]
    if not lines:
        return Table([])
    if declared := _declared(text_of(lines), separator, between):
        return declared
    table = outline(lines)
    if not table.rows:
        return table
    if separator is None and between is None and (labelled := labelled_rows(table.rows)):
        table.rows = labelled
        return table
    if _says_answer(table.rows):
        separator, between = separator or NONE, between or NONE
    if between is None and separator is None:
        table.rows = _with_inline_category(table)
        between = _taken(guess_between(table.rows[:_SAMPLE]), table, shape)
    table.between = between = between or NONE
    if between != NONE:
        titled = len(table.rows) > 1 and len(spread(table.rows[:1], between, [])) == 1
        table.first_row = table.rows[1].number if titled else table.rows[0].number
        table.rows = spread(table.rows, between, table.faults)
    table.separator = separator = separator or _taken(guess_separator(table.rows[:_SAMPLE]), table, shape)
    mark = MARKS.get(separator, separator)
    if mark in SEPARATORS and between == NONE:
        return _delimited(text or text_of(lines), mark, table)
    if separator == LINE:
        table.rows, table.faults = blocks(table.rows), [f for f in table.faults if f.code != "category_row"]
    else:
        table.rows = _as_categories(cut_rows(table.rows, separator), shape, table)
        take_headings_over_pairs(table)
    table.bars = mark != "|"
    return table


def read_text(text: str, shape: Shape) -> Table:
    separator, between = mark_name(shape.separator), mark_name(shape.between)
    if declared := _declared(text, separator, between):
        return declared
    text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", " "), _BULLET_TAB.sub(r"\1 ", text))
    text, notes = without_envelope(text)
    table = list_table(filled_rows(records(text, "\n", lenient=True)), shape, text)
    table.faults += notes
    if table.separator == "tab" and separator is None:
        _join_broken_meanings(table, text.split("\n"))
    return table


def _join_broken_meanings(table: Table, lines: Sequence[str]) -> None:
    """Quizlet writes a tab on every card, so a phrase with none, straight under a card, is more of its meaning."""
    pairs = [row for row in table.rows if len(row.cells) > 1]
    if 2 * len(pairs) <= len(table.rows) or any(len(row.cells) > 2 for row in pairs):
        return
    longest = max(word_count(row.cells[0]) for row in pairs)
    rows, table.rows = table.rows, table.rows[:1]
    for above, row in pairwise(rows):
        text, card = row.cells[0], table.rows[-1]
        goes_on = word_count(text) > longest and (not text[:1].isupper() or text.endswith("."))
        has_room = len(card.cells) == 2 and len(card.cells[1]) < MAX_CLUE_LENGTH
        if goes_on and has_room and row.number == above.number + 1 and "\t" not in lines[row.number - 1]:
            table.rows[-1] = card._replace(cells=[card.cells[0], f"{card.cells[1]} {text}"])
            table.faults.append(fault(row.number, "joined_row", text))
        else:
            table.rows.append(row)


def _declared(text: str, separator: str | None, between: str | None) -> Table | None:
    mark = separator and MARKS.get(separator, separator)
    return declared_table(text, mark) if between in (None, NONE) and mark in (None, *SEPARATORS) else None


def _taken(guess: Guess, table: Table, shape: Shape) -> str:
    """Saying what the columns are settles that there are columns."""
    if guess.fault and not (shape.columns or shape.swap):
        table.faults.append(guess.fault)
    return guess.mark


def _says_answer(lines: Sequence[Row]) -> bool:
    """A first line such as "answer" says that each line is one. "Words" is more of a title."""
    index = find_header(lines)
    return index is not None and not plain(lines[index].cells[0]).endswith("s")


def _with_inline_category(table: Table) -> list[Row]:
    """A text that is just "Animals: cat, dog, cow"."""
    row, *others = table.rows
    parts = TYPED["colon"].split(row.cells[0], 1)
    if others or len(parts) == 1 or "," in parts[0] or not is_word_run(parts[1].split(",")):
        return table.rows
    table.faults.append(fault(row.number, "category_row", parts[0]))
    return [Row(row.number, [parts[1]], parts[0])]


def _as_categories(rows: list[Row], shape: Shape, table: Table) -> list[Row]:
    """After a category, each of a line's words is an answer."""
    if shape.columns[:2] == ("category", "answer"):
        return [row._replace(cells=[row.cells[0], *cut(row.cell(1), "comma")]) for row in rows]
    if table.separator in TYPED and table.first_row is None and len(rows) > 2 and _has_own_mark(table.rows):
        table.first_row = rows[1].number
        return [table.rows[0], *rows[1:]]
    return rows


def _has_own_mark(lines: Sequence[Row]) -> bool:
    """Whether the first line is a title that must stay whole, as "Unit 3: The sea" above lines with dashes."""
    first, *rest = lines[:_SAMPLE]
    marks = [name for name, mark in TYPED.items() if all(mark.search(row.cells[0]) for row in rest)]
    return bool(marks) and (not any(TYPED[name].search(first.cells[0]) for name in marks) or title_rows(lines) == 1)


def _delimited(text: str, mark: str, guessed: Table) -> Table:
    rows = delimited_rows(text, mark)
    if mark == ",":
        rows = filled_rows(with_commas_rejoined(list(records(text, mark))))
    table = outline(rows)
    take_headings_over_pairs(table)
    table.separator, table.between = guessed.separator, NONE
    table.faults += [found for found in guessed.faults if found.blocking]
    return table

"""Cards from rows of cells."""

from collections.abc import Iterator, Sequence

from pistas.cards.card import Card
from pistas.cards.fault import Fault, fault
from pistas.cards.formats.details import DETAILS, with_detail
from pistas.cards.formats.found import Found, Name
from pistas.cards.formats.sheet.cells import split_alternatives, split_at_bars, split_clues, unguard
from pistas.cards.formats.sheet.grid import Row, Table
from pistas.cards.formats.sheet.headerless import guessed_layout, is_set_apart, title_rows, unknown_header
from pistas.cards.formats.sheet.headers import Heading, find_header, heading, holds_several_clues, is_misspelt_heading
from pistas.cards.formats.sheet.layout import FULL_WIDTH, Layout, is_numbering, named_layout
from pistas.cards.formats.sheet.quiz import with_answers_spelled_out
from pistas.cards.formats.sheet.sections import is_numbered_section, is_rule, is_second_header, under_headings
from pistas.cards.shape import NONE, Role, Shape, Source, SourceRow
from pistas.cards.tidy import first_gap

_TITLE_ROWS = 8
_SHOWN_ROWS = 6
_SHOWN_LENGTH = 120


def read_table(table: Table, shape: Shape) -> Iterator[Found]:
    yield from table.faults
    if table.name:
        yield Name(table.name)
    first_row = shape.first_row or table.first_row
    above, header, body = _parts([row for row in table.rows if not is_rule(row)], first_row)
    yield from _rows_above(above, header)
    has_categories = header and Heading("category") in map(heading, header.cells)
    if _are_pairs(body) and not has_categories and table.between in (None, NONE):
        heads = {row.number for row in body if len(row.filled) == 1 and is_numbered_section(row.filled[0])}
        body, notes = under_headings(body, heads)
        yield from notes
    if header and (quiz := with_answers_spelled_out(header, body)):
        header, body, notes = quiz
        yield from notes
    if not body:
        return
    width = max(len(row.cells) for row in body)
    layout = _layout(header, body, shape.columns or table.columns, width)
    if not (header or first_row or shape.columns) and (doubt := unknown_header(body)):
        yield doubt
    elif layout.doubt and not (shape.swap and width == 2):
        yield layout.doubt
    if shape.swap and not layout.doubt:
        layout = layout.swapped()
    roles = tuple(layout.roles.get(column, "ignore") for column in range(width))
    shown = [*above[:_TITLE_ROWS], *filter(None, [header]), *body[:_SHOWN_ROWS]]
    yield Source(Shape(table.separator, table.between, roles, shape.swap, body[0].number), tuple(map(_shown, shown)))
    if header:
        yield from _header_notes(header, body, layout)
        if len(header.filled) == 2 and layout.columns("clue") and _are_pairs(body):
            yield from _lone_rows(body)
    else:
        yield from _headerless_notes(body, layout, width)
    yield from _cards(table, header or Row(0, ()), body, layout)


def _parts(rows: list[Row], first_row: int | None) -> tuple[list[Row], Row | None, list[Row]]:
    """The rows above the header, the header, and the cards."""
    index = find_header(rows)
    if index is not None and len(rows[index].filled) == 1 and _are_pairs(rows[index + 1 :]):
        index = None
    if first_row is not None:
        start = sum(row.number < first_row for row in rows)
    elif index is None:
        start = title_rows(rows)
    else:
        start = index + 1 + any(map(is_second_header, rows[index + 1 : index + 2]))
    if index is None or index >= start:
        return rows[:start], None, rows[start:]
    header = rows[index]
    body = [row for row in rows[start:] if row.cells != header.cells or len(header.filled) == 1]
    return rows[:index] + rows[index + 1 : start], header, body


def _are_pairs(rows: Sequence[Row]) -> bool:
    return sum(len(row.filled) > 1 for row in rows) > len(rows) / 2


def _layout(header: Row | None, body: list[Row], columns: Sequence[Role], width: int) -> Layout:
    if not columns:
        return named_layout(header, body) if header else guessed_layout(body)
    roles = {column: columns[min(column, len(columns) - 1)] for column in range(width)}
    if "answer" not in roles.values():
        return Layout(roles, fault(body[0].number, "no_answer_column", ", ".join((header or body[0]).filled)))
    if header:
        # The headings still give the clues' order.
        roles = {column: roles[column] for column in named_layout(header, body).roles if column in roles} | roles
    return Layout(roles)


def _rows_above(above: Sequence[Row], header: Row | None) -> Iterator[Found]:
    """A title or a note is only mentioned; what may have been meant as a card is advice."""
    for index, row in enumerate(above):
        text = ", ".join(dict.fromkeys(row.filled))
        in_the_list = header and len(header.filled) == 1 and (len(above) > 1 or row.number == header.number - 1)
        if in_the_list or len(above) > _TITLE_ROWS or len(set(row.filled)) >= FULL_WIDTH:
            yield fault(row.number, "ignored_row", text)
        elif index == 0 and (len(set(row.filled)) == 1 or (not header and len(above) > 1)):
            yield Name(text)
            yield fault(row.number, "title_row", text)
        else:
            yield fault(row.number, "unused_row", text)


def _header_notes(header: Row, body: Sequence[Row], layout: Layout) -> Iterator[Found]:
    if not any((found := heading(cell)) and found.part == "answer" for cell in header.filled) or not all(
        heading(header.cell(column)) for column in range(min(2, len(header.cells))) if header.cell(column)
    ):
        yield fault(header.number, "header_row", ", ".join(header.filled))
    for column in layout.columns("ignore"):
        name, cells = header.cell(column), [row.cell(column) for row in body if row.cell(column)]
        if is_misspelt_heading(name):
            yield fault(header.number, "ignored_column", name)
        elif cells and heading(name) == Heading("deck_name"):
            yield Name(unguard(cells[0]))
        elif cells and not is_numbering(body, column) and not _is_detail(name, cells):
            yield fault(header.number, "unused_column", name or cells[0], cells[0])


def _is_detail(name: str, cells: Sequence[str]) -> bool:
    return any(all(with_detail(Card(""), detail, cell) for cell in cells) for detail in DETAILS if detail == name)


def _headerless_notes(body: Sequence[Row], layout: Layout, width: int) -> Iterator[Fault]:
    for column in layout.columns("ignore"):
        row = next((row for row in body if row.cell(column)), None)
        if row and (width == 2 or not is_numbering(body, column)):
            yield fault(row.number, "unused_column", row.cell(column))
    if layout.columns("clue") and _are_pairs(body):
        yield from _lone_rows(body)
    elif sum(row.marked for row in body) > len(body) / 2:
        yield from (fault(row.number, "lone_row", row.filled[0]) for row in body if not row.marked)
    elif width == 1 and (is_set_apart(body) or heading(body[0].filled[0]) == Heading("answer")):
        yield fault(body[0].number, "lone_row", body[0].filled[0])


def _lone_rows(body: Sequence[Row]) -> Iterator[Fault]:
    return (fault(row.number, "lone_row", row.filled[0]) for row in body if len(row.filled) == 1)


def _cards(table: Table, header: Row, body: Sequence[Row], layout: Layout) -> Iterator[Found]:
    answers, clues = layout.columns("answer"), layout.columns("clue")
    others, categories = layout.columns("alternative"), layout.columns("category")
    used = sorted([*answers, *clues, *others, *categories])
    details = {column: name for column, cell in enumerate(header.cells) for name in DETAILS if name == cell}
    several = len(clues) == 1 and holds_several_clues(header.cell(clues[0]))
    for row in body:
        if stray := [cell for column, cell in enumerate(row.cells) if cell and column not in layout.roles]:
            yield fault(row.number, "stray_cell", ", ".join(stray))
        if not any(map(row.cell, used)):
            continue
        texts = [unguard(row.cell(column)) for column in clues]
        if gap := first_gap(texts):
            yield fault(row.number, "clue_gap", gap)
        category = ", ".join(filter(None, (unguard(row.cell(column)) for column in categories))) or row.category
        for answer in [unguard(row.cell(column)) for column in answers if row.cell(column)] or [""]:
            answer, *accept = (split_at_bars(answer) or [""]) if table.bars else [answer]
            accept += [name for column in others for name in split_alternatives(unguard(row.cell(column)), answer)]
            card = Card(answer, tuple(accept), category, tuple(split_clues(texts[0]) if several else texts))
            for column, detail in details.items():
                card = with_detail(card, detail, unguard(row.cell(column))) or card
            yield row.number, card
        if table.altered:
            altered = ((cell, table.altered.get((row.number, cell))) for cell in map(row.cell, used))
            yield from (fault(row.number, code, cell) for cell, code in altered if code)


def _shown(row: Row) -> SourceRow:
    return SourceRow(row.number, tuple(cell[:_SHOWN_LENGTH] for cell in row.cells))

"""Rows among the cards that are not cards: rules, more headings, and the names of sections."""

from collections.abc import Collection, Sequence

from pistas.cards.fault import Fault, fault
from pistas.cards.formats.sheet.grid import Row
from pistas.cards.formats.sheet.headers import heading, name_and_number, names_sides, plain
from pistas.cards.vocabulary import phrases


def is_rule(row: Row) -> bool:
    """A line drawn across the columns, as Markdown has under its header."""
    return len(row.filled) > 1 and not "".join(row.filled).strip("-–—_=: ")


def is_second_header(row: Row) -> bool:
    """Under "Spanish, English", "Word, Meaning" is more of the header, and "Animal, Animal" is a card."""
    parts = {found and found.part for found in map(heading, row.filled)}
    return len(row.filled) > 1 and (names_sides(row.filled) or (None not in parts and {"answer", "clue"} <= parts))


def is_group_name(text: str) -> bool:
    """Whether a text is a usual name for a category: "Animals", or "Unit 2"."""
    return plain(text) in phrases("words", "groups") or is_numbered_section(text)


def is_numbered_section(text: str) -> bool:
    name, number = name_and_number(text)
    return number is not None and name in phrases("words", "sections")


def under_headings(rows: Sequence[Row], heads: Collection[int]) -> tuple[list[Row], list[Fault]]:
    """The rows numbered in `heads` become the categories of the rows below them."""
    kept, notes, category = [], [], ""
    for row in rows:
        if row.number in heads:
            category = row.filled[0]
            notes.append(fault(row.number, "category_row", category))
        else:
            kept.append(row._replace(category=category or row.category))
    return kept, notes

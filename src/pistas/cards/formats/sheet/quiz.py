"""Multiple-choice sheets, such as Kahoot's: a question, its choices, and a column that says which is right."""

import re
from collections.abc import Sequence

from pistas.cards.fault import Fault, fault
from pistas.cards.formats.sheet.cells import join_alternatives
from pistas.cards.formats.sheet.grid import Row
from pistas.cards.formats.sheet.headers import heading, name_and_number, plain
from pistas.cards.vocabulary import phrases, settings_of
from pistas.content import FALLBACK

_LABEL = re.compile(r"[^\W_]+")


def with_answers_spelled_out(header: Row, body: Sequence[Row]) -> tuple[Row, list[Row], list[Fault]] | None:
    """The same sheet with the right choices, as answer and alternatives, in place of all the choices."""
    choices = {label: column for column, name in enumerate(header.cells) if (label := _choice_label(name))}
    keys = [column for column, name in enumerate(header.cells) if plain(name) in phrases("headings", "correct")]
    asks = any((found := heading(name)) and found.part == "clue" for name in header.cells)
    if len(choices) < 2 or not (keys and asks):
        return None
    gone = {*choices.values(), keys[-1]}
    kept = [column for column in range(max(len(row.cells) for row in (header, *body))) if column not in gone]
    rows, notes = [], []
    for row in body:
        key = row.cell(keys[-1])
        labels = _LABEL.findall(key.lower())
        right = [row.cell(choices[label]) for label in labels] if labels and set(labels) <= set(choices) else [key]
        if wrong := [cell for cell in map(row.cell, choices.values()) if cell and cell not in right]:
            notes.append(fault(row.number, "wrong_choices", ", ".join(wrong)))
        rows.append(Row(row.number, [right[0], join_alternatives(right[1:]), *map(row.cell, kept)]))
    names = settings_of(FALLBACK)["export"]["headings"][:2]
    return Row(header.number, [*names, *map(header.cell, kept)]), rows, notes


def _choice_label(cell: str) -> str | None:
    """The "2" of "Answer 2", and the "b" of "Option B" or "B"."""
    name, number = name_and_number(cell)
    if number is not None:
        return str(number) if name in phrases("headings", "choice") else None
    name, _, letter = name.rpartition(" ")
    return letter if letter in tuple("abcdef") and (not name or name in phrases("headings", "choice")) else None

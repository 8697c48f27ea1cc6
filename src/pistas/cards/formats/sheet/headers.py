"""What a column's name means, and which row holds the names."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Literal, NamedTuple

from pistas.cards.formats.sheet.grid import HEADER_ROWS, Row
from pistas.language import fold

Part = Literal["answer", "accept", "category", "clue"]

_NAMES: dict[Part, str] = {
    "answer": (
        "answer, word, secret, solution, term, phrase, secret word, secret phrase, correct answer, "
        "respuesta, palabra, secreto, solucion, termino, frase, concepto, palabra secreta, "
        "frase secreta, respuesta correcta"
    ),
    "accept": (
        "accept, accepted, also accept, also accepted, accepted answer, alternative, alternate, alt, alias, "
        "aliases, alternative answer, alternate answer, other answer, synonym, variant, "
        "alternativa, aceptar, acepta, aceptada, tambien vale, respuesta alternativa, "
        "respuestas alternativa, respuestas aceptada, otras respuesta, sinonimo, variante"
    ),
    "category": "category, categories, topic, theme, categoria, tema",
    "clue": "clue, hint, pista, indicio",
}
_PARTS = {name + plural: part for part, names in _NAMES.items() for name in names.split(", ") for plural in ("", "s")}
# With nothing beside them, the other names are more likely to be a list's first answer.
_NAMES_ALONE = {name + plural for name in ("answer", "word", "respuesta", "palabra") for plural in ("", "s")}
_ORDINALS = {
    word: number
    for words in (
        "one two three four five six seven eight nine ten",
        "first second third fourth fifth sixth seventh eighth ninth tenth",
        "uno dos tres cuatro cinco seis siete ocho nueve diez",
        "primera segunda tercera cuarta quinta sexta septima octava novena decima",
        "i ii iii iv v vi vii viii ix x",
    )
    for number, word in enumerate(words.split(), 1)
}
_NUMBER = re.compile(r"(?:(?:\b|(?<=pista)|(?<=clue))(?:n|no|num|numero|number) ?)?(\d+)(?:st|nd|rd|th| ?[ao])?\b")
_LONGEST_NAME = 80
_TITLE_ROWS = 5


class Heading(NamedTuple):
    part: Part
    number: int | None = None


def heading(cell: str) -> Heading | None:
    """Reads "Respuesta", "Pista1", "Clue #10", "1.ª pista" and "Alternativas (opcional)" alike."""
    name = _plain(cell)
    number = None
    if found := _NUMBER.search(name):
        number, name = int(found[1]), (name[: found.start()] + name[found.end() :]).strip()
    elif ordinal := next((word for word in name.split() if word in _ORDINALS), None):
        number, name = _ORDINALS[ordinal], " ".join(word for word in name.split() if word != ordinal)
    part = _PARTS.get(name)
    if part is None and "/" in cell:
        parts = {_PARTS.get(_plain(half).rstrip("0123456789 ")) for half in cell.split("/", 2)}
        part = parts.pop() if len(parts) == 1 else None
    return part and Heading(part, number)


def short_clue_heading(cell: str) -> Heading | None:
    """Reads "3", "P3" or "C3", which mean a clue only where no column says so in full."""
    found = re.fullmatch(r"[pc]? ?(\d\d?)", _plain(cell))
    return Heading("clue", int(found[1])) if found else None


def is_misspelt_heading(cell: str) -> bool:
    name = _plain(cell)
    return bool(get_close_matches(name, _PARTS, 1, 0.85)) or any(
        _PARTS.get(word) in ("accept", "category") for word in name.split()
    )


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row that names the answers' column."""
    lone = None
    for index, row in enumerate(rows[:HEADER_ROWS]):
        headings = {found for cell in row.filled if (found := heading(cell))}
        if not any(found.part == "answer" for found in headings):
            continue
        if len(headings) > 1:
            return index
        if lone is None and any(_plain(cell) in _NAMES_ALONE for cell in row.filled) and _tops(rows, index):
            lone = index
    return lone


def _tops(rows: Sequence[Row], index: int) -> bool:
    """Whether what stands above this row could be just a title."""
    if index == 0:
        return True
    row, above = rows[index], rows[index - 1]
    if index > _TITLE_ROWS or index == len(rows) - 1:
        return False
    if len(above.filled) < len(row.filled):
        return True
    set_apart = above.number < row.number - 1
    return (index == 1 or set_apart) and rows[index + 1].number == row.number + 1


def _plain(cell: str) -> str:
    return fold(re.sub(r"\(\D*?\)", "", cell).replace("_", " ")) if len(cell) <= _LONGEST_NAME else ""

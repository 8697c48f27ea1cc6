"""What a column's name means, and which row holds the names."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Literal, NamedTuple, get_args

from pistas.cards.formats.sheet.grid import HEADER_ROWS, Row
from pistas.cards.vocabulary import number_words, phrases
from pistas.language import fold

Part = Literal["other", "side", "deck_name", "answer", "alternative", "category", "clue"]
"""The keys of `[headings]` in `cards.toml`. Of two that list a name, the later has it."""

_ASIDE = re.compile(r"\(\D*?\)|\[\D*?\]")
_EXPLANATION = re.compile(r"\s[-–—]\s|:\s")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBER = re.compile(r"(\d+)(?:st|nd|rd|th| ?[ao])?\b")
_LONGEST_NAME = 120
_TITLE_ROWS = 5


class Heading(NamedTuple):
    part: Part
    number: int | None = None


@cache
def _parts() -> dict[str, Part]:
    parts: dict[str, Part] = dict.fromkeys(phrases("headings", "flashcard"), "side")
    return parts | {name + s: part for part in get_args(Part) for name in phrases("headings", part) for s in ("s", "")}


def heading(cell: str) -> Heading | None:
    """Reads "Respuesta", "Clue #10", "1.ª pista", "Pista 10 - fácil" and "Alternativas (opcional)" alike."""
    return _heading(cell) if len(cell) <= _LONGEST_NAME else None


@lru_cache(1024)
def _heading(cell: str) -> Heading | None:
    name, number = name_and_number(cell)
    words = name.split()
    part = _parts().get(name) or _parts().get(" ".join(w for w in words if w not in phrases("words", "qualifiers")))
    if part is None and number is not None and words and _parts().get(words[0]) == "clue":
        part = "clue"
    if part is None and "/" in cell:
        parts = {_parts().get(name_and_number(half)[0]) for half in cell.split("/", 2)} - {"side"}
        part = parts.pop() if len(parts) == 1 else None
    return part and Heading(part, number)


def name_and_number(cell: str) -> tuple[str, int | None]:
    name = plain(cell)
    if found := _NUMBER.search(name):
        words, number = f"{name[: found.start()]} {name[found.end() :]}".split(), int(found[1])
        return " ".join(word for word in words if word not in phrases("words", "number")), number
    if counted := next((word for word in name.split() if word in number_words()), None):
        return " ".join(word for word in name.split() if word != counted), number_words()[counted]
    return name, None


def plain(cell: str) -> str:
    """A heading without its case, its accents, or the explanation that follows it."""
    if len(cell) > _LONGEST_NAME:
        return ""
    return fold(_CAMEL_CASE.sub(" ", _EXPLANATION.split(_ASIDE.sub("", cell))[0]).replace("_", " "))


def short_clue_heading(cell: str) -> Heading | None:
    """Reads "3", "P3" or "C3", which mean a clue only where no column says so in full."""
    found = re.fullmatch(r"[pc]? ?(\d\d?)", plain(cell))
    return Heading("clue", int(found[1])) if found else None


def holds_several_clues(cell: str) -> bool:
    return plain(cell) in phrases("headings", "clues")


def is_misspelt_heading(cell: str) -> bool:
    wanted = [name for name, part in _parts().items() if part in ("answer", "alternative", "category", "clue")]
    name = plain(cell)
    return heading(cell) is None and (
        bool(get_close_matches(name, wanted, 1, 0.85))
        or any(_parts().get(word) in ("alternative", "category") for word in name.split())
    )


def mentions_clues(cell: str) -> bool:
    """As "Student-friendly definition" does."""
    return any(_parts().get(word) == "clue" for word in plain(cell).split())


def is_lone_heading(cell: str) -> bool:
    return not _EXPLANATION.search(cell) and plain(cell).removesuffix("s") in phrases("words", "lone_headings")


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the row that names the columns."""
    likely = None
    for index, row in enumerate(rows[:HEADER_ROWS]):
        found = {name for cell in row.filled if (name := heading(cell))}
        parts = {name.part for name in found}
        if "answer" in parts and len({name for name in found if name.part not in ("side", "other")}) > 1:
            return index
        if likely is None and found and _may_be_header(rows, index):
            likely = index
    return likely


def _may_be_header(rows: Sequence[Row], index: int) -> bool:
    """With less to go on, a header must be the first of its kind: "word" and "name" are honest answers too."""
    cells = rows[index].filled
    if len(cells) == 1:
        return is_lone_heading(cells[0]) and _tops(rows, index)
    if index > _TITLE_ROWS or any(len(row.filled) >= len(cells) for row in rows[:index]):
        return False
    first, *rest = found = [heading(cell) for cell in cells]
    if all(found):
        # "país, country" is a word and its translation, and a header has a capital or says front and back.
        return len(set(found)) > 1 or cells[0][0].isupper() or names_sides(cells)
    if any(map(is_lone_heading, cells[:2])) or any(name and name.part == "clue" and name.number for name in found):
        return True
    named = any(name and name.part == "clue" for name in rest) or (first is not None and first.part != "side")
    return named and len(rows) > index + 1 and all(cell[0].isupper() for cell in cells) and _stands_out(rows, index)


def names_sides(cells: Sequence[str]) -> bool:
    return all(plain(cell) in phrases("headings", "flashcard") for cell in cells)


def _stands_out(rows: Sequence[Row], index: int) -> bool:
    """Whether a row is all short labels, one of them for clues or answers."""
    cells = rows[index].filled
    parts = {name.part for cell in cells if (name := heading(cell))}
    return bool(parts & {"answer", "clue"}) and all(len(cell.split()) <= 2 or heading(cell) for cell in cells)


def _tops(rows: Sequence[Row], index: int) -> bool:
    """Whether what stands above a lone heading could be just a title."""
    if index == 0:
        return True
    row, above = rows[index], rows[index - 1]
    if index > _TITLE_ROWS or index == len(rows) - 1 or any(len(other.filled) > 1 for other in rows[index + 1 :][:1]):
        return False
    set_apart = above.number < row.number - 1
    return (index == 1 or set_apart) and rows[index + 1].number == row.number + 1

"""How text goes into a spreadsheet cell and comes out again. Each pair undoes the other."""

import re
from collections.abc import Sequence

_FORMULA = "[=+\\-@＝＋－＠']"
# Excel set for another country splits a line at the other separator, whatever the quotes say, so
# a formula may also begin after a comma or a semicolon.
_UNGUARDED = re.compile(rf"""^(?=[\s"]*+{_FORMULA}|[\t\r\n])|(?<=[,;\t\r\n])(?="*+{_FORMULA})""")
_GUARD = re.compile(rf"""^'(?=[\s"]*+{_FORMULA}|[\t\r\n])|(?<=[,;\t\r\n])'(?="*+{_FORMULA})""")

_ITEM = re.compile(r"(?:[^|\n\\]+|\\[\\|]?){1,999}")
_CLUE_NUMBER = re.compile(r"^\s*\d\d?[.)]\s+")
_LOOSE_SEPARATORS = {
    ";": re.compile(";"),
    ",": re.compile(r"(?<!\d),|,(?!\d)"),
    "/": re.compile(r" / |(?<=[^\W\d]{3})/(?=[^\W\d]{3})"),
}


def guard(text: str) -> str:
    """Put an apostrophe before whatever a spreadsheet could run."""
    return _UNGUARDED.sub("'", text)


def unguard(text: str) -> str:
    return _GUARD.sub("", text) if "'" in text else text


def join_alternatives(names: Sequence[str]) -> str:
    cell = " | ".join(name.replace("\\", "\\\\").replace("|", "\\|") for name in names)
    needs_a_bar = len(names) == 1 and any(mark in cell for mark in (*_LOOSE_SEPARATORS, "\\"))
    return cell + " |" if needs_a_bar else cell


def split_alternatives(cell: str, answer: str) -> list[str]:
    """Split at bars or line breaks; with neither, at a mark that the answer itself does not use."""
    if "|" in cell or "\n" in cell:
        return split_at_bars(cell)
    for mark, pattern in _LOOSE_SEPARATORS.items():
        if mark not in answer and pattern.search(cell):
            return pattern.split(cell)
    return [cell]


def split_at_bars(cell: str) -> list[str]:
    return [re.sub(r"\\([\\|])", r"\1", item) if "\\" in item else item for item in _ITEM.findall(cell)]


def split_clues(cell: str) -> list[str]:
    """All of a card's clues, written in one cell. Commas part them only in a run of words, as on a Taboo card."""
    if "|" in cell or "\n" in cell:
        clues = split_at_bars(cell)
    else:
        clues = cell.split("," if ";" not in cell and is_word_run(cell.split(",")) else ";")
    return [_CLUE_NUMBER.sub("", clue) for clue in clues if clue.strip()]


def is_word_run(items: Sequence[str]) -> bool:
    return len(items) > 2 and all(len(item.split(None, 2)) <= 2 for item in items)

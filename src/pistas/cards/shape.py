"""How a file's text becomes cards: what a person may say of it, and what reading made of it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Role = Literal["answer", "clue", "alternative", "category", "ignore"]

MARKS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "bar": "|",
    "dash": "-",
    "colon": ":",
    "equals": "=",
    "question": "?",
    "gap": "   ",
    "space": " ",
}
"""The separators that have a name. Any other text stands for itself."""
NONE = "none"
LINE = "line"
"""As a separator: an answer is on one line, and its clues on the next."""


class Shape(Struct, frozen=True):
    """Whatever is left out is worked out from the file."""

    separator: str | None = None
    """Between an answer and its clues: a key of `MARKS`, `none`, `line`, or the text itself."""
    between: str | None = None
    """Between the cards on one line, named in the same way."""
    columns: tuple[Role, ...] = ()
    """What each column holds. The last goes for any further ones, and each `answer` makes a card."""
    swap: bool = False
    """The answer and the first clue change places."""
    first_row: Annotated[int, Meta(ge=1)] | None = None
    """The rows above this one are a title or headings."""


class SourceRow(Struct, frozen=True):
    number: int
    cells: tuple[str, ...]


class Source(Struct, frozen=True):
    """The top of a list or a sheet, and the shape that it was read with. A workbook has no `separator`."""

    shape: Shape
    rows: tuple[SourceRow, ...]


def mark_name(mark: str | None) -> str | None:
    return next((name for name, text in MARKS.items() if text == mark), mark or None)

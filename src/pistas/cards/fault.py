"""What can be wrong with a deck, and how it is put to a person."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pistas.cards import limits
from pistas.cards.card import CLUES_PER_CARD, Card
from pistas.cards.shape import Source

FaultCode = Literal[
    "too_big",
    "too_big_unpacked",
    "too_many_cards",
    "sheet_too_large",
    "no_cards",
    "unreadable",
    "unknown_encoding",
    "bad_json",
    "unclosed_quote",
    "no_answer_column",
    "duplicate_column",
    "unclear_columns",
    "unclear_separator",
    "unclear_row",
    "unclear_group",
    "stray_cell",
    "unclear_cell",
    "bad_value",
    "missing_answer",
    "clue_count",
    "blank_clue",
    "bad_detail",
    "answer_too_long",
    "clue_too_long",
    "category_too_long",
    "too_many_alternatives",
    "ignored_column",
    "ignored_sheet",
    "ignored_row",
    "decimal_cell",
    "garbled_text",
    "duplicate_answer",
    "repeated_clue",
    "common_clue",
    "clue_holds_answer",
    "duplicate_card",
    "clue_gap",
    "ignored_media",
    "title_row",
    "header_row",
    "category_row",
    "lone_row",
    "joined_row",
    "unused_row",
    "unused_column",
    "kept_whole",
    "split_item",
    "wrong_choices",
]

_BLOCKING: dict[FaultCode, str] = {
    "too_big": "The file is over {} MB. Split it, or save it as CSV.",
    "too_big_unpacked": "The spreadsheet unpacks to over {} MB. Save the sheet of cards as CSV.",
    "too_many_cards": "The deck has over {} cards. Split it.",
    "sheet_too_large": "The sheet spans too many rows or columns. Copy only the cards to a new file.",
    "no_cards": "There are no cards. Put one answer on each row.",
    "unreadable": "The file is damaged, locked or not a deck ({}). Save it as CSV, XLSX or ODS.",
    "unknown_encoding": "The text's encoding is mixed or unknown, near “{}”. Save it as UTF-8.",
    "bad_json": 'The JSON is not a deck, near “{}”. Write it as {{"cards": [{{"answer": "..."}}]}}.',
    "unclosed_quote": "The quotation mark in “{}” is never closed. Close it or remove it.",
    "no_answer_column": "No column in “{}” holds the answers. Head one “answer”, or say what each column is.",
    "duplicate_column": "Two columns mean “{}”. Rename one, or say what each column is.",
    "unclear_columns": "It is unclear what the column with “{}” holds. Add a header row, or say what each column is.",
    "unclear_separator": "“{}” could be one answer, several, or an answer with its clues. Say what separates them.",
    "unclear_row": "“{}” could be a title, a header or a card. Say on which row the cards start.",
    "unclear_group": "“{}” could be a category with its answers, or an answer with its clues. Say which.",
    "stray_cell": "“{}” is in a column with no header. Move it, or put quotes round text with a separator.",
    "unclear_cell": "The spreadsheet turned a cell into “{}”. Format the cell as text and type it again.",
    "bad_value": "The value of “{}” is not text. Put it in quotes.",
    "missing_answer": "The card has no answer. Write one, or remove the card.",
    "clue_count": f"The card has {{}} clues. Keep {CLUES_PER_CARD} at most.",
    "blank_clue": "Clue {} is blank. Write it, or remove it.",
    "bad_detail": "The card's “{}” is too long, or is not written as the docs show. Correct it or remove it.",
    "answer_too_long": f"The answer “{{}}” is over {limits.MAX_ANSWER_LENGTH} characters. Shorten it.",
    "clue_too_long": f"Clue {{}} is over {limits.MAX_CLUE_LENGTH} characters. Shorten it.",
    "category_too_long": f"The category “{{}}” is over {limits.MAX_CATEGORY_LENGTH} characters. Shorten it.",
    "too_many_alternatives": f"The card has {{}} alternatives. Keep {limits.MAX_ALTERNATIVES} at most.",
}
_ADVICE: dict[FaultCode, str] = {
    "ignored_column": "The column “{}” was left out. Name it answer, accept, category or clue 1 to use it.",
    "ignored_sheet": "The sheet “{}” was left out. Give it a header row with “answer” to use it.",
    "ignored_row": "“{}” was taken for a title or a note, and left out. Remove it if so.",
    "decimal_cell": "A number cell was read as “{}”. If it shows otherwise, format it as text and retype it.",
    "garbled_text": "“{}” has letters garbled by a wrong encoding. Save the file as UTF-8, or type them again.",
    "duplicate_answer": "“{}” is also an answer on an earlier card. Change or remove one.",
    "repeated_clue": "The clue “{}” is on the card twice. Replace one.",
    "common_clue": f"The clue “{{}}” is on more than {limits.MAX_CARDS_PER_CLUE} cards. Make it particular.",
    "clue_holds_answer": "The clue “{}” holds the answer. Reword it.",
    "duplicate_card": "The card “{}” is there more than once, and was kept once.",
    "clue_gap": "Clue {} is blank, so the later ones moved up. Write it if it is missing.",
    "ignored_media": "A card cannot hold the picture or sound “{}”, so it was left out.",
}
_NOTES: dict[FaultCode, str] = {
    "title_row": "“{}” was taken for the deck's title, not a card.",
    "header_row": "“{}” was taken for the columns' headings, not a card.",
    "category_row": "“{}” was taken for a category, not a card.",
    "lone_row": "“{}” is unlike the other rows. It was read as a card with no clue.",
    "joined_row": "“{}” was read as the rest of the clue above it.",
    "unused_row": "“{}” is not a card, and was left out.",
    "unused_column": "“{}” has no place on a card, so that column was left out.",
    "kept_whole": "“{}” and lines like it were each kept whole, as one answer.",
    "split_item": "“{}” was read as two answers.",
    "wrong_choices": "The wrong choices “{}” were left out.",
}
NOTES = frozenset(_NOTES)
"""These say what reading did with some text. Nothing need be wrong."""
DOUBTS: frozenset[FaultCode] = frozenset(
    ("no_answer_column", "duplicate_column", "unclear_columns", "unclear_separator", "unclear_row", "unclear_group")
)
"""The file can be read in more than one way, and a `Shape` settles which."""
_MAX_DETAIL = 120


class Fault(Struct, frozen=True, omit_defaults=True):
    """`row` is as the user sees it in their file, or 0 for the whole file.

    A blocking fault stops a deck from being saved or exported; any other is advice.
    """

    row: int
    code: FaultCode
    detail: str
    message: str
    blocking: bool
    sheet: str = ""
    """Named only in a workbook that has several."""

    def __str__(self) -> str:
        return f"row {self.row}: {self.message}" if self.row else self.message


class Draft(Struct, frozen=True):
    """Cards as they were read, unfinished ones included, with each card's row."""

    cards: tuple[Card, ...]
    rows: tuple[int, ...]
    faults: tuple[Fault, ...]
    notes: tuple[Fault, ...] = ()
    """What became of the text that is on no card."""
    name: str = ""
    sheets: tuple[str, ...] = ()
    """Each card's sheet, if the file has several."""
    source: Source | None = None


class DeckError(ValueError):
    """The whole file is unreadable, ambiguous or over a limit."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def fault(row: int, code: FaultCode, detail: object = "", note: str = "") -> Fault:
    shown = _shown(str(detail))
    message = (_BLOCKING.get(code) or _ADVICE.get(code) or _NOTES[code]).format(shown)
    return noted(Fault(row, code, shown, message, code in _BLOCKING), note)


def noted(found: Fault, note: str) -> Fault:
    """Add what a row cannot tell: the card, the sheet or the file."""
    return replace(found, message=f"{found.message} [{_shown(note)}]") if note else found


def on_sheet(found: Fault, sheet: str) -> Fault:
    return replace(noted(found, sheet), sheet=_shown(sheet))


def _shown(text: str) -> str:
    """A stranger's text, made fit for one line of a terminal."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_MAX_DETAIL])
    return shown + "…" if len(text) > _MAX_DETAIL else shown

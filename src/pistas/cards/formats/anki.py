"""Anki's text exports: lines such as `#separator:tab`, then a note on each row, often in HTML."""

import html
import re
from itertools import takewhile

from pistas.cards.fault import Fault, fault
from pistas.cards.formats.delimited import SEPARATORS, records
from pistas.cards.formats.sheet.grid import Row, Table, filled_rows
from pistas.cards.formats.sheet.headerless import is_set_apart
from pistas.cards.formats.sheet.headers import find_header
from pistas.cards.shape import MARKS, NONE, Shape, mark_name

_KEYS = r"separator|html|tags|columns|notetype|deck|if matches|match scope|(?:notetype|deck|tags|guid) column"
_SETTING = re.compile(rf"(?:sep=.\n)?\s*+#({_KEYS}) *:(.*)", re.IGNORECASE)
_PLACE = re.compile("[1-9][0-9]?")
_MARKUP = re.compile(r"</(?:b|i|u|div|span|strong|em|p|font)>|<br ?/?>|<img |&nbsp;|\[sound:|\{\{c1::")
_MEDIA = re.compile(r"""\[sound:([^\]\n]{0,300})\]|<img\b[^<>]{0,300}?src=["']?([^"'<>]{0,300})[^<>]{0,300}>""")
_STYLE = re.compile(r"<(style|script)\b[^<>]{0,200}>[^<]*+</\1>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*+>", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d+::([^{}]{0,300}?)(?:::[^{}]{0,300})?\}\}")


def is_anki(text: str) -> bool:
    """Older versions write no settings, so tabs with markup between them count too."""
    return bool(_SETTING.match(text)) or ("\t" in text and bool(_MARKUP.search(text)) and not _has_header(text))


def _has_header(text: str) -> bool:
    return find_header(filled_rows(records(text[:2000], "\t", lenient=True))) is not None


def anki_table(text: str, shape: Shape) -> Table:
    settings, text = _settings(text)
    named = shape.separator or settings.get("separator", "").lower() or next((m for m in "\t|;," if m in text), "\t")
    mark = "\n" if named == NONE else (MARKS | {"pipe": "|"}).get(named, named)[0]
    table = Table([], mark_name(mark) if named != NONE else NONE, NONE, name=settings.get("deck", ""))
    if mark not in text and shape.separator is None and (other := _on_every_line(text)):
        mark, table.separator = other, mark_name(other)
    written = dict(records(text, mark, lenient=True))
    rows = filled_rows(written.items())
    comments = [row for row in rows if len(row.cells) == 1 and row.cells[0].startswith("# ")]
    table.faults += (fault(row.number, "unused_row", row.cells[0]) for row in comments)
    rows = [row for row in rows if len(row.cells) > 1 or not row.cells[0].startswith("# ")]
    special = {key: int(at) - 1 for key, at in settings.items() if key.endswith(" column") and _PLACE.fullmatch(at)}
    width = max((len(row.cells) for row in rows), default=0)
    fields = [column for column in range(width) if column not in special.values()]
    fields = [*fields[:2], *(column for column in fields[2:] if not _is_switch(rows, column, table.faults))]
    # Anki writes a note's empty fields too, so a title has no separator, or is in no field, or stands apart.
    lone = list(takewhile(lambda row: len(row.cells) == 1, rows)) if width > 1 else []
    apart = 0 not in fields or is_set_apart(rows)
    titles = list(takewhile(lambda row: apart or len(written[row.number]) == 1, lone))
    rows = rows[len(titles) :]
    is_html = settings.get("html", "true").lower() != "false"
    table.rows = filled_rows((row.number, _fields(row, fields, table.faults, is_html=is_html)) for row in rows)
    kept = {row.number for row in table.rows}
    table.faults += (fault(row.number, "unused_row", ", ".join(row.filled)) for row in rows if row.number not in kept)
    if not table.rows:
        return table
    _file_by_deck(table, {row.number: row.cell(special.get("deck column")) for row in rows})
    tags = [settings.get("tags", ""), *(row.cell(special.get("tags column")) for row in rows)]
    if distinct := dict.fromkeys(" ".join(tags).split()):
        table.faults.append(fault(0, "unused_column", " ".join(distinct)))
    _name_columns(table, [name for at, name in enumerate(settings.get("columns", "").split(mark)) if at in fields])
    table.rows = [*titles, *table.rows]
    return table


def _on_every_line(text: str) -> str | None:
    """The real separator of an export that a spreadsheet has saved again, leaving `#separator` as it was."""
    lines = [line for line in text.split("\n") if line.strip() and not line.startswith("# ")]
    return next((mark for mark in SEPARATORS if len(lines) > 1 and all(mark in line for line in lines)), None)


def _is_switch(rows: list[Row], column: int, notes: list[Fault]) -> bool:
    """A field such as "Add Reverse" holds just a "y"."""
    marks = {row.cell(column) for row in rows} - {""}
    if switch := len(marks) == 1 and len(min(marks)) == 1:
        notes.append(fault(0, "unused_column", *marks))
    return switch


def _file_by_deck(table: Table, decks: dict[int, str]) -> None:
    """One Anki deck gives the name. Of several, written "Parent::Child", each is a category."""
    name = decks[table.rows[0].number]
    if len(set(decks.values())) > 1:
        table.rows = [row._replace(category=decks[row.number].rpartition("::")[2]) for row in table.rows]
        name = name.partition("::")[0]
    table.name = table.name or name.replace("::", ": ")


def _settings(text: str) -> tuple[dict[str, str], str]:
    """The settings, and the text with blank lines in their place so that rows keep their numbers."""
    settings, position = {}, 0
    while found := _SETTING.match(text, position):
        settings[found[1].lower()], position = found[2].strip() or found[2][:1], found.end()
    return settings, "\n" * text.count("\n", 0, position) + text[position:]


def _fields(row: Row, fields: list[int], faults: list[Fault], *, is_html: bool) -> list[str]:
    """A cloze note becomes its hidden words, and its text with a gap in their place."""
    cells = []
    for cell in map(row.cell, fields):
        faults += (fault(row.number, "ignored_media", sound or image) for sound, image in _MEDIA.findall(cell))
        cell = _MEDIA.sub("", cell)
        cells.append(html.unescape(_TAG.sub("", _BREAK.sub(" ", _STYLE.sub("", cell)))) if is_html else cell)
    if cells and (hidden := _CLOZE.search(cells[0])):
        return [hidden[1], _CLOZE.sub(lambda gap: "___" if gap[1] == hidden[1] else gap[1], cells[0]), *cells[1:]]
    return cells


def _name_columns(table: Table, names: list[str]) -> None:
    """Anki's own header is `#columns`, but people type a row of headings too."""
    header = filled_rows([(table.rows[0].number - 1, names)])
    if header and find_header([*header, *table.rows]) == 0:
        table.rows = [*header, *table.rows]
    elif find_header(table.rows[:3]) is None or len(table.rows[0].cells) == 1:
        table.first_row = table.rows[0].number

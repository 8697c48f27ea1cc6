"""Cards from XLSX, ODS and XLS files."""

import io
import re
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from pistas.cards.fault import DeckError, FaultCode, fault
from pistas.cards.formats import workbook_process
from pistas.cards.formats.delimited import declared_table, text_of
from pistas.cards.formats.found import Found
from pistas.cards.formats.lists.read import list_table
from pistas.cards.formats.sheet.grid import HEADER_ROWS, Row, Table, filled_rows
from pistas.cards.formats.sheet.headers import find_header
from pistas.cards.formats.sheet.layout import FULL_WIDTH
from pistas.cards.formats.sheet.table import read_table
from pistas.cards.limits import MAX_CARDS, MAX_CELLS, MAX_SHEETS, MAX_UNPACKED_BYTES, MEGABYTE
from pistas.cards.shape import Shape
from pistas.cards.vocabulary import phrases
from pistas.language import fold

_SECONDS = 30
_REPEATED = re.compile(rb'rows-repeated="\d{4,}"[^<>]{0,200}><[^<>]{0,200}value-type')
_Dump = list[tuple[str, list[tuple[int, list[str]]], list[tuple[int, str, FaultCode]]]]


class _Sheet(NamedTuple):
    name: str
    rows: list[Row]
    altered: dict[tuple[int, str], FaultCode]


def read_workbook(data: bytes, shape: Shape) -> Iterator[tuple[str, Iterable[Found]]]:
    """Every sheet that has a header row or whole cards or, if none has, the first.

    Each comes with its name, which is empty when there is no other sheet to mistake it for.
    """
    if data.startswith(b"PK"):
        _measure(data)
    sheets = _sheets(data)
    others = [sheet for sheet in sheets if fold(sheet.name[:100]) not in phrases("words", "note_sheets")]
    chosen = [sheet for sheet in others if _holds_cards(sheet.rows)] or [s for s in sheets if _holds_cards(s.rows)]
    chosen = chosen or (others or sheets)[:1]
    yield "", [_left_out(sheet, is_notes=sheet not in others) for sheet in sheets if sheet not in chosen]
    for sheet in chosen:
        yield sheet.name if len(sheets) > 1 else "", _read_sheet(sheet, shape)


def _left_out(sheet: _Sheet, *, is_notes: bool) -> Found:
    return fault(0, "unused_row" if is_notes else "ignored_sheet", sheet.name)


def _read_sheet(sheet: _Sheet, shape: Shape) -> Iterator[Found]:
    """One column may hold a typed list, or a CSV that Excel left whole because it expected the other separator."""
    table = list_table(sheet.rows, shape) if _is_one_column(sheet.rows) else Table(sheet.rows)
    table.altered = sheet.altered
    yield from read_table(table, shape)


def _is_one_column(rows: list[Row]) -> bool:
    return len({len(row.cells) for row in rows}) == 1 and all(len(row.filled) == 1 for row in rows)


def _holds_cards(rows: list[Row]) -> bool:
    if _is_one_column(rows) and declared_table(text_of(rows)):
        return True
    return find_header(rows) is not None or any(len(row.filled) >= FULL_WIDTH for row in rows)


def _measure(data: bytes) -> None:
    """Unpack and count, because the sizes that a zip declares may be false."""
    too_big = DeckError(fault(0, "too_big_unpacked", MAX_UNPACKED_BYTES // MEGABYTE))
    room = MAX_UNPACKED_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > room:
                raise too_big
            for member in archive.infolist():
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
                declared, member.file_size, before = member.file_size, sys.maxsize, room
                with archive.open(member) as stream:
                    while room >= 0 and (chunk := stream.read(MEGABYTE)):
                        room -= len(chunk)
                if room < 0:
                    raise too_big
                if before - room != declared:
                    raise zipfile.BadZipFile
    except DeckError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise DeckError(fault(0, "unreadable", "ZIP")) from None


def _repeats_a_value(data: bytes) -> bool:
    """Calamine calls an ODS file that is over its own cell limit an unknown format."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return "content.xml" in archive.namelist() and bool(_REPEATED.search(archive.read("content.xml")))


def _sheets(data: bytes) -> list[_Sheet]:
    limits = (MAX_CARDS + HEADER_ROWS, MAX_CELLS, MAX_UNPACKED_BYTES)
    command = [sys.executable, "-P", workbook_process.__file__, *map(str, limits)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise DeckError(fault(0, "sheet_too_large")) from None
    if done.returncode == workbook_process.TOO_MANY_ROWS:
        raise DeckError(fault(0, "too_many_cards", MAX_CARDS))
    if done.returncode == workbook_process.TOO_LARGE or b"memory allocation" in done.stderr:
        raise DeckError(fault(0, "sheet_too_large"))
    if done.returncode and data.startswith(b"PK") and _repeats_a_value(data):
        raise DeckError(fault(0, "sheet_too_large"))
    if done.returncode:
        raise DeckError(fault(0, "unreadable", "ZIP" if data.startswith(b"PK") else "XLS"))
    dump = msgspec.json.decode(done.stdout, type=_Dump)
    if len(dump) > MAX_SHEETS:
        raise DeckError(fault(0, "sheet_too_large", note=f"over {MAX_SHEETS} sheets"))
    sheets = [
        _Sheet(name, filled_rows(records), {(row, text): code for row, text, code in altered})
        for name, records, altered in dump
    ]
    return [sheet for sheet in sheets if sheet.rows]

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
from pistas.cards.formats.delimited import split_column
from pistas.cards.formats.sheet.grid import HEADER_ROWS, Row, filled_rows
from pistas.cards.formats.sheet.headers import find_header
from pistas.cards.formats.sheet.layout import FULL_WIDTH
from pistas.cards.formats.sheet.table import Doubts, Found, read_table
from pistas.cards.limits import MAX_CARDS, MAX_CELLS, MAX_SHEETS, MAX_UNPACKED_BYTES, MEGABYTE
from pistas.language import fold

_SECONDS = 30
_NOTES = {"notes", "notas", "instructions", "instrucciones", "readme", "leeme", "info", "cover", "portada"}
_REPEATED = re.compile(rb'rows-repeated="\d{4,}"[^<>]{0,200}><[^<>]{0,200}value-type')
_Dump = list[tuple[str, list[tuple[int, list[str]]], list[tuple[int, int, FaultCode]]]]


class _Sheet(NamedTuple):
    name: str
    rows: list[Row]
    doubts: Doubts


def read_workbook(data: bytes) -> Iterator[tuple[str, Iterable[Found]]]:
    """Every sheet that has a header row or whole cards or, if none has, the first.

    Each comes with its name, which is empty when there is no other sheet to mistake it for.
    """
    if data.startswith(b"PK"):
        _measure(data)
    sheets = _sheets(data)
    others = [sheet for sheet in sheets if fold(sheet.name[:100]) not in _NOTES]
    chosen = [sheet for sheet in sheets if _holds_cards(sheet.rows)] or (others or sheets)[:1]
    yield "", [fault(0, "ignored_sheet", sheet.name) for sheet in others if sheet not in chosen]
    for sheet in chosen:
        yield sheet.name if len(sheets) > 1 else "", read_table(sheet.rows, sheet.doubts)


def _holds_cards(rows: list[Row]) -> bool:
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
        _Sheet(name, split_column(filled_rows(records)), {(row, column): code for row, column, code in doubts})
        for name, records, doubts in dump
    ]
    return [sheet for sheet in sheets if sheet.rows]

import datetime
import io
import struct

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from tests.cards.samples import (
    BARE_BODY,
    BARE_CARDS,
    BODY,
    CARDS,
    HEADER,
    TABLE,
    answers,
    clean,
    faults,
    parts_of,
    read,
    refusal,
    saved,
    text_of,
    xlsx,
    zipped,
)

WITH_A_NUMBER = [HEADER, BODY[0], [1984, *BODY[1][1:]], BODY[2]]


def ods(*rows):
    book, table = OpenDocumentSpreadsheet(), Table(name="Hoja1")
    for row in rows:
        table.addElement(row)
    book.spreadsheet.addElement(table)
    return saved(book)


def ods_row(values, *, across=1, down=1):
    row = TableRow(numberrowsrepeated=down)
    for value in values:
        kind = {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
        cell = TableCell(numbercolumnsrepeated=across, **(kind if value else {}))
        if value:
            cell.addElement(P(text=str(value)))
        row.addElement(cell)
    return row


def test_xlsx_with_a_title_a_margin_and_a_number_cell():
    data = xlsx(Hoja1=[[], ["", "Mi baraja"], *(["", *row] for row in WITH_A_NUMBER)])
    assert clean(data, "misnamed.csv") == CARDS
    assert read(data).rows == (4, 5, 6)


def test_xlsx_with_a_whole_csv_in_its_first_column():
    assert clean(xlsx(Hoja1=[[line] for line in text_of(TABLE).splitlines()])) == CARDS


def test_xlsx_with_no_header():
    assert clean(xlsx(Hoja1=BARE_BODY)) == BARE_CARDS


def test_ods_with_the_million_empty_rows_that_libreoffice_writes():
    assert clean(ods(*map(ods_row, WITH_A_NUMBER), ods_row([""], across=1024, down=1_048_000))) == CARDS


def test_a_cell_that_the_spreadsheet_changed_is_reported_only_where_it_is_used():
    day = datetime.date(2024, 5, 5)
    data = xlsx(Hoja1=[["respuesta", "fecha"], ["Faro", day], [day], [True], [0.5]])
    assert faults(data) == [
        (3, "unclear_cell", "2024-05-05"),
        (4, "unclear_cell", "TRUE"),
        (5, "decimal_cell", "0.5"),
    ]


def test_every_sheet_of_cards_is_read():
    assert clean(xlsx(Notas=[["Para el viernes"]], Uno=TABLE[:2], Dos=[HEADER, *BODY[1:]], Vacía=[])) == CARDS


def test_a_sheet_that_is_left_out_is_named():
    assert faults(xlsx(Uno=TABLE, Más=[["Gato"], ["Perro"]])) == [(0, "ignored_sheet", "Más")]


def test_a_fault_names_its_sheet():
    (fault,) = read(xlsx(Uno=TABLE, Dos=[HEADER, ["", "", "", "Maúllo."]])).faults
    assert (fault.row, fault.code) == (2, "missing_answer")
    assert "Dos" in fault.message


def test_a_hidden_sheet_is_not_read():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(Uno=[["word"], ["Cat"]], Dos=TABLE)))
    book["Dos"].sheet_state = "hidden"
    assert answers(saved(book)) == ["Cat"]


@pytest.mark.parametrize("corner", ["XFD1048576", "Z200000"])
def test_a_far_corner_cell_is_refused_without_taking_the_memory(corner):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[corner] = "Faro"
    assert refusal(saved(book)) == (0, "sheet_too_large")


def test_a_false_dimension_is_harmless():
    parts = parts_of(xlsx(Hoja1=TABLE))
    sheet = "xl/worksheets/sheet1.xml"
    assert b'"A1:M4"' in parts[sheet]
    assert clean(zipped(parts | {sheet: parts[sheet].replace(b'"A1:M4"', b'"A1:XFD1048576"')})) == CARDS


def test_ods_repeat_counts_are_bounded():
    assert refusal(ods(ods_row(["Faro"], across=16_000, down=1_000_000))) == (0, "sheet_too_large")
    assert refusal(ods(ods_row(["Faro"], down=30_000))) == (0, "too_many_cards")


def test_a_zip_that_unpacks_too_far_is_refused_even_when_its_headers_lie():
    size = 51 * 1024 * 1024
    honest = zipped(parts_of(xlsx(Hoja1=TABLE)) | {"xl/sharedStrings.xml": b" " * size})
    lying = honest.replace(struct.pack("<I", size), struct.pack("<I", 100))
    assert lying != honest
    assert refusal(honest) == refusal(lying) == (0, "too_big_unpacked")


def test_what_is_not_a_whole_workbook_is_refused():
    assert refusal(xlsx(Hoja1=TABLE)[:900]) == (0, "unreadable")
    assert refusal(zipped({"word/document.xml": "<document/>"})) == (0, "unreadable")
    assert refusal(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)) == (0, "unreadable")

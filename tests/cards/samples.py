"""One small Spanish deck, and ways to save it."""

import csv
import io
import zipfile

import openpyxl
import pytest

from pistas.cards import Card, DeckError, read_deck

FARO = Card(
    "Faro",
    ("torre de señales", "fanal"),
    "Objetos",
    (
        "Aguanto temporales.",
        "Las gaviotas son mis vecinas.",
        "Antes quemaba aceite; ya no.",
        "Desde arriba, todo es horizonte.",
        '"Fin del mundo" llaman a uno de los míos.',
        "Salgo en las postales.",
        "¿Cuántos ojos tengo? Uno.",
        "Aviso de las rocas.",
        "Parpadeo a mi ritmo.",
        "Señalo el camino al puerto.",
    ),
)
NOVELA = Card("1984", (), "Libros", tuple(f"Te vigilo desde la pantalla {letter}." for letter in "ABCDEFGHIJ"))
PINATA = Card("Piñata", (), "Objetos")
CARDS = (FARO, NOVELA, PINATA)
BARE_CARDS = tuple(Card(card.answer, clues=card.clues) for card in CARDS)

CLUE_NAMES = [f"pista {number}" for number in range(1, 11)]
HEADER = ["respuesta", "alternativas", "categoría", *CLUE_NAMES]
BODY = [[card.answer, " | ".join(card.accept), card.category, *(card.clues or [""] * 10)] for card in CARDS]
BARE_BODY = [[row[0], *row[3:]] for row in BODY]
TABLE = [HEADER, *BODY]


def text_of(rows, separator=",", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, **options).writerows(rows)
    return out.getvalue()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    return saved(book)


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return out.getvalue()


def read(source, filename=""):
    if isinstance(source, list):
        source = text_of(source)
    return read_deck(source.encode() if isinstance(source, str) else source, filename)


def clean(source, filename=""):
    """The cards of a file that has no fault."""
    draft = read(source, filename)
    assert draft.faults == ()
    return draft.cards


def answers(source):
    return [card.answer for card in clean(source)]


def faults(source):
    return [(fault.row, fault.code, fault.detail) for fault in read(source).faults]


def refusal(source):
    with pytest.raises(DeckError) as caught:
        read(source)
    assert caught.value.fault.blocking
    return caught.value.fault.row, caught.value.fault.code

import csv
import unicodedata

import pytest

from pistas.cards import Card
from tests.cards.samples import (
    BARE_BODY,
    BARE_CARDS,
    BODY,
    CARDS,
    CLUE_NAMES,
    FARO,
    HEADER,
    TABLE,
    clean,
    faults,
    read,
    refusal,
    text_of,
)


def test_a_spanish_excel_csv_is_the_same_deck_as_the_clean_file():
    saved = text_of([["Baraja de 5.º B", *[""] * 12], [""] * 13, *TABLE], ";").encode("cp1252")
    assert clean(saved, "baraja.csv") == clean(TABLE) == CARDS
    assert read(saved).rows == (4, 5, 6)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"],
)
def test_any_separator_line_end_and_encoding(separator, ending, encoding):
    assert clean(text_of(TABLE, separator, lineterminator=ending).encode(encoding)) == CARDS


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize(
    "word", ["Niño", "Canción", "Café", "Pingüino", "Ñandú", "Sofá", "Química", "Árbitro", "PIÑA", "BALÓN"]
)
def test_a_list_too_short_to_show_its_encoding_is_read_right_or_flagged(word, encoding):
    draft = read(f"Gato\n{word}\n".encode(encoding))
    assert [fault.code for fault in draft.faults] == ([] if draft.cards[1].answer == word else ["garbled_text"])


def test_honest_apostrophes_and_accents_are_not_flagged():
    assert not read("It’s a ‘pun’\nrock’n’roll\nO’Brien\nthe girls’\nwe’ll\n¡GOL!\nça va\nÑANDÚ\n¡gracias!").faults


def test_mixed_encodings_are_flagged():
    assert [fault.code for fault in read("Niño\n".encode() + "Canción\n".encode("cp1252")).faults] == ["garbled_text"]


SAVED = {
    "sep line": "sep=;\r\n" + text_of(TABLE, ";"),
    "all quoted": text_of(TABLE, quoting=csv.QUOTE_ALL),
    "space after the separator": text_of(TABLE, "\a", quoting=csv.QUOTE_ALL).replace("\a", ", "),
    "decomposed accents": unicodedata.normalize("NFD", text_of(TABLE)),
    "stray spaces": [[f"\xa0{cell.replace(' ', '  ')} \u200b" for cell in row] for row in TABLE],
    "quoted line breaks": [HEADER, *([*row[:3], *(c.replace(" ", "\n") for c in row[3:])] for row in BODY)],
    "empty rows": [[], HEADER, [""] * 13, BODY[0], [" "], *BODY[1:], [""] * 13],
    "details above": [["Hecha por", "Ana"], ["Tema", "Repaso"], [], *TABLE],
    "groups above": [["Carta", "", "", "Pistas"], *TABLE],
    "columns reversed": [row[::-1] for row in TABLE],
    "numbering": [[number or "N.º", *row] for number, row in enumerate(TABLE)],
    "numbering with no name": [[number or "", *row] for number, row in enumerate(TABLE)],
    "notes": [[*row, "repasar" if number else "Notas"] for number, row in enumerate(TABLE)],
    "empty margins": [["", *row, ""] for row in TABLE],
    "header again": [HEADER, BODY[0], HEADER, *BODY[1:]],
    "merged clue heading": [[*HEADER[:3], "Pistas"], *BODY],
    "clues in one cell": [[*HEADER[:3], "Pistas"], *([*row[:3], "\n".join(row[3:])] for row in BODY)],
    "pasted with bare quotes": "\n".join("\t".join(row) for row in TABLE),
    "code fence": f"```csv\n{text_of(TABLE)}```\n",
    "left whole in one column": [[line] for line in text_of(TABLE).splitlines()],
    "no header": BODY,
    "no header, numbered": [[number, *row] for number, row in enumerate(BODY, 1)],
}


@pytest.mark.parametrize("way", SAVED)
def test_as_people_save_it(way):
    assert clean(SAVED[way]) == CARDS


@pytest.mark.parametrize(
    "clue",
    [
        "Pista{}",
        "Clue #{}",
        "PISTA {:02}",
        "clue_{}",
        "{}ª pista",
        "Pista nº {}",
        "Hint {} (opcional)",
        "P{}",
        "{}",
    ],
)
def test_clue_headings_in_any_spelling_and_order(clue):
    table = [["WORD ", "Also accept", "Categoria", *(clue.format(number) for number in range(1, 11))], *BODY]
    assert clean([[*row[8:], *row[:8]] for row in table]) == CARDS


@pytest.mark.parametrize("separator", ",;\t")
def test_with_no_header_a_row_is_an_answer_and_its_clues(separator):
    assert clean(text_of(BARE_BODY, separator)) == BARE_CARDS
    assert clean(text_of(BARE_BODY[::-1], separator)) == BARE_CARDS[::-1]
    assert clean(text_of(BARE_BODY[1:2], separator)) == BARE_CARDS[1:2]


def test_a_markdown_table():
    assert clean("| Word | Topic |\n|---|:--|\n| Cat | Pets |\n") == (Card("Cat", category="Pets"),)


@pytest.mark.parametrize("cell", ["papa | patata", "papa; patata", "papa, patata", "papa/patata", "papa\npatata"])
def test_alternatives_are_separated_as_people_please(cell):
    assert clean([HEADER[:2], ["Tubérculo", cell]])[0].accept == ("papa", "patata")


@pytest.mark.parametrize(("answer", "cell"), [("Mil", "1,000"), ("ACDC", "AC/DC"), ("Yo, robot", "I, Robot")])
def test_an_alternative_keeps_its_own_punctuation(answer, cell):
    assert clean([HEADER[:2], [answer, cell]])[0].accept == (cell,)


def test_an_unfinished_card_is_kept_reported_and_never_padded():
    table = [HEADER, [], BODY[0][:10], ["", *BODY[1][1:]]]
    assert read(table).cards[0].clues == FARO.clues[:7]
    assert faults(table) == [(4, "missing_answer", "")]


def test_rows_are_counted_as_a_spreadsheet_shows_them():
    assert faults('answer,clue 1\n"Two\nlines",\n,Purrs\n') == [(3, "missing_answer", "")]


def test_an_unquoted_comma_does_not_shift_the_clues_silently():
    line = ",".join(["Faro", "De noche, trabajo", *"bcdefghij"])
    assert faults(",".join(["respuesta", *CLUE_NAMES]) + "\n" + line) == [(2, "stray_cell", "j")]


def test_what_may_have_been_meant_for_the_cards_is_not_dropped_silently():
    assert faults([["respuesta", "alternatvas"], ["Faro", "fanal"]]) == [(1, "ignored_column", "alternatvas")]
    assert [found[:2] for found in faults([BODY[0], HEADER, BODY[1]])] == [(1, "ignored_row")]
    assert read([["Mi baraja"], [], *BARE_BODY]).name == "Mi baraja"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("", (0, "no_cards")),
        ([HEADER], (0, "no_cards")),
        (";;;\n;;;\n", (0, "no_cards")),
        ([[row[0], *row[3:], *row[1:3]] for row in BODY], (1, "unclear_columns")),
        ([["Cosa", "Otra", *CLUE_NAMES], *(["a", *row] for row in BARE_BODY)], (1, "no_answer_column")),
        ([["Réponse", *(f"Indice {n}" for n in range(1, 11))], *BARE_BODY], (1, "no_answer_column")),
        ([["respuesta", *"ABDEFGHIJK"], *BARE_BODY], (1, "unclear_columns")),
        ([["Palabra", "Respuesta"], ["a", "b"]], (1, "duplicate_column")),
        ([["answer", "clue 1", "Clue 01"], ["a", "b", "c"]], (1, "duplicate_column")),
        ([[row[0], row[2], row[1], *row[3:]] for row in BODY], (1, "unclear_columns")),
        ([[*row[1:], row[0]] for row in BARE_BODY[:2]], (1, "unclear_columns")),
        ('answer,category\nCat,Pets\n"Dog,Pets\nRat,Pets\n', (3, "unclosed_quote")),
        (b"%PDF-1.7\n", (0, "unreadable")),
        (bytes(range(256)), (0, "unreadable")),
    ],
)
def test_an_ambiguous_file_is_refused_with_its_row_and_cause(source, expected):
    assert refusal(source) == expected

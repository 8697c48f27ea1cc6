import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pistas.cards import Card, Deck, DeckError, Draft, csv_bytes, read_deck, tidy_card, to_csv, to_json
from tests.cards.samples import BARE_BODY, CARDS, TABLE, parts_of, text_of, xlsx, zipped

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

PIECES = [*"=+-@'\"|\\,;/ \t\n#[]{}:.1añ", "answer", "pista 1", "sep=", "```", "  "]
texts = st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=12)
clues = st.just(()) | st.tuples(*[texts.filter(lambda text: tidy_card(Card(text)).answer)] * 10)
cards = st.builds(Card, texts, st.lists(texts, max_size=3), texts, clues).map(tidy_card)
decks = (
    st.lists(cards.filter(lambda card: card.answer), min_size=1, max_size=3, unique_by=lambda card: card.answer.lower())
    .map(tuple)
    .map(Deck)
)


@seeded
@given(decks)
def test_both_exports_read_back_to_the_same_deck(deck):
    for data in (to_json(deck), to_csv(deck, "es"), to_csv(deck, "en")):
        assert read_deck(data).cards == deck.cards


@seeded
@given(st.lists(texts, min_size=1, max_size=4), st.sampled_from(["es", "en"]), st.sampled_from(",;"))
def test_no_cell_runs_as_a_formula_whichever_separator_excel_expects(row, lang, separator):
    text = csv_bytes([row], lang).decode("utf-8-sig").replace("\0", "?")
    for cells in csv.reader(io.StringIO(text, newline=""), delimiter=separator):
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_both_exports_keep_the_decks_name():
    for data in (to_json(Deck(CARDS), "=5.º B; mar"), to_csv(Deck(CARDS), "es", "=5.º B; mar")):
        draft = read_deck(data)
        assert (draft.name, draft.cards, draft.faults, draft.notes) == ("=5.º B; mar", CARDS, (), ())


def test_csv_is_as_excel_wants_it_and_numbers_stay_numbers():
    assert csv_bytes([["Íñigo", -1, "=1+1"]], "es") == "\ufeffÍñigo;-1;'=1+1\r\n".encode()
    assert csv_bytes([["Ann", 3]]) == "\ufeffAnn,3\r\n".encode()


def test_an_unfinished_card_is_never_exported():
    deck = Deck((Card("", clues=("Aguanto temporales.",)),))
    with pytest.raises(DeckError, match="no answer"):
        to_json(deck)
    with pytest.raises(DeckError, match="no answer"):
        to_csv(deck, "es")


def reads_or_refuses(data):
    try:
        draft = read_deck(data)
    except DeckError as error:
        assert error.fault.blocking
        return
    assert isinstance(draft, Draft)
    assert len(draft.rows) == len(draft.cards) > 0
    if not any(fault.blocking for fault in draft.faults):
        assert read_deck(to_json(Deck(draft.cards))).cards == draft.cards


@st.composite
def mutated(draw, original):
    data = bytearray(original)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 30))] = draw(st.binary(max_size=3) | texts.map(str.encode))
    return bytes(data)


FILES = [
    text_of(TABLE, ";").encode("cp1252"),
    text_of(TABLE, "\t").encode("utf-16"),
    text_of(BARE_BODY).encode(),
    to_json(Deck(CARDS)),
]
WORKBOOK = parts_of(xlsx(Hoja1=TABLE))
SHEET = "xl/worksheets/sheet1.xml"
del WORKBOOK["docProps/core.xml"]  # It holds the time, which would unseed the mutations.


@settings(seeded, max_examples=600)
@given(st.binary() | st.lists(texts).map("".join).map(str.encode) | st.sampled_from(FILES).flatmap(mutated))
def test_any_bytes_give_a_draft_or_a_refusal(data):
    reads_or_refuses(data)


@settings(seeded, max_examples=40)
@given(mutated(zipped(WORKBOOK)) | mutated(WORKBOOK[SHEET]).map(lambda sheet: zipped(WORKBOOK | {SHEET: sheet})))
def test_a_damaged_workbook_gives_a_draft_or_a_refusal(data):
    reads_or_refuses(data)

"""Plain lists, `.cards` files and JSON."""

import json

import pytest

from pistas.cards import Card, builtin_deck
from tests.cards.samples import CARDS, FARO, answers, clean, faults, read, refusal

WORDS = ["Piñata", "El bueno, el feo y el malo", "1984", "101 dálmatas", "3.14", "20,000 leguas", "Palabra"]


@pytest.mark.parametrize(
    "line",
    [
        "{1}",
        " {1} ",
        "- {1}",
        "• {1}",
        "•\t{1}",
        "* {1}",
        "{0}. {1}",
        "{0}) {1}",
        "{0}.- {1}",
        "{0}.\t{1}",
        "{0} {1}",
        '"{1}"',
        "{1}\n",
    ],
)
def test_a_list_with_commas_numbers_and_bullets(line):
    assert answers("\n".join(line.format(*pair) for pair in enumerate(WORDS, 1))) == WORDS


@pytest.mark.parametrize("top", ["Respuesta\n", "words:\n", "Mi lista\n\nPalabra\n", "# Mi lista\n"])
def test_a_lists_heading_is_not_a_card(top):
    assert answers(top + "Yo, robot\nGato") == ["Yo, robot", "Gato"]


def test_under_a_lone_heading_every_comma_is_text():
    assert answers("answer\nYo, robot\nHola,mundo\n") == ["Yo, robot", "Hola,mundo"]


def test_a_title_that_could_be_an_answer_is_reported():
    assert faults("Casa\nPalabra\nGato\n") == [(1, "ignored_row", "Casa")]


def test_the_word_for_a_heading_may_be_an_answer():
    assert answers("Gato\n\nPalabra\n\nPerro\n") == ["Gato", "Palabra", "Perro"]
    assert answers("Gato\nPalabra\n") == ["Gato", "Palabra"]


def test_a_no_break_space_after_a_comma_is_a_space():
    assert answers("Gato\nYo,\xa0robot\n") == ["Gato", "Yo, robot"]


def test_a_list_may_have_categories_and_alternatives():
    assert clean("Comida:\nPatata | papa\n\nAnimales:\nGato\n") == (
        Card("Patata", ("papa",), "Comida"),
        Card("Gato", (), "Animales"),
    )


@pytest.mark.parametrize("indent", ["  ", "\t"])
def test_a_cards_file(indent):
    faro = "Faro | torre de señales | fanal\n" + "".join(f"{indent}{clue}\n" for clue in FARO.clues)
    text = f"[Objetos]\n\n{faro}\n# Fiestas\nPiñata\n"
    assert clean(text) == clean(text, "mis.cards") == (FARO, CARDS[2])
    assert read(text).rows == (3, 16)
    assert clean(faro) == (Card(FARO.answer, FARO.accept, "", FARO.clues),)


def test_clues_that_follow_no_answer_are_reported():
    assert faults("[Objetos]\n  Aguanto temporales.\n") == [(2, "missing_answer", "")]


def test_there_is_no_built_in_deck_for_an_unknown_language():
    with pytest.raises(ValueError):
        builtin_deck("../es")


def test_json_with_spanish_keys_numbers_and_nulls():
    cards = [
        {
            "Respuesta": "Faro",
            "alternativas": "torre de señales; fanal",
            "categoría": "Objetos",
            "pistas": FARO.clues,
        },
        {"answer": 1984, "accept": None, "category": "Libros"}
        | {f"clue{number}": clue for number, clue in reversed(list(enumerate(CARDS[1].clues, 1)))},
        {"word": "Piñata", "category": "Objetos"},
    ]
    assert clean(json.dumps(cards)) == clean(json.dumps({"name": "Mía", "cards": cards}).encode("utf-16")) == CARDS
    assert answers('["Gato", 1984, 3.10]') == ["Gato", "1984", "3.10"]


def test_json_faults_name_the_card():
    text = '["Gato", {"answer": "a", "answer": "b"}, {"answer": "c", "clues": [{}]}, true]'
    assert faults(text) == [
        (2, "duplicate_column", "answer"),
        (3, "bad_value", "clues"),
        (4, "bad_value", "cards[3]"),
    ]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ('{"cards": [\n"a",\n"b" "c"]}', 3),
        ('{"cards": 3}', 0),
        ("// mine\n[{}]", 1),
        ("[" * 100_000, 0),
        ("{cards: []}", 1),
    ],
    ids=range(5),
)
def test_broken_json_is_never_read_as_a_list(text, row):
    assert refusal(text) == (row, "bad_json")

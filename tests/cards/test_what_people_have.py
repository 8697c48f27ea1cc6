"""Exports from other programs, and lists as people type them. The cases are model-written."""

import json
from pathlib import Path

import pytest

from pistas.cards import Card, DeckError, Shape, preview_deck, read_deck
from tests.cards.samples import clean, read, refusal, xlsx

HERE = Path(__file__).parent
CASES = json.loads((HERE / "cases.json").read_text(encoding="utf-8"))
PAIRS = [("el faro", "lighthouse"), ("la ola", "wave, or swell"), ("el ancla", "anchor")]
WORDS = ["comet", "pancake", "ice cream", "otter"]


def played(draft):
    assert not any(fault.blocking for fault in draft.faults)
    return [(card.answer, *card.clues) for card in draft.cards]


def lines(form, between="\n"):
    return between.join(form.format(*pair, number) for number, pair in enumerate(PAIRS, 1))


def said(draft):
    return [(note.code, note.detail) for note in (*draft.faults, *draft.notes)]


@pytest.mark.parametrize("name", CASES)
def test_the_sample_files(name):
    case, data = CASES[name], (HERE / "cases" / name).read_bytes()
    draft = (preview_deck if case.get("may_ask") else read_deck)(data, name)
    assert case.get("may_ask") or played(draft)
    if "answers" in case:
        assert [card.answer for card in draft.cards] == case["answers"]
    else:
        assert [{"answer": card.answer, "clues": list(card.clues)} for card in draft.cards] == case["cards"]


MARKS = [
    "\t",
    ",",
    ";",
    "; ",
    " - ",
    " – ",
    "—",
    "- ",
    " -- ",
    ": ",
    ":",
    " : ",
    " = ",
    "=",
    " -> ",
    " → ",
    " => ",
    "    ",
]


@pytest.mark.parametrize("mark", MARKS)
@pytest.mark.parametrize("start", ["", "- ", "{2}. ", "• "])
@pytest.mark.parametrize("top", ["", "Unit 3\n", "El mar\n\n", "Palabras\n", "# Repaso\n", "Mar:\n"])
def test_a_word_and_its_meaning(top, start, mark):
    assert played(read(top + lines(f"{start}{{0}}{mark}{{1}}"))) == PAIRS


ANKI = "#separator:tab\n#html:true\n"
SAME_PAIRS = {
    "Quizlet, semicolons between cards": lines("{0}\t{1}", ";") + ";",
    "Quizlet, commas and semicolons": lines("{0},{1}", ";"),
    "Quizlet, dashes and semicolons": lines("{0} - {1}", "; "),
    "Quizlet, blank lines": lines("{0}\t{1}", "\n\n"),
    "a title with a mark of its own": "Tema 3: El mar\n" + lines("{0} - {1}"),
    "a title with the same mark": "Unit 3 - The sea\n\n" + lines("{0} - {1}"),
    "mixed marks": "el faro - lighthouse\nla ola: wave, or swell\nel ancla = anchor",
    "cells of several lines": 'el faro,lighthouse\nla ola,"wave,\nor\nswell"\nel ancla,anchor',
    "headings over pairs": "Coast\nel faro - lighthouse\nla ola - wave, or swell\n\nShip\nel ancla - anchor",
    "JSON, a map with a name": json.dumps({"name": "Sea"} | {word: [meaning] for word, meaning in PAIRS}),
    "bold": lines("{2}. **{0}** - {1}"),
    "a column of dashes": lines("{0}\t-\t{1}"),
    "typed headings": "Word - Meaning\n" + lines("{0} - {1}"),
    "headings over bullets": "Coast\n- el faro - lighthouse\n- la ola - wave, or swell\nShip\n- el ancla - anchor",
    "labelled lines": "Repaso\n" + lines("Q{2}: {1}\nA{2}: {0}", "\n\n"),
    "labelled in words": lines("Término: {0}\nDefinición: {1}"),
    "labelled, with commas": lines("Word: {0}\nClue 1: {1}"),
    "indented": lines("{0}\n  {1}"),
    "Anki, all columns": ANKI
    + "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    + lines('"x#{2}"\tBasic\tSpanish::Sea\t<b>{0}</b>\t"<div class=""a"">{1}&nbsp;</div>"\tsea nouns'),
    "Anki, named columns": "#separator:Semicolon\n#columns:Definition;Term\n#deck:Sea\n" + lines("{1};{0}"),
    "Anki, commas": "#separator:comma\n#html:false\n#tags column:3\n" + lines('{0},"{1}",'),
    "Anki, saved again by Excel": "sep=;\n" + ANKI + "# Sea\n" + lines("{0};{1}"),
    "no-break spaces": lines("{0}\xa0-\xa0{1}"),
    "a stray tab": lines('{0},"{1}"').replace("la ola", "la\tola"),
    "Anki, old": lines("{0}[sound:a.mp3]\t<i>{1}</i><br>"),
    "JSON, a map": json.dumps(dict(PAIRS)),
    "JSON, a list of maps": json.dumps([{word: [meaning]} for word, meaning in PAIRS]),
    "JSON, unknown keys": json.dumps([{"mot": word, "interdits": [meaning]} for word, meaning in PAIRS]),
    "JSON, lists": json.dumps(PAIRS),
    "JSON, sides": json.dumps([{"front": word, "back": meaning} for word, meaning in PAIRS]),
    "JSON, Taboo": json.dumps({"title": "Sea", "data": [{"word": w, "tabooWords": [m]} for w, m in PAIRS]}),
    "JSON, by category": json.dumps({"v": 1, "sea": [{"palabra": w, "prohibidas": [m]} for w, m in PAIRS]}),
    "JSON, nested maps": json.dumps({"sea": {word: [meaning] for word, meaning in PAIRS}}),
    "JSON, a map of objects": json.dumps({word: {"forbidden": [meaning]} for word, meaning in PAIRS}),
    "JSON, by number": json.dumps({n: {"term": w, "definition": m} for n, (w, m) in enumerate(PAIRS)}),
    "a workbook": xlsx(Sheet=PAIRS),
    "a typed list in a workbook": xlsx(Sheet=[[line] for line in lines("{0} - {1}").split("\n")]),
}


@pytest.mark.parametrize("way", SAME_PAIRS)
def test_the_same_pairs_from_anywhere(way):
    assert played(read(SAME_PAIRS[way])) == PAIRS


@pytest.mark.parametrize(
    "header",
    [
        ("Term", "Definition"),
        ("Palabra", "Definición"),
        ("front", "back"),
        ("Español", "Inglés"),
        ("Word", "English"),
        ("Palabra en español", "Traducción (inglés)"),
        ("Concepto", "Explicación"),
        ("Solución", "Definición breve"),
        ("Cosa", "Descripción"),
        ("Respuesta", "Pista 10 - fácil"),
        ("Respuesta correcta", "Pregunta"),
    ],
)
def test_headings_as_people_write_them(header):
    assert played(read([header, *PAIRS])) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer\nWho purrs?,Cat\nWho barks; loudly?,Dog",
        "Q,A\nWho purrs?,Cat\nWho barks; loudly?,Dog",
        "Front\tBack\nWho purrs?\tCat\nWho barks; loudly?\tDog",
        "Who purrs?\tCat\nWho barks; loudly?\tDog",
        "Who purrs? Cat\nWho barks; loudly? Dog",
        "Who purrs?\nCat\nWho barks; loudly?\nDog",
        "Question,A,B,Correct\nWho purrs?,Dog,Cat,B\nWho barks; loudly?,Dog,Cat,a",
        "Pregunta,Opción 1,Opción 2,Respuesta\nWho purrs?,Dog,Cat,Cat\nWho barks; loudly?,Dog,Cat,1",
    ],
)
def test_a_question_is_the_clue(text):
    assert played(read(text)) == [("Cat", "Who purrs?"), ("Dog", "Who barks; loudly?")]


def test_a_quiz_with_two_right_choices_takes_both_and_names_the_wrong_ones():
    draft = read('Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nWho purrs?,Dog,Cat,Lynx,"2, 3"')
    assert draft.cards == (Card("Cat", ("Lynx",), clues=("Who purrs?",)),)
    assert said(draft) == [("wrong_choices", "Dog")]


@pytest.mark.parametrize(
    "text",
    [
        *(mark.join(WORDS) for mark in (", ", ",", "; ", ";", "\t", " / ", " • ", " - ")),
        "comet, pancake, ice cream, and otter.",
        "My words\ncomet, pancake, ice cream, otter",
        "Things: comet, pancake, ice cream, otter",
        "Words for the party\n\n" + "\n".join(WORDS),
        "Party\n1 comet\n2 pancake\n3 ice cream\n4 otter",
        "Party\n  • comet\n  • pancake\n  • ice cream\n  • otter",
        "Party\nFriday\n\n- comet\n- pancake\n- ice cream\n- otter",
        "a) comet\nb) pancake\nc) ice cream\nd) otter",
        "comet,\npancake,\nice cream,\notter",
        "comet\n\npancake\n  ice cream\notter\nOtter",
    ],
)
def test_words_alone(text):
    assert played(read(text)) == [(word,) for word in WORDS]


@pytest.mark.parametrize(
    "titles",
    [
        ["Star Wars: A New Hope", "Up", "Jaws"],
        ["Up", "Alien: Covenant", "Jaws", "Mission: Impossible"],
        ["Spider-Man", "10:30", "E = mc2", "Hola :)", "Adiós ;)", "1914–1918", "Yo, robot"],
        ["Hola ;)", "Adiós ;)", "Vale :D"],
        ["La lista de Schindler", "Lo que el viento se llevó", "Up"],
    ],
)
def test_one_odd_line_stays_whole(titles):
    assert played(read("\n".join(titles))) == [(title,) for title in titles]


def test_a_line_of_words_may_hold_headings_and_two_words_a_translation():
    assert played(read("word, answer, clue, dog")) == [("word",), ("answer",), ("clue",), ("dog",)]
    assert played(read("ser\tto be\nestar\tto be\nir\tto go")) == [
        ("ser", "to be"),
        ("estar", "to be"),
        ("ir", "to go"),
    ]


def test_a_sheet_that_is_one_row_of_words_is_a_doubt():
    assert refusal(xlsx(Sheet=[WORDS])) == (1, "unclear_columns")
    assert [card.answer for card in preview_deck(xlsx(Sheet=[WORDS])).cards] == WORDS


def test_words_under_categories():
    expected = [("cat", "Pets"), ("dog", "Pets"), ("rat", "Pets"), ("jam", "Food"), ("egg", "Food"), ("ham", "Food")]
    for text, shape in [
        ("Pets:\ncat, dog, rat\nFood:\njam, egg and ham", None),
        ("Pets\n- cat\n- dog\n- rat\n\nFood\n- jam\n- egg\n- ham", None),
        ("Pets: cat, dog, rat\nFood: jam, egg, ham", Shape(columns=("category", "answer"))),
    ]:
        assert [(card.answer, card.category) for card in read_deck(text.encode(), shape=shape).cards] == expected


@pytest.mark.parametrize(
    ("text", "code", "shape", "first"),
    [
        ("Yo, robot\nHola, mundo", "unclear_separator", Shape("none"), ("Yo, robot",)),
        ("Yo, robot\nHola, mundo", "unclear_separator", Shape(","), ("Yo", "robot")),
        ("a, b, c\nd, e, f", "unclear_separator", Shape(between="comma"), ("a",)),
        ("cat dog rat cow hen pig owl", "unclear_separator", Shape(between="space"), ("cat",)),
        ("faro-light\nola-wave\nmar-sea", "unclear_separator", Shape("dash"), ("faro", "light")),
        (
            "ola|It breaks on a beach\nmar|Much salty water here",
            "unclear_separator",
            Shape("|"),
            ("ola", "It breaks on a beach"),
        ),
        (
            "ola\nIt breaks on rocks\n\nmar\nMuch salty water here",
            "unclear_separator",
            Shape("line"),
            ("ola", "It breaks on rocks"),
        ),
        ("Pets: cat, dog, rat\nFood: jam, egg, ham", "unclear_group", Shape(":"), ("Pets", "cat, dog, rat")),
        ("cat\tPets\ndog\tPets\njam\tFood", "unclear_columns", Shape(columns=("answer", "category")), ("cat",)),
        ("Pets\tcat\nPets\tdog\nFood\tjam", "unclear_columns", Shape(columns=("category", "answer")), ("cat",)),
        (
            "It breaks on rocks\tola\nMuch salty water here\tmar",
            "unclear_columns",
            Shape(swap=True),
            ("ola", "It breaks on rocks"),
        ),
        ("Alien: Covenant\nMission: Impossible\nUp", "unclear_separator", Shape("none"), ("Alien: Covenant",)),
        ("Mot\tSens\nola\twave\nmar\tsea", "unclear_row", Shape(first_row=2), ("ola", "wave")),
        ("Word,Answer\nola,wave", "duplicate_column", Shape(columns=("answer", "clue")), ("ola", "wave")),
    ],
)
def test_a_doubt_is_named_and_a_shape_settles_it(text, code, shape, first):
    assert refusal(text)[1] == code
    assert code in [fault.code for fault in preview_deck(text.encode()).faults]
    assert played(read_deck(text.encode(), shape=shape))[0] == first


def test_a_shape_reads_what_nothing_foresaw():
    shape = Shape(separator="~", between="//", swap=True)
    assert played(read_deck(b"wave~ola//sea~mar", shape=shape)) == [("ola", "wave"), ("mar", "sea")]
    assert played(read_deck(b'{"wave": "ola"}', shape=Shape(swap=True))) == [("ola", "wave")]
    assert played(read_deck(b"word\ncat", shape=Shape(first_row=1))) == [("word",), ("cat",)]
    with pytest.raises(DeckError, match="No column"):
        read_deck(b"ola\twave\nmar\tsea", shape=Shape(columns=("clue",)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Word,Meaning,Example\nola,wave,Una ola", [("unused_column", "Example")]),
        ("Sayings\n\n- a\n- b", [("title_row", "Sayings")]),
        ("a\n# later\nb\nEmpty:", [("unused_row", "later"), ("unused_row", "Empty:")]),
        ("ola\twave\nsol\nmar\tsea", [("lone_row", "sol")]),
        ("Word,Meaning\nola,wave\nSEA LIFE\nmar,sea", [("lone_row", "SEA LIFE")]),
        ("[1/2/26, 9:03] Ana: ola\n[1/2/26, 9:04] Leo: mar", [("unused_column", "[1/2/26, 9:03] Ana")]),
        ("ola - wave\nmar\nsol\nluz", [("kept_whole", "ola - wave")]),
        ("answer,clue 1,clue 2\nola,,wave", [("clue_gap", "1")]),
        ('[{"word": "ola", "image": "a.png"}]', [("unused_column", "image")]),
        (
            ANKI + '#tags column:3\nola\t<img src="a.png">wave\tsea',
            [("ignored_media", "a.png"), ("unused_column", "sea")],
        ),
        ("Sayings\n- a\n- b\nLove, Mum", [("title_row", "Sayings"), ("lone_row", "Love, Mum")]),
        ("Solución\nOla\nMar", [("lone_row", "Solución")]),
        ("ola\nOla", [("duplicate_card", "Ola")]),
    ],
)
def test_no_text_goes_without_a_word(text, expected):
    assert said(read(text)) == expected


def test_anki_decks_become_categories_and_a_cloze_a_card():
    draft = read(
        "#separator:tab\n#deck column:1\nGeo::Europe\t{{c1::Paris::city}} is in {{c2::France}}\nGeo::Asia\tFuji\tPeak"
    )
    assert draft.name == "Geo"
    assert draft.cards == (Card("Paris", (), "Europe", ("___ is in France",)), Card("Fuji", (), "Asia", ("Peak",)))


def test_text_that_only_looks_like_markup_stays():
    assert clean("#html:false\n<b>\tbold &amp; more")[0] == Card("<b>", clues=("bold &amp; more",))
    assert clean(ANKI + "x &lt; 3\t1 < 2 and 3 > 2")[0] == Card("x < 3", clues=("1 < 2 and 3 > 2",))


def test_a_map_of_long_lists_is_categories():
    words = [f"word{letter}" for letter in "abcdefghijk"]
    assert clean(json.dumps({"Pets": words})) == tuple(Card(word, category="Pets") for word in words)

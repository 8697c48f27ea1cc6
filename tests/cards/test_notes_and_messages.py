"""Lists from phones, worksheets and other games, with more in them than cards. The cases are model-written."""

import json

import pytest

from pistas.cards import Card, Shape, preview_deck, read_deck
from tests.cards.samples import read, refusal, xlsx
from tests.cards.test_what_people_have import ANKI, PAIRS, WORDS, lines, played, said

QUIZ = [("Cat", "Which animal purrs?"), ("Pear", "Which is a fruit?")]
FILED = [("otter", "Animals"), ("llama", "Animals"), ("waffle", "Food"), ("curry", "Food")]
GROUPS = {"Animals": ["otter", "llama"], "Food": ["waffle", "curry"]}
TABBED = lines("{0}\t{1}")


def words(form):
    return "\n".join(form.format(word, number) for number, word in enumerate(WORDS, 1))


def filed(draft):
    return [(card.answer, card.category) for card in draft.cards]


@pytest.mark.parametrize(
    "text",
    [
        words("[24/12/25, 21:03:1{1}] Marta: {0}"),
        words("[9:0{1}\u202fp.\xa0m., 24/12/2025] Papá: {0}"),
        words("12/24/25, 9:0{1} PM - Mum: {0}"),
        "Party\n" + words("{1}\ufe0f\u20e3 {0}"),
        "🎄 Party 🎄\n" + words("👉🏽 {0}"),
        ("Party\n" + words("•\t{0}")).encode("cp1252"),
        words("{0}") + "\n\nEnviado desde mi iPhone\n",
        words("{1}. {0}").replace("\n", " "),
        "comet, pancake, ice cream,\notter",
    ],
)
def test_words_from_a_phone(text):
    assert played(read(text)) == [(word,) for word in WORDS]


@pytest.mark.parametrize(
    "titles",
    [
        ["🐶 dog", "🐱 cat", "🐮 cow"],
        ["M*A*S*H", "2 * 3 * 4", "Wait for it...", "AC / DC"],
        ["Area 51", "Unit 2", "Round 3"],
        ["La sopa de la abuela"],
    ],
)
def test_what_only_looks_like_a_mark_stays(titles):
    assert played(read("\n".join(titles))) == [(title,) for title in titles]


@pytest.mark.parametrize(
    "text",
    [
        "Game night\n\nAnimals\notter\nllama\n\nFood\nwaffle\ncurry",
        "# Game night\n## Animals\n- otter\n- llama\n## Food\n- waffle\n- curry",
        "--- Animals ---\notter\nllama\n--- Food ---\nwaffle\ncurry",
        "1. Animals\n   - otter\n   - llama\n2. Food\n   - waffle\n   - curry",
        json.dumps({"categories": [{"name": name, "words": found} for name, found in GROUPS.items()]}),
        json.dumps([{"category": name, "cards": [{"word": w} for w in found]} for name, found in GROUPS.items()]),
    ],
)
def test_sections_are_categories(text):
    assert filed(read(text)) == FILED


def test_a_run_of_lines_has_a_heading_only_if_that_stands_out():
    assert filed(read("*Zoo*\notter\n\n*Tea*\nwaffle")) == [("otter", "Zoo"), ("waffle", "Tea")]
    assert filed(read("ZOO\notter\n\nTEA\nwaffle")) == [("otter", "ZOO"), ("waffle", "TEA")]
    assert len(read("NASA\nmoon\n\nFBI\nspy\nBBC").cards) == 5


def test_numbered_sections_of_a_sheet_are_categories_unless_it_has_a_column_for_them():
    rows = [["Unit 1"], PAIRS[0], PAIRS[1], ["Unit 2"], PAIRS[2]]
    assert [card.category for card in read([["Word", "Meaning"], *rows]).cards] == ["Unit 1", "Unit 1", "Unit 2"]
    assert read([["Word", "Meaning", "Category"], *rows]).cards[0] == Card("Unit 1")
    assert played(read_deck(f"Unit 1;{TABBED}".replace("\n", ";").encode(), shape=Shape("tab", ";")))[-3:] == PAIRS


def test_a_map_whose_keys_may_be_categories_is_a_doubt():
    data = json.dumps(GROUPS).encode()
    assert refusal(data) == refusal('{"Animals": ["cat", "dog"]}') == (0, "unclear_group")
    assert filed(preview_deck(data)) == filed(read_deck(data, shape=Shape(columns=("category", "answer")))) == FILED
    assert played(read_deck(data, shape=Shape(columns=("answer", "clue"))))[0] == ("Animals", "otter", "llama")


@pytest.mark.parametrize(
    "text",
    [
        ANKI + "The sea\n" + TABBED,
        ANKI + "The sea\t\n\t\n" + TABBED,
        ANKI + "Front\tBack\n" + TABBED,
        ANKI + "Front\tBack\nPalabra\tDefinición\n" + TABBED,
        ANKI + "Palabra\tDefinición\nFront\tBack\n" + TABBED,
        ANKI + lines("{0}\t{1}\ty"),
        "Word\tStudent-friendly definition\n---\t---\n" + TABBED,
        lines("*{0}* ➡️ {1}"),
        lines("{0} ...... {1}"),
    ],
)
def test_pairs_with_more_around_them(text):
    assert played(read(text)) == PAIRS


def test_a_first_card_that_is_like_a_heading_or_a_title_stays():
    assert played(read("Español\tInglés\nPaís\tCountry\n" + TABBED)) == [("País", "Country"), *PAIRS]
    assert played(read(ANKI + "el mar\t\n" + TABBED)) == [("el mar",), *PAIRS]


def test_text_in_a_column_that_anki_keeps_for_itself_is_named():
    draft = read(ANKI + "#guid column:1\nThe sea\t\t\n" + lines("x{2}\t{0}\t{1}") + "\nThe end\t\t")
    assert (played(draft), said(draft)) == (PAIRS, [("title_row", "The sea"), ("unused_row", "The end")])


def test_a_meaning_of_two_lines_is_one_clue():
    draft = read("mesa\ta flat hill\nwith steep sides\nfjord\tan inlet")
    assert played(draft) == [("mesa", "a flat hill with steep sides"), ("fjord", "an inlet")]
    assert said(draft) == [("joined_row", "with steep sides")]


@pytest.mark.parametrize(
    "text",
    [
        "Friday quiz\n\n1. Which animal purrs?\nAnswer: Cat\n2. Which is a fruit?\nAnswer: Pear",
        "Q: Which animal purrs? A: Cat\nQ: Which is a fruit? A: Pear",
        "Which animal purrs? (Cat)\nWhich is a fruit? (Pear)",
        "Which animal purrs?\n- Cat\nWhich is a fruit?\n- Pear",
        "1. Which animal purrs?\na) Dog\nb) Cat\nAnswer: b\n\n2. Which is a fruit?\nA. Pear\nB. Leek\nAnswer: A",
        "Question #,Question,Answer 1,Answer 2,Key\n1,Which animal purrs?,Dog,Cat,2\n2,Which is a fruit?,Pear,,1\n3",
        ",Question,Answer 1,Correct,Answer 2\n1\n2,Which animal purrs?,Dog,2,Cat\n3,Which is a fruit?,Pear,1\n4",
        xlsx(
            Sheet=[
                ["Question", "Answer 1", "Answer 2", "Correct answer(s)"],
                ["---"] * 4,
                *([question, "Dog", answer, 2] for answer, question in QUIZ),
            ]
        ),
    ],
    ids=range(8),
)
def test_quizzes_as_teachers_type_them(text):
    assert played(read(text)) == QUIZ


@pytest.mark.parametrize(
    "text", ["piña camión ñu sofá", "faro / light\nola / wave\nmar / sea", "ola\n- wave\nmar\n- sea"]
)
def test_a_list_with_two_readings_is_a_doubt(text):
    assert refusal(text)[1] == "unclear_separator"

import pytest

from pistas.bots.knowledge import lexicon
from pistas.bots.knowledge.index import index_of
from pistas.bots.knowledge.lexicon import Entry, read_entries
from pistas.cards.built_in import builtin_deck
from pistas.language import LANGUAGES, answer_key, is_rude

each_language = pytest.mark.parametrize("lang", LANGUAGES)


@each_language
def test_every_answer_of_the_general_deck_has_an_entry(lang):
    known = {entry.answer for entry in read_entries(lang)}
    assert [card.answer for card in builtin_deck(lang).cards if card.answer not in known] == []


@each_language
def test_five_hundred_entries_are_on_no_card(lang):
    dealt = {answer_key(name, lang=lang) for card in builtin_deck(lang).cards for name in (card.answer, *card.accept)}
    assert len({answer_key(entry.answer, lang=lang) for entry in read_entries(lang)} - dealt) >= 500


@each_language
def test_it_knows_four_thousand_answers(lang):
    assert len(read_entries(lang)) >= 4000


def write(folder, files, monkeypatch):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(lexicon, "folder_of", lambda lang: folder)


def test_the_lines_for_one_answer_add_up(tmp_path, monkeypatch):
    files = {
        "lexicon/food-more.txt": "salt | seasoning | sea, shaker\n",
        "lexicon/food.txt": "\ufeffSalt | white crystals | pepper, sea,\r\n\r\n",
        "allusions/food.txt": "Salt | Lot's wife; a pinch, no more\nSALT | Lot's wife; of the earth;\n",
        "glosses/food.txt": "Salt | mineral, for curing; brine\n",
    }
    write(tmp_path, files, monkeypatch)
    allusions = ("seasoning", "Lot's wife", "a pinch, no more", "of the earth")
    associations, glosses = ("pepper", "sea", "shaker"), ("mineral, for curing", "brine")
    assert read_entries("en") == [Entry("Salt", "white crystals", associations, allusions, "food", glosses)]


def test_a_malformed_line_is_named(tmp_path, monkeypatch):
    write(tmp_path, {"allusions/food.txt": "Salt | of the earth\nPepper\n"}, monkeypatch)
    with pytest.raises(ValueError, match=r"en/allusions/food\.txt, line 2: expected `answer \| allusions`"):
        read_entries("en")


@each_language
def test_every_entry_has_enough_associations_for_a_round_of_clues(lang):
    assert [entry.answer for entry in read_entries(lang) if len(entry.associations) < 5] == []


@each_language
def test_a_bot_has_no_rude_guess(lang):
    assert [entry.answer for entry in read_entries(lang) if is_rude(entry.answer)] == []


@each_language
def test_every_answer_finds_its_own_entry(lang):
    index = index_of(lang)
    assert [answer for at, answer in enumerate(index.answers) if index.find(answer) != at] == []

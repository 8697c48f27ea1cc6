"""A language is a folder of data, and English fills its gaps."""

from pistas.content import folder_of
from pistas.language import clue_fault, data, verdict


def test_a_language_with_one_list_and_no_dictionary_is_judged(tmp_path, monkeypatch):
    (tmp_path / "language.toml").write_text('[words]\narticles = "lo li"\n', encoding="utf-8")
    monkeypatch.setattr(data, "folder_of", lambda lang: tmp_path if lang == "zz" else folder_of(lang))

    guesses = ("li kastelo", "kastelos", "kastleo", "kastelo or domo", "domo")
    assert [verdict(guess, "Lo kastelo", lang="zz") for guess in guesses] == ["right"] * 3 + ["wrong"] * 2
    assert verdict("doml", "Domo", lang="zz") == "wrong"
    assert clue_fault("granda kastelo", "Lo kastelo", [], [], lang="zz") == "clue_spells_secret"

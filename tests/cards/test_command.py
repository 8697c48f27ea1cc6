import json

import pytest
from click.testing import CliRunner

from pistas.cards import builtin_deck
from pistas.cli import main
from tests.cards.samples import BODY, CARDS, HEADER, TABLE, clean, text_of


@pytest.fixture
def deck(tmp_path):
    def run(command, rows, *options):
        path = tmp_path / "baraja.csv"
        path.write_bytes(text_of(rows, ";").encode("cp1252"))
        return CliRunner().invoke(main, ["deck", command, str(path), *options])

    return run


def test_export_prints_the_contracts_json(deck):
    result = deck("export", TABLE, "--format", "json")
    assert result.exit_code == 0
    assert json.loads(result.stdout)["cards"][2] == {
        "answer": "Piñata",
        "accept": [],
        "category": "Objetos",
        "clues": [],
    }


def test_export_writes_csv_in_the_decks_language(deck):
    spanish = deck("export", TABLE, "--format", "csv").stdout_bytes
    english = deck("export", TABLE, "--format", "csv", "--lang", "en").stdout_bytes
    assert spanish.startswith("\ufeffrespuesta;".encode())
    assert english.startswith("\ufeffanswer,".encode())
    assert clean(spanish) == clean(english) == CARDS


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_built_in_deck_is_exported_whole_by_its_name(form):
    exported = CliRunner().invoke(main, ["deck", "export", "es-kids", "--format", form]).stdout_bytes
    assert clean(exported) == builtin_deck("es-kids").cards


def test_export_prints_nothing_while_a_card_is_unfinished(deck):
    result = deck("export", [HEADER, ["", *BODY[0][1:]]])
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("row 2: The card has no answer.")


def test_check_says_how_many_cards_serve_each_game(deck):
    result = deck("check", TABLE)
    assert (result.exit_code, result.stdout) == (
        0,
        "No faults. Cards for Breadcrumbs: 3. Cards for Indicios: 2.\n",
    )
    assert "cannot serve Indicios" in deck("check", [HEADER, BODY[2]]).stdout


def test_check_gives_one_line_for_each_fault(deck):
    result = deck("check", [*TABLE, ["el faro"], ["", "", "", "Maúllo."]])
    assert result.exit_code == 1
    assert [line.split(":")[0] for line in result.stdout.splitlines()] == ["row 5", "row 6"]


def test_advice_fails_a_check_but_not_an_export(deck):
    twice = [*TABLE, BODY[2]]
    assert (deck("check", twice).exit_code, deck("export", twice).exit_code) == (1, 0)


@pytest.mark.parametrize("command", ["check", "export"])
def test_a_missing_or_empty_file_gets_a_plain_message(command, deck, tmp_path):
    missing = CliRunner().invoke(main, ["deck", command, str(tmp_path / "none.csv")])
    assert (missing.exit_code, "Cannot read" in missing.output) == (1, True)
    empty = deck(command, [])
    assert (empty.exit_code, "no cards" in empty.output) == (1, True)


def test_a_doubt_names_the_flags_that_settle_it(deck):
    rows = [["Repaso"], [], ["Mar", "faro"], ["Mar", "ola"], ["Campo", "vaca"]]
    asked = deck("export", rows)
    assert (asked.exit_code, asked.stdout, "--columns" in asked.stderr) == (1, "", True)
    settled = deck("export", rows, "--columns", "category, Answer", "--first-row", "4", "--separator", ";")
    exported = json.loads(settled.stdout)
    assert (exported["name"], [card["answer"] for card in exported["cards"]]) == ("Repaso", ["ola", "vaca"])
    assert "“Mar, faro” is not a card" in settled.stderr
    assert deck("export", rows, "--columns", "clue,colour").exit_code == 2


def test_text_that_is_left_out_is_named_and_fails_no_check(deck):
    result = deck("check", [["Palabra", "Ejemplo"], ["faro", "Un faro alto"]])
    assert (result.exit_code, "“Ejemplo”" in result.stderr, "Un faro alto" in result.stderr) == (0, True, True)

import json

import pytest
from click.testing import CliRunner

from pistas.cli import main


def run(*args, lines=()):
    return CliRunner().invoke(main, ["bot", *args], input="".join(f"{line}\n" for line in lines))


def test_each_line_gets_five_guesses_and_whether_it_would_commit():
    cases = [
        {"lang": "es", "clues": ["come acacias", "manchas", "cuello largo"], "answer": "ignored"},
        {"lang": "en", "clues": ["animal"]},
        {"lang": "en", "clues": []},
    ]
    replies = [json.loads(line) for line in run("guess", "--batch", lines=map(json.dumps, cases)).stdout.splitlines()]
    assert [reply["commit"] for reply in replies] == [True, False, False]
    assert [len(reply["guesses"]) for reply in replies] == [5, 5, 5]
    assert replies[0]["guesses"][0] == "Jirafa"


def test_clues_can_be_given_as_arguments():
    assert run("guess", "--lang", "en", "purrs", "meows").stdout.splitlines()[0] == "Cat"


@pytest.mark.parametrize(
    ("line", "cause"),
    [('{"lang": "fr", "clues": []}', "`lang`"), ('{"lang": "en"}', "`clues`"), ('{"lang": "en", "clues": [1]}', "str")],
)
def test_a_bad_line_is_named(line, cause):
    result = run("guess", "--batch", lines=['{"lang": "en", "clues": []}', line])
    assert result.exit_code == 1
    assert "line 2" in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize("args", [("guess",), ("guess", "--batch", "clue"), ("words",), ("words", "--lang", "fr")])
def test_wrong_arguments_get_the_usage(args):
    assert run(*args).exit_code == 2


def test_words_lists_what_the_bots_know():
    assert {"Jirafa", "Faro"} <= set(run("words", "--lang", "es").stdout.splitlines())

import json

import pytest
from click.testing import CliRunner

from pistas.cli import main

GOOD = json.dumps({"lang": "es", "answer": "Patata", "accept": ["papa"], "guess": "las papás", "kind": "x"})


def judge(*args, lines=None):
    return CliRunner().invoke(main, ["judge", *args], input=lines)


def test_one_guess():
    right, wrong = judge("--lang", "es", "Oveja", "obeja"), judge("--lang", "es", "--strict", "Oveja", "obeja")
    assert (right.stdout, right.exit_code, wrong.stdout, wrong.exit_code) == ("right\n", 0, "wrong\n", 1)
    assert judge("--lang", "en", "--accept", "lift", "Elevator", "a lift").stdout == "right\n"


def test_a_batch_answers_each_line():
    lines = f'\ufeff{GOOD}\r\n\n{{"lang": "es", "answer": "Año", "guess": "ano"}}'
    result = judge("--batch", lines=lines.encode())
    assert (result.stdout, result.exit_code) == ('{"right": true}\n{"right": false}\n', 0)


def test_a_close_guess_is_wrong_with_a_note():
    result = judge("--lang", "en", "Lion", "sea lion")
    assert (result.stdout, result.stderr, result.exit_code) == ("wrong\n", "It is close.\n", 1)
    assert judge("--lang", "en", "--reject", "sea lion", "Lion", "sea lion").stderr == ""


def test_a_line_may_be_a_whole_exported_card():
    card = {"id": "en-lion", "answer": "Lion", "accept": ["lioness"], "reject": ["sea lion"], "clues": ["I roar."]}
    card |= {"category": "Animals", "level": "easy", "regions": ["GB"], "lang": "en"}
    lines = "\n".join(json.dumps(card | {"guess": guess}) for guess in ("a lioness", "sea lion", "cave lion"))
    assert judge("--batch", lines=lines).stdout.splitlines() == [
        '{"right": true}',
        '{"right": false}',
        '{"right": false, "close": true}',
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"nonsense", "malformed"),
        (b"[]", "Expected `object`"),
        (b'{"lang": "es", "answer": "Faro"}', "`guess`"),
        (b'{"lang": "es", "answer": 1984, "guess": "x"}', "answer"),
        (b'{"lang": "fr", "answer": "Phare", "guess": "x"}', "one of es, en"),
        (b'{"lang": "es", "answer": "A\xf1o", "guess": "x"}', "not UTF-8"),
    ],
)
def test_a_bad_line_is_named_and_the_answers_before_it_stand(line, cause):
    result = judge("--batch", lines=GOOD.encode() + b"\n" + line)
    assert (result.stdout, result.exit_code) == ('{"right": true}\n', 1)
    assert "line 2: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize("args", [(), ("Faro", "faro"), ("--lang", "es", "Faro"), ("--batch", "Faro")])
def test_a_wrong_call_says_what_is_needed(args):
    result = judge(*args)
    assert result.exit_code == 2
    assert "--batch" in result.stderr

"""Numbers, signs and units in one form, whether typed or said: "tres cuartos" and "¾" are both ("3", "/", "4")."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from pistas.language.data import data_of, phrases_in, word_pairs, word_values
from pistas.language.grammar import Grammar
from pistas.language.reading.numbers import with_digits

Formula = tuple[str, ...]

_CURRENCIES = frozenset("€$£¥")
_UNSPOKEN = frozenset("/-:")
_TIMES = "×"
_AMOUNT = re.compile(r"(?:[a-z] = )?(?:\+ )?((?:- )?\d{1,15}(?: [./] \d{1,15})?)((?: [^\d\s+-].*)?)")


class SignWords:
    """How one language says its signs."""

    def __init__(self, grammar: Grammar) -> None:
        data = data_of(grammar.lang)["signs"]
        self.said = {phrase: sign.split() for sign, text in data["said"].items() for phrase in phrases_in(text)}
        self.longest = dict(sorted((phrase[0], len(phrase)) for phrase in self.said))
        self.denominators = word_values(data["denominators"], grammar.spell)
        self.between_numbers = word_pairs(data["between_numbers"], str) | {",": ".", "x": _TIMES}
        self.units = frozenset(data["units"].split())


@cache
def sign_words(grammar: Grammar) -> SignWords:
    return SignWords(grammar)


def formulas_of(tokens: list[str], grammar: Grammar) -> Iterator[Formula]:
    """`tokens` with each sign and number in one form: whole, and without a first word that may be an article."""
    yield _formula(tokens, grammar)
    if len(tokens) > 1 and tokens[0] in grammar.articles and (tokens[1].isalnum() or tokens[1] == "√"):
        yield _formula(tokens[1:], grammar)


def formula_key(formula: Formula) -> str:
    """A key without spaces, and as people type what their keyboard lacks: "Bb", "100 C"."""
    return "".join(formula).replace("♭", "b").replace("°c", "c").replace("°f", "f")


def is_said_without_signs(spoken: Formula, written: Formula) -> bool:
    """Dates, times and scores are said as their numbers: "nine eleven". "One two" is not 1/2."""
    numbers = tuple(token for at, token in enumerate(written) if not (token in _UNSPOKEN and _joins(written, at)))
    return spoken == numbers and sum(map(str.isdigit, "".join(numbers))) > 2


def is_same_amount(typed: Formula, meant: Formula, grammar: Grammar) -> bool:
    """Whether two formulas have one value, in another form (0.5 for 1/2) or with a unit left out (5 for 5 km)."""
    one, other = _amount(typed, grammar), _amount(meant, grammar)
    if one is None or other is None:
        return False
    (value, unit), (other_value, other_unit) = one, other
    if {unit, other_unit} == {"", "%"} and (value / 100 if unit else value * 100) == other_value:
        return True
    return value == other_value and (unit == other_unit or not unit or not other_unit or unit == "°" == other_unit[0])


def _amount(formula: Formula, grammar: Grammar) -> tuple[Fraction, str] | None:
    """The value and the unit of a formula that is one number."""
    found = _AMOUNT.fullmatch(" ".join(formula))
    if not found or found[1].rstrip("0").endswith("/ "):
        return None
    unit = found[2].split()
    if unit and unit[0] not in sign_words(grammar).units:
        return None
    return Fraction(found[1].replace(" ", "")), "".join(unit)


def _formula(tokens: list[str], grammar: Grammar) -> Formula:
    words = sign_words(grammar)
    said = _with_fractions(_with_signs(tokens, words), words, grammar)
    tokens = _with_currency_last(with_digits(said, grammar, letters=said))
    formula: list[str] = []
    for at, token in enumerate(tokens):
        before = formula[-1] if formula else ""
        token = words.between_numbers.get(token, token) if _joins(tokens, at) else token
        if token == "." and not before.isdigit() and "".join(tokens[at + 1 : at + 2]).isdigit():
            formula.append("0")
        elif token.isdigit() and before.isdigit() and tokens[at + 1 : at + 2] == ["/"]:
            formula.append("&")  # "1 1/2" is "one and a half"
        if token in ("*", _TIMES) and before:
            if _joins(tokens, at) or not before.isalnum() or at + 1 == len(tokens) or tokens[at + 1].isdigit():
                formula.append(_TIMES)  # but "2 × r" is "2r"
        elif not (token == "^" and before.isalpha()):  # "m²" is typed "m2"
            formula.append("&" if token == grammar.and_word else token)
    if formula[-1:] == ["-"] and formula[0].isdigit():
        formula.insert(0, formula.pop())  # "tres bajo cero"
    return tuple(_with_plain_decimals(formula))


def _with_signs(tokens: list[str], words: SignWords) -> list[str]:
    result: list[str] = []
    at = 0
    while at < len(tokens):
        phrases = (tuple(tokens[at : at + size]) for size in range(words.longest.get(tokens[at], 0), 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in words.said), ())
        result += words.said[phrase] if phrase else [tokens[at]]
        at += len(phrase) or 1
    return result


def _with_fractions(tokens: list[str], words: SignWords, grammar: Grammar) -> list[str]:
    result: list[str] = []
    for token in tokens:
        before, denominator = result[-1] if result else "", words.denominators.get(token)
        if denominator is None or before == "^":
            result.append(token)
        elif before.isdigit() or before in grammar.cardinals:
            result += ["/", str(denominator)]
        elif before in grammar.articles or denominator == 2 or (not before and token not in grammar.ordinals):
            result[len(result) - (before in grammar.articles) :] = ["1", "/", str(denominator)]
        else:
            result.append(token)
    return result


def _with_currency_last(tokens: list[str]) -> list[str]:
    """As in "2.50 €", which is also written "€2.50" and said "dos euros con cincuenta"."""
    at = next((at for at, token in enumerate(tokens) if token in _CURRENCIES), None)
    if at is None:
        return tokens
    head, rest = tokens[:at], tokens[at + 1 :]
    if head and head[-1].isdigit() and 0 < len(rest) <= 2 and rest[-1].isdigit():
        rest = [*(rest[:-1] or ["."]), rest[-1].zfill(2)]
    return [*head, *rest, tokens[at]]


def _with_plain_decimals(formula: list[str]) -> list[str]:
    """One way to write a decimal: 2.50, "two point five" and "two and a half" are all 2.5, and 5.00 is 5."""
    if "." not in formula and "&" not in formula:
        return formula
    text = re.sub(r"(?<=\d) & 1 / 2\b", " . 5", " ".join(formula))
    return re.sub(r"(?<=\d)(?: \. 0+|( \. \d*[1-9])0+)(?!\d| [.\d])", r"\1", text).split()


def _joins(tokens: Formula | list[str], at: int) -> bool:
    """Whether the token at `at` stands between two numbers."""
    return 0 < at < len(tokens) - 1 and tokens[at - 1].isdigit() and tokens[at + 1].isdigit()

"""Signs that carry meaning, typed or said in words: 1/2, x < 3, F♯, 100 €, 5 km."""

import re
from collections.abc import Iterator
from functools import cache

from pistas.language.data import data_of, phrases_in, word_values
from pistas.language.grammar import Grammar
from pistas.language.reading.numbers import with_digits
from pistas.language.text import EMOTICON, SIGNS, lower, visible

# Numbers, signs and words. "Tres cuartos" and "¾" are both ("3", "/", "4").
Formula = tuple[str, ...]

_CURRENCIES = frozenset("€$£¥")
_LETTER = r"[^\W\d_]"
_LONE = rf"(?<!{_LETTER}){_LETTER}(?!{_LETTER})"
_OPERAND = rf"(?:\d|{_LONE})"
_MAY_HAVE_SIGNS = re.compile(r"[^a-zà-ÿ\s'.,¡!¿?]", re.IGNORECASE)
# A mark in any other place is decoration: "*faro*", "Ke$ha", "Spider-Man".
_MEANINGFUL = re.compile(
    rf"""[♯♭♮≤≥≠≈±×÷√∞‰∑∫∈∪∩] | (?<![α-ω])[α-ω](?![α-ω]) | [\w)]\^[\w(-]
    | \d\s?[%€$£¥¢°] | [€$£¥]\s?\d | °\s?[cf]\b
    | \d[.,:]\d | (?<![\w.])\.\d | \d\s?[-/*·x]\s?[-(]?\d
    | (?<!\S)-\d | ^\s*-\s?{_OPERAND} | {_OPERAND}\s-\s{_OPERAND} | ^\w\w?-$
    | {_OPERAND}\)?\s?[+<>=] | [+<>=]\s?[-(]?{_OPERAND} | \w\+(?!\s?\w)
    | \b\w\w?\s?[/*·]\s?{_OPERAND} | \b[a-z]{{1,3}}\#(?![a-z]{{2}})""",
    re.VERBOSE,
)
# Unicode's plain forms would turn 10² into 102, and 1½ into 11/2.
_RAISED, _FRACTION, _DEGREE = re.compile("[⁰¹²³⁴-⁹⁻]+"), re.compile("[¼-¾⅐-⅞]"), re.compile(r"º(?=\s?[CFcf]\b)")
_TYPED = {"<=": "≤", ">=": "≥", "!=": "≠", "+/-": "±", "−": "-", "–": "-", "⁄": "/", "'": "", "’": ""}
_TYPED_SIGN = re.compile("|".join(map(re.escape, _TYPED)))
_TOKEN = re.compile(
    rf"""\d+ | [α-ω] | [^\W\d_α-ω]+ | [{re.escape("".join(sorted(SIGNS)))}/*·()]
    | (?<=\d)[.,:](?=\d) | (?<![\w.])\.(?=\d) | (?<!{_LETTER}{{3}})-(?!{_LETTER}{{3}})""",
    re.VERBOSE,
)
_SAME_SIGN = {"♯": "#", "÷": "/", "·": "×"}
_BETWEEN_NUMBERS = {",": ".", "x": "×"}
_UNSPOKEN = frozenset("/-:")


class SignWords:
    """How one language says its signs."""

    def __init__(self, grammar: Grammar) -> None:
        data = data_of(grammar.lang)["signs"]
        self.said = {phrase: sign.split() for sign, text in data["said"].items() for phrase in phrases_in(text)}
        self.longest = dict(sorted((phrase[0], len(phrase)) for phrase in self.said))
        self.denominators = word_values(data["denominators"], grammar.spell)


@cache
def sign_words(grammar: Grammar) -> SignWords:
    return SignWords(grammar)


def has_signs(text: str, grammar: Grammar) -> bool:
    """Whether `text` would mean something else without its marks, or has nothing but marks."""
    if not any(map(str.isalnum, text)):
        return bool(visible(text))
    return bool(_MAY_HAVE_SIGNS.search(text) or "×" in text or "÷" in text) and bool(
        _MEANINGFUL.search(_plain(text, grammar))
    )


def tokens_of(text: str, grammar: Grammar) -> list[str]:
    """The numbers, signs and words of `text`, as typed."""
    text = _plain(text, grammar)
    if any(map(str.isalnum, text)):
        tokens = [grammar.spell(token) if token.isalnum() else token for token in _TOKEN.findall(text)]
    else:
        tokens = list(visible(text).strip("¿?¡!") or visible(text).lstrip("¿¡") or visible(text))
    return [_SAME_SIGN.get(token, token) for token in tokens]


def formulas_of(tokens: list[str], grammar: Grammar) -> Iterator[Formula]:
    """`tokens` with each sign and number in one form: whole, and without a first word that may be an article."""
    yield _formula(tokens, grammar)
    if len(tokens) > 1 and tokens[0] in grammar.articles and (tokens[1].isalnum() or tokens[1] == "√"):
        yield _formula(tokens[1:], grammar)


def formula_key(formula: Formula) -> str:
    """A key without spaces, in which a flat is the letter that people type for it."""
    return "".join(formula).replace("♭", "b")


def is_said_without_signs(spoken: Formula, written: Formula) -> bool:
    """Dates, times and scores are said as their numbers: "nine eleven". "One two" is not 1/2."""
    numbers = tuple(token for at, token in enumerate(written) if not (token in _UNSPOKEN and _joins(written, at)))
    return spoken == numbers and len("".join(numbers)) > 2


def _plain(text: str, grammar: Grammar) -> str:
    if not text.isascii():
        text = _DEGREE.sub("°", _FRACTION.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", text)))
    text = _TYPED_SIGN.sub(lambda sign: _TYPED[sign[0]], EMOTICON.sub("", lower(text)))
    return grammar.thousands.sub(lambda number: re.sub(r"\D", "", number[0]), text)


def _formula(tokens: list[str], grammar: Grammar) -> Formula:
    said = _with_fractions(_with_signs(tokens, grammar), grammar)
    tokens = with_digits(said, grammar, letters=said)
    formula: list[str] = []
    for at, token in enumerate(tokens):
        before = formula[-1] if formula else ""
        token = _BETWEEN_NUMBERS.get(token, token) if _joins(tokens, at) else token
        if token == "." and not before.isdigit() and "".join(tokens[at + 1 : at + 2]).isdigit():
            formula.append("0")
        elif token.isdigit() and before.isdigit() and tokens[at + 1 : at + 2] == ["/"]:
            formula.append("&")  # "1 1/2" is "one and a half"
        if token == "*" and before:
            formula.append("×")
        elif before in _CURRENCIES and (token.isdigit() or token == "."):
            formula.insert(-1, token)  # "$5" is "five dollars"
        elif not (token == "^" and before.isalpha()):  # "m²" is typed "m2"
            formula.append("&" if token == grammar.and_word else token)
    return tuple(formula)


def _with_signs(tokens: list[str], grammar: Grammar) -> list[str]:
    words = sign_words(grammar)
    result: list[str] = []
    at = 0
    while at < len(tokens):
        phrases = (tuple(tokens[at : at + size]) for size in range(words.longest.get(tokens[at], 0), 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in words.said), ())
        result += words.said[phrase] if phrase else [tokens[at]]
        at += len(phrase) or 1
    return result


def _with_fractions(tokens: list[str], grammar: Grammar) -> list[str]:
    denominators = sign_words(grammar).denominators
    result: list[str] = []
    for token in tokens:
        before = result[-1] if result else ""
        if token not in denominators or before == "^":
            result.append(token)
        elif before.isdigit() or before in grammar.cardinals:
            result += ["/", str(denominators[token])]
        elif before in grammar.articles or denominators[token] == 2:
            result[len(result) - (before in grammar.articles) :] = ["1", "/", str(denominators[token])]
        else:
            result.append(token)
    return result


def _joins(tokens: Formula | list[str], at: int) -> bool:
    """Whether the token at `at` stands between two numbers."""
    return 0 < at < len(tokens) - 1 and tokens[at - 1].isdigit() and tokens[at + 1].isdigit()

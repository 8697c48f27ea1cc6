"""Find the signs that carry meaning in a typed text: 1/2, x < 3, F♯, 100 €."""

import re

from pistas.language.grammar import Grammar
from pistas.language.text import EMOTICON, SIGNS, lower, visible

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
    | \b\w\w?\s?[/*·]\s?{_OPERAND} | \b[a-z]{{1,3}}\#(?![a-z]{{2}})
    | (?:\b[xyn]|\d{_LONE})-{_OPERAND} | \|-?{_OPERAND}\| | ^[(\[]?-?\d+(?:[,;]\s-?\d+)+[)\]]?$ | \b{_LONE}′""",
    re.VERBOSE,
)
# Unicode's plain forms would turn 10² into 102, and 1½ into 11/2.
_RAISED, _FRACTION, _DEGREE = re.compile("[⁰¹²³⁴-⁹⁻]+"), re.compile("[¼-¾⅐-⅞]"), re.compile(r"º(?=\s?[CFcf]\b)")
_ORDINAL_OR_DEGREE = re.compile(r"(?<=\d)\s?º")
_TYPED = {"<=": "≤", ">=": "≥", "!=": "≠", "+/-": "±", "−": "-", "–": "-", "⁄": "/", "’": "'"}
_DECIMAL_APOSTROPHE, _PRIME = re.compile(r"(?<=\d)'(?=\d)"), re.compile(r"'(?='*\()")
_TYPED_SIGN = re.compile("|".join(map(re.escape, _TYPED)))
_TOKEN = re.compile(
    rf"""\d+ | [α-ω] | [^\W\d_α-ω]+ | [{re.escape("".join(sorted(SIGNS)))}/*·()\[\]|′]
    | (?<=\d)(?:[.:](?=\d)|[,;](?=\s?-?\d)) | (?<![\w.])\.(?=\d) | (?<!{_LETTER}{{3}})-(?!{_LETTER}{{3}})""",
    re.VERBOSE,
)
_SAME_SIGN = {"♯": "#", "÷": "/", "·": "×"}
_DIGIT_OR_FLAT = re.compile(r"[\d⁰¹²³⁴-⁹₀-₉]|^[a-zA-Z]{1,3}b\b")
# Elements and their counts, in which every letter matters: "NaCl", "Ca(OH)2".
_CHEMICAL = re.compile(r"(?=.*[a-z\d₀-₉])(?:[(]?[A-Z][a-z]?[\d₀-₉]*(?:[)][\d₀-₉]*)?){2,}")


def has_signs(text: str, grammar: Grammar) -> bool:
    """Whether `text` would mean something else without its marks, or has nothing but marks."""
    if not any(map(str.isalnum, text)):
        return bool(visible(text))
    return bool(_MAY_HAVE_SIGNS.search(text) or "×" in text or "÷" in text) and bool(
        _MEANINGFUL.search(_plain(text, grammar))
    )


def may_be_formula(text: str) -> bool:
    """Whether a text that has no sign has a digit, or a note whose flat is typed as a letter: "Bb"."""
    return _DIGIT_OR_FLAT.search(text) is not None


def is_factorial(text: str) -> bool:
    """Only a card's word for it counts, since a player who types "5!" may just be sure."""
    return text.endswith("!") and (text[:-1].isdecimal() or text == "n!")


def is_chemical(text: str) -> bool:
    return _CHEMICAL.fullmatch(text) is not None


def tokens_of(text: str, grammar: Grammar) -> list[str]:
    """The numbers, signs and words of `text`, as typed."""
    if is_factorial(text):
        return [text[:-1], "!"]
    text = _plain(_ORDINAL_OR_DEGREE.sub("°", text), grammar)
    if any(map(str.isalnum, text)):
        tokens = [grammar.spell(token) if token.isalnum() else token for token in _TOKEN.findall(text)]
    else:
        tokens = list(visible(text).strip("¿?¡!") or visible(text).lstrip("¿¡") or visible(text))
    return [_SAME_SIGN.get(token, token) for token in tokens]


def _plain(text: str, grammar: Grammar) -> str:
    if not text.isascii():
        text = _DEGREE.sub("°", _FRACTION.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", text)))
    text = _TYPED_SIGN.sub(lambda sign: _TYPED[sign[0]], EMOTICON.sub("", lower(text)))
    if "'" in text:
        text = _PRIME.sub("′", _DECIMAL_APOSTROPHE.sub(",", text)).replace("'", "")
    return grammar.thousands.sub(lambda number: re.sub(r"\D", "", number[0]), text)

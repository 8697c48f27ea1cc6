"""Cut text into words, the same way in every language. Only comparisons see the result."""

import re
import unicodedata

_APOSTROPHES = "'’‘`´ʼ′"
# Unicode calls these letters, or turns them into letters, but a reader sees a gap or a picture.
_NOT_LETTERS = "\u115f\u1160\u3164\uffa0™℠ℹ㊗㊙" + "".join(map(chr, range(0x1F201, 0x1F252)))
_PLAIN_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
_BRAILLE_BLANK = "\u2800"
_MOST_REMEMBERED = 20_000

# The marks that can be an answer or a guess on their own.
SIGNS = frozenset("+=<>≤≥≠≈±×÷√∞%‰°^&@#♯♭♮€$£¥¢∑∫∈∪∩")

# Not the end of "x <3".
EMOTICON = re.compile(r"(?<=\s)[:;=]-?[dpov](?!\S)|(?<=[^\W\d]{3})\W*\s(?:<3+|:3)(?!\S)")
_MARK = re.compile(r"[&+:;=<]|\d[.,]\d")
_GROUPED_DIGITS = re.compile(r"(?<=\d)[.,](?=\d{3}(?!\d))")
_AND = re.compile(r"(&|(?<=\w)\+(?= ?\w)|(?<=\w )\+(?= ?\w))")


class _Spelled(dict[int, str]):
    """A `str.translate` table that learns: letters and digits stay, the unseen go, the rest are gaps."""

    def __missing__(self, code: int) -> str:
        result = self.convert(chr(code))
        if len(self) < _MOST_REMEMBERED:
            self[code] = result
        return result

    def convert(self, char: str) -> str:
        category = unicodedata.category(char)
        if char in _APOSTROPHES or category in ("Cf", "Me") or "\ufe00" <= char <= "\ufe0f":
            return ""
        if category == "Nd":
            return str(unicodedata.digit(char))
        return char if category[0] in "LMN" and char != "\u034f" else " "


class _Bare(_Spelled):
    def convert(self, char: str) -> str:
        parts = unicodedata.normalize("NFD", super().convert(char))
        letters = "".join(_PLAIN_LETTERS.get(c, c) for c in parts if not "\u0300" <= c <= "\u036f")
        return unicodedata.normalize("NFC", letters)


_SPELLED, _BARE = _Spelled(), _Bare()
_BEFORE_NFKC = str.maketrans({"´": "'"} | dict.fromkeys(_NOT_LETTERS, " "))


def lower(text: str) -> str:
    """Lower-case `text` in one Unicode form, with its accents and punctuation."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text.replace("Ⓜ\ufe0f", " ").translate(_BEFORE_NFKC)).casefold()


def bare(word: str) -> str:
    """A lower-case word without its accents."""
    return word if word.isascii() else word.translate(_BARE)


def words_of(text: str, *, accents: bool = False) -> list[str]:
    """The lower-case words of `text`. A sign that stands for "and" counts as a word."""
    text, table = lower(text), _SPELLED if accents else _BARE
    if not _MARK.search(text):
        return text.translate(table).split()
    words: list[str] = []
    for index, piece in enumerate(_AND.split(_GROUPED_DIGITS.sub("", EMOTICON.sub("", text)))):
        words += [piece] if index % 2 else piece.translate(table).split()
    return words


def visible(text: str) -> str:
    """The characters of `text` that leave ink, in lower case."""
    return "".join(c for c in lower(text) if unicodedata.category(c)[0] in "LNPS" and c != _BRAILLE_BLANK)


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, joined by single spaces."""
    return " ".join(lower(text).translate(_BARE).split())


def is_blank(text: str) -> bool:
    """Whether `text` has no letter, digit or sign."""
    return SIGNS.isdisjoint(text) and not any(map(str.isalnum, lower(text).translate(_BARE)))

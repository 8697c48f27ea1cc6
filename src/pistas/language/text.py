"""Cut text into words, the same way in every language. Only comparisons see the result."""

import re
import unicodedata

_APOSTROPHES = "'’‘`´ʼ′"
# Unicode calls these letters, or turns them into letters, but a reader sees a gap or a picture.
_NOT_LETTERS = "\u115f\u1160\u3164\uffa0™℠ℹ㊗㊙" + "".join(map(chr, range(0x1F201, 0x1F252)))
_PLAIN_LETTERS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
_MOST_REMEMBERED = 20_000

_SIGN = re.compile(r"[&%+#=]|^\s*[-−]\d|\d[.,]\d|[:;<]")
_EMOTICON = re.compile(r"(?<=\s)(?:[:;]-?[dpov3]|<3+)(?!\S)")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?!\d)")
# Signs that are said aloud: C++, C#, -5, 2+2, 3.14. A grammar gives each its word.
_SPOKEN = re.compile(r"([&%]|(?<=[\w+])\+|(?<=\w )\+(?= ?\w)|(?<=\b[a-z])#|(?<=\d)[.,](?=\d)|^\s*[-−](?=\d))")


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
    """The lower-case words of `text`. A sign that is said aloud counts as a word."""
    text, table = lower(text), _SPELLED if accents else _BARE
    if not _SIGN.search(text):
        return text.translate(table).split()
    text = _THOUSANDS.sub(lambda number: number[0].replace(number[1], ""), _EMOTICON.sub("", text))
    words: list[str] = []
    for index, piece in enumerate(_SPOKEN.split(text)):
        if index % 2:
            words.append(piece.strip().replace(",", ".").replace("−", "-"))
        else:
            words += piece.translate(table).split()
    return words


def fold(text: str) -> str:
    """Lower-case words without accents or punctuation, joined by single spaces."""
    return " ".join(lower(text).translate(_BARE).split())


def is_blank(text: str) -> bool:
    """Whether `text` has no letter or digit."""
    return not any(map(str.isalnum, lower(text).translate(_BARE)))

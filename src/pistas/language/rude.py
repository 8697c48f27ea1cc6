"""A filter for public names, chat and table codes. It knows every language at once."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from pistas.content import LANGUAGES
from pistas.language.grammar import data_of
from pistas.language.text import bare, fold, lower

_STAND_INS = {"a": "4@*", "e": "3*", "i": "1!*", "o": "0*", "u": "v*", "s": "5$", "t": "7", "l": "1", "c": "k*"}
_LOOK_ALIKES = str.maketrans("аеіорсухкѕοαι", "aeiopcyxksoai")
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
_SPACED_OUT = re.compile(r"(?<![^\W_])(?:[\w@$][ ._\-/*]{1,3}){2,}[\w@$](?![^\W_])")


class RudeWords(NamedTuple):
    pattern: re.Pattern[str]
    innocent: re.Pattern[str]
    code_parts: frozenset[str]


@cache
def rude_words(lang: str | None, /) -> RudeWords:
    lists = [data_of(each)["rude"] for each in ((lang,) if lang else LANGUAGES)]
    words, parts, codes = (
        ["".join(char for char, _ in _letters(word)) for each in lists for word in each[key].split()]
        for key in ("words", "parts", "codes")
    )
    innocent = [phrase.strip() for each in lists for phrase in each["innocent"].split(",")]
    letter = r"[^\W\d_]"
    return RudeWords(
        re.compile(rf"(?<!{letter})(?:(?:{_any_of(words)})s*|{letter}*?(?:{_any_of(parts)}){letter}*)(?!{letter})"),
        re.compile(rf"\b(?:{'|'.join(innocent)})\b".replace(" ", r"\W?")),
        frozenset(map(bare, (*words, *parts, *codes))),
    )


def is_rude(text: str, lang: str | None = None) -> bool:
    """Whether `text` has a rude word, plain or lightly disguised. A word inside another does not count."""
    return next(_rude_spans(text, lang), None) is not None


def is_rude_name(name: str, lang: str | None = None) -> bool:
    """Whether a player's name is rude at a table in `lang`, or with None at any table."""
    return is_rude(name, lang)


def mask_rude(text: str, lang: str | None = None) -> str:
    """`text` with each rude word turned to asterisks, and the rest as it was typed."""
    chars = list(text)
    for start, end in _rude_spans(text, lang):
        chars[start:end] = (char if char.isspace() else "*" for char in chars[start:end])
    return "".join(chars)


def has_rude_part(code: str) -> bool:
    """Whether a table code has something rude anywhere in it. A code can be drawn again, so this is harsh."""
    letters = fold(code).replace(" ", "").translate(_DIGITS_AS_LETTERS)
    return any(part in letters for part in rude_words(None).code_parts)


def _any_of(words: Iterable[str]) -> str:
    """A pattern for `words` in which a letter may be stretched or, after the first, disguised."""
    patterns = []
    for word in words:
        pattern = ""
        for run in re.finditer(r"(.)\1*", word):
            stand_ins = _STAND_INS.get(run[1], "")
            if not pattern:
                stand_ins = stand_ins.strip("*kv")
            pattern += f"[{run[1]}{re.escape(stand_ins)}]{{{len(run[0])},8}}"
        patterns.append(pattern)
    return "|".join(patterns)


def _rude_spans(text: str, lang: str | None) -> Iterator[tuple[int, int]]:
    words = rude_words(lang)
    for seen, places in _views(text):
        innocent = [found.span() for found in words.innocent.finditer(seen)]
        for found in words.pattern.finditer(seen):
            start, end = found.span()
            if any(map(str.isalpha, found[0])) and not any(a <= start and end <= b for a, b in innocent):
                yield places[start], places[end - 1] + 1


def _views(text: str) -> Iterator[tuple[str, list[int]]]:
    """The text as it reads, with camelCase split, and with s p a c e d letters joined.

    Each comes with the place in `text` of each of its characters.
    """
    letters = _letters(text)
    yield (plain := "".join(char for char, _ in letters)), [place for _, place in letters]

    split: list[tuple[str, int]] = []
    for char, place in letters:
        if place > 1 and text[place].isupper() and text[place - 2 : place].isalpha() and text[place - 1].islower():
            split.append((" ", place))
        split.append((char, place))
    if len(split) > len(letters):
        yield "".join(char for char, _ in split), [place for _, place in split]

    for run in _SPACED_OUT.finditer(plain):
        joined = [(char, place) for char, place in letters[run.start() : run.end()] if char not in " ._-/*"]
        # The first letter may be a word of the sentence: "what a b i t c h".
        for view in (joined, joined[1:]):
            yield "".join(char for char, _ in view), [place for _, place in view]


def _letters(text: str) -> list[tuple[str, int]]:
    """Each character in lower case and without its accent, apart from ñ: "cono" is a cone."""
    letters: list[tuple[str, int]] = []
    for place, char in enumerate(text):
        if char == "\u0303" and letters and letters[-1][0] == "n":
            letters[-1] = ("ñ", letters[-1][1])
            continue
        for small in lower(char).translate(_LOOK_ALIKES):
            letters += ((plain, place) for plain in (small if small == "ñ" else bare(small)))
    return letters

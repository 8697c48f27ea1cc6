"""A filter for what strangers see: names, chat, clues, guesses and table codes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from pistas.content import LANGUAGES
from pistas.language.data import data_of
from pistas.language.text import bare, fold, lower

_STAND_INS = {"a": "4@*", "e": "3*", "i": "1!*", "o": "0*", "u": "v*", "s": "5$", "t": "7", "l": "1", "c": "k*"}
_LOOK_ALIKES = str.maketrans("аеіорсухкѕοαι", "aeiopcyxksoai")
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")
_SPACED_OUT = re.compile(r"(?<![^\W_])(?:[\w@$][ ._\-/*]{1,3}){2,}[\w@$](?![^\W_])")
# "45s" and "A55" are numbers, though their digits could be letters.
_NUMBER = re.compile(r"[a-z]?\d(?:\d+[a-z]{0,2}|s)")
_LETTER = r"[^\W\d_]"
_ORNAMENT = "x{1,4}|z{2,4}|o{2,3}|i{2,3}|xd"
_MOST_GLUED = 3


class RudeWords:
    """What is rude at a table in `lang`: the words of every language, but for those that are harmless in its own."""

    def __init__(self, lang: str | None) -> None:
        own = data_of(lang)["rude"] if lang else {"harmless": ""}
        self._lists = [data_of(each)["rude"] for each in LANGUAGES]
        self._harmless = set(own["harmless"].split())
        words, parts = self._words("words"), self._words("parts")
        self.pattern = _whole_words(f"(?:xx+)?(?:{_any_of(words)})s*(?:xx+)?", parts)

        in_names, glue = words + self._words("in_names"), self._words("glue")
        # A letter or two at the end make a real name: "Nazia", "Assis".
        before, after = _glued(glue), _glued(word for word in glue if len(word) > 2)
        rude = f"(?:{before}(?:{_any_of(in_names)})s*){{1,2}}{after}"
        self.name_pattern = _whole_words(rude, parts + self._words("name_parts"))
        self.real_names = frozenset(self._words("real_names"))

        innocent = (_plain(phrase.strip()) for each in self._lists for phrase in each["innocent"].split(","))
        self.innocent = re.compile(rf"\b(?:{'|'.join(filter(None, innocent))})\b".replace(" ", r"\W?"))
        self.code_parts = frozenset(map(bare, (*in_names, *parts, *self._words("codes"))))

    def _words(self, key: str) -> list[str]:
        words = (word for each in self._lists for word in each[key].split() if word not in self._harmless)
        return list(dict.fromkeys(map(_plain, words)))


@cache
def rude_words(lang: str | None, /) -> RudeWords:
    return RudeWords(lang)


def is_rude(text: str, lang: str | None = None) -> bool:
    """Whether `text` has a rude word, plain or lightly disguised, for a table in `lang`, or with None for any."""
    words = rude_words(lang)
    return any(_rude_spans(text, words.pattern, words))


def mask_rude(text: str, lang: str | None = None) -> str:
    """`text` with each rude word turned to asterisks, and the rest as it was typed."""
    words, chars = rude_words(lang), list(text)
    for start, end in _rude_spans(text, words.pattern, words):
        chars[start:end] = (char if char.isspace() else "*" for char in chars[start:end])
    return "".join(chars)


def is_rude_name(name: str, lang: str | None = None) -> bool:
    """Whether a player's name is rude. Names are written without spaces, so decorated and glued words count too."""
    words = rude_words(lang)
    first, *rest = fold(name).split() or [""]
    if first in words.real_names and len("".join(rest)) < 2:
        return False
    return any(_rude_spans(name, words.name_pattern, words))


def has_rude_part(code: str) -> bool:
    """Whether a table code has something rude anywhere in it. A code can be drawn again, so this is harsh."""
    letters = fold(code).replace(" ", "").translate(_DIGITS_AS_LETTERS)
    return any(part in letters for part in rude_words(None).code_parts)


def _whole_words(pattern: str, parts: list[str]) -> re.Pattern[str]:
    """Match a word that is `pattern`, or that has one of `parts` anywhere in it."""
    return re.compile(rf"(?<!{_LETTER})(?:{pattern}|{_LETTER}*?(?:{_any_of(parts)}){_LETTER}*)(?!{_LETTER})")


def _glued(words: Iterable[str]) -> str:
    return f"(?:{'|'.join((_ORNAMENT, *words))}){{0,{_MOST_GLUED}}}"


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


def _rude_spans(text: str, pattern: re.Pattern[str], words: RudeWords) -> Iterator[tuple[int, int]]:
    for seen, places in _views(text):
        innocent = [found.span() for found in words.innocent.finditer(seen)]
        for found in pattern.finditer(seen):
            start, end = found.span()
            is_word = any(map(str.isalpha, found[0])) and not _NUMBER.fullmatch(found[0])
            if is_word and not any(a <= start and end <= b for a, b in innocent):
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


def _plain(text: str) -> str:
    """A word of the lists as `_letters` would read it. Its other marks stay, since it may be a pattern."""
    return re.sub(rf"{_LETTER}+", lambda word: "".join(char for char, _ in _letters(word[0])), text)


def _letters(text: str) -> list[tuple[str, int]]:
    """Each character in lower case and without its accent, apart from a language's own letter: "cono" is a cone."""
    own = _own_letters()
    letters: list[tuple[str, int]] = []
    for place, char in enumerate(text):
        if letters and unicodedata.combining(char):
            if (joined := unicodedata.normalize("NFC", letters[-1][0] + char)) in own:
                letters[-1] = (joined, letters[-1][1])
            continue
        for small in lower(char).translate(_LOOK_ALIKES):
            letters += ((plain, place) for plain in (small if small in own else bare(small)))
    return letters


@cache
def _own_letters() -> frozenset[str]:
    return frozenset(data_of(lang)["words"]["own_letter"] for lang in LANGUAGES)

"""Judge a guess, check a clue, filter rude words. What differs by language is data."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

LANGUAGES: tuple[str, ...] = ("es", "en")
ClueFault = Literal["clue_empty", "clue_repeated", "clue_vague", "clue_negative", "clue_spells_secret"]
_ARTICLES = {"es": {"el", "la", "los", "las", "un", "una", "unos", "unas"}, "en": {"a", "an", "the"}}
_RUDE = re.compile(r"\b(?:fuck|shit|puta|mierda)\b", re.IGNORECASE)


def fold(text: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


def is_blank(text: str) -> bool:
    return not fold(text)


def answer_key(text: str, *, lang: str) -> str:
    words = fold(text).split()
    return "".join(words[1:] if len(words) > 1 and words[0] in _ARTICLES[lang] else words)


def same_guess(a: str, b: str, *, lang: str) -> bool:
    return answer_key(a, lang=lang) == answer_key(b, lang=lang)


def is_right(guess: str, answer: str, accept: Sequence[str] = (), *, lang: str, strict: bool = False) -> bool:
    return not is_blank(guess) and any(same_guess(guess, name, lang=lang) for name in (answer, *accept))


def holds_answer(text: str, answer: str, accept: Sequence[str] = (), *, lang: str) -> bool:
    return any(f" {fold(name)} " in f" {fold(text)} " for name in (answer, *accept))


def clue_fault(
    clue: str, answer: str, accept: Sequence[str], earlier: Sequence[str], *, lang: str
) -> ClueFault | None:
    if not clue.strip():
        return "clue_empty"
    if holds_answer(clue, answer, accept, lang=lang):
        return "clue_spells_secret"
    if any((fold(clue) or clue) == (fold(old) or old) for old in earlier):
        return "clue_repeated"
    if fold(clue) in ("it s something", "es un objeto", "es algo"):
        return "clue_vague"
    if re.fullmatch(r"(no es una?|it isn t an?) \w+", fold(clue)):
        return "clue_negative"
    return None


def is_rude(text: str) -> bool:
    return _RUDE.search(text) is not None


def mask_rude(text: str) -> str:
    return _RUDE.sub(lambda found: "*" * len(found[0]), text)


def has_rude_part(code: str) -> bool:
    return any(word in code.lower() for word in ("fuck", "shit", "puta"))


def warm(lang: str) -> None:
    answer_key("", lang=lang)

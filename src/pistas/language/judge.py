"""The verdict on a guess."""

from collections.abc import Sequence
from typing import Literal

from pistas.language.grammar import Grammar, grammar_of
from pistas.language.plurals import looks_plural
from pistas.language.reading import Reading, guess_readings, name_of, names_of, texts_of
from pistas.language.spelling import is_near, with_numbers_mended
from pistas.language.text import is_blank, lower

Verdict = Literal["right", "close", "wrong"]


def verdict(
    guess: str, answer: str, accept: Sequence[str] = (), reject: Sequence[str] = (), *, lang: str, strict: bool = False
) -> Verdict:
    """Judge `guess` against `answer`, its other names in `accept`, and the names of other things in `reject`."""
    if any(same_guess(name, guess, lang=lang) for name in reject):
        return "wrong"
    return "right" if _names(guess, answer, accept, lang, strict) else "wrong"


def is_right(
    guess: str, answer: str, accept: Sequence[str] = (), *, lang: str, strict: bool = False, reject: Sequence[str] = ()
) -> bool:
    """Whether `guess` names `answer` or one of `accept`. `strict` refuses any misspelling."""
    return verdict(guess, answer, accept, reject, lang=lang, strict=strict) == "right"


def _names(guess: str, answer: str, accept: Sequence[str], lang: str, strict: bool) -> bool:
    grammar = grammar_of(lang, strict)
    if guess == answer:
        return not is_blank(guess)
    typed = guess_readings(guess, grammar)
    meant = [
        reading
        for text in texts_of(answer, accept)
        for name in names_of(text, grammar)
        if not name.is_twin_of(guess, grammar)
        for reading in name.readings
    ]
    for one in typed:
        for other in meant:
            if one.key == other.key:
                return not is_blank(guess)
    for one in typed:
        for other in meant:
            if is_near(one, other, grammar):
                return True
    if strict or not typed:
        return False
    for other in meant:
        if not other.key.isalpha() and any(
            one.key == other.key for one in with_numbers_mended(typed[-1], other, grammar)
        ):
            return True
    return False


def same_guess(a: str, b: str, *, lang: str) -> bool:
    """Whether `b` only repeats `a`. A typo makes a new guess, since it may be the mended one."""
    grammar = grammar_of(lang, False)
    first, second = guess_readings(a, grammar), guess_readings(b, grammar)
    for one in first:
        for other in second:
            if one.key == other.key or _same_but_for_plurals(one, other, grammar):
                has_twin = one.key in grammar.twins or other.key in grammar.twins
                return not has_twin or (grammar.own_letter in lower(a)) == (grammar.own_letter in lower(b))
    return False


def answer_key(text: str, *, lang: str) -> str:
    """A key that two ways to write one answer share. It needs no dictionary, so plurals differ."""
    grammar = grammar_of(lang, False)
    name = name_of(text, grammar)
    key = name.readings[-1].key if name.readings else ""
    return key + grammar.own_letter if name.has_own_letter else key


def _same_but_for_plurals(one: Reading, other: Reading, grammar: Grammar) -> bool:
    return len(one.words) == len(other.words) and all(
        a == b or (looks_plural(a, b, grammar) and looks_plural(b, a, grammar))
        for a, b in zip(one.words, other.words, strict=True)
    )

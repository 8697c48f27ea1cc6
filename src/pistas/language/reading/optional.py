"""Answers with optional parts, as teachers write them: "Niño/a", "Sofa/Couch", "(Electric) kettle"."""

import re
from collections.abc import Iterator

from pistas.language.grammar import Grammar
from pistas.language.reading.numbers import ROMAN
from pistas.language.reading.signs import has_signs, is_chemical
from pistas.language.text import bare, fold, lower

_MOST_FORMS = 24
_MARK = re.compile(r"[(\[/;,@]")
_WORD = r"[^\W\d_]+"
_ENDING = re.compile(rf"({_WORD})(?:\s?/\s?-?|,\s*-|,\s*(?=\w+$)|\s?\(-?)({_WORD})\b(?![-:>→])\)?")
_EITHER_GENDER = re.compile(r"(?<=[^\W\d]{3})@(?=s?(?!\w))")
_AFTER_COMMA = re.compile(r"([^,]+),\s*([^,]+)")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_CHOICE = re.compile(rf"{_WORD}(?:/{_WORD})+")
_PARTS = re.compile(r"\s*[/;]\s*")


def forms_of(text: str, grammar: Grammar) -> list[str]:
    """`text`, and each form of it that its optional parts allow."""
    forms = [text]
    if (_MARK.search(text) or grammar.optional_words.search(text)) and not is_chemical(text):
        for form in forms:
            found = next((found for step in _STEPS if (found := list(step(form, grammar)))), [])
            forms += [new for new in dict.fromkeys(map(str.strip, found)) if new and new not in forms]
            del forms[_MOST_FORMS:]
    return forms


def _by_ending(text: str, grammar: Grammar) -> Iterator[str]:
    """An ending is added ("profesor/a") or takes the place of another ("niño/a", "niñ@")."""
    if _EITHER_GENDER.search(text):
        yield from (_EITHER_GENDER.sub(ending, text) for ending in grammar.gender_marks)
    for found in _ENDING.finditer(text):
        word, ending = found[1], lower(found[2])
        if len(word) > 2 and ending in grammar.optional_endings:
            replaced = next((old for old in grammar.optional_endings[ending] if lower(word).endswith(old)), "")
            stem = word[: len(word) - len(replaced)]
            # "Alemán" loses its accent in "alemana".
            other = stem + ending if replaced else stem[:-2] + bare(stem[-2:].lower()) + ending
            yield from (text[: found.start()] + form + text[found.end() :] for form in (word, other))
            return


def _by_brackets(text: str, grammar: Grammar) -> Iterator[str]:
    if not (found := _BRACKETS.search(text)):
        return
    before, inside, after = text[: found.start()], found[1], text[found.end() :]
    outside = (before + after).strip()
    # Brackets belong to a formula in "2(x + 1)", "sin(x)" and "[0, 1]", and to the name in "iron (III)".
    if (before[-1:].strip() or after[:1].isalnum()) and (inside == "x" or not inside.isalpha() or len(outside) < 3):
        return
    if has_signs(inside, grammar) and (not outside or has_signs(outside, grammar)):
        return
    if not (inside.isupper() and inside.lower() in ROMAN):
        yield before + after
    yield before + inside + after
    if is_chemical(inside) or _abbreviates(inside, outside) or _abbreviates(outside, inside):
        yield inside


def _abbreviates(short: str, long: str) -> bool:
    """Whether `short` is capitals taken from `long`: "ADN", but not the "UK" of "Flat (UK)"."""
    capitals, letters = fold(short), iter(fold(long))
    return short.isupper() and len(short) > 1 and capitals[:1] == fold(long)[:1] and all(c in letters for c in capitals)


def _by_comma(text: str, grammar: Grammar) -> Iterator[str]:
    """As an index has it ("Beatles, The"), or as a dictionary gives two forms of a word ("bonito, bonita")."""
    if found := _AFTER_COMMA.fullmatch(text):
        first, second = found.groups()
        last = lower(second).split()[-1:]
        if grammar.articles.issuperset(last) or grammar.links.issuperset(last):
            yield f"{second} {first}"
        elif len(first) > 3 and " " not in first + second and fold(second).startswith(fold(first)[:-1]):
            yield from (first, second)


def _by_words(text: str, grammar: Grammar) -> Iterator[str]:
    """Words that only show how a phrase is used: "to look after sb"."""
    if grammar.optional_words.search(text):
        yield grammar.optional_words.sub("", text, count=1)


def _by_choice(text: str, grammar: Grammar) -> Iterator[str]:
    """The choice may be of a word ("take a bath/shower") or of the whole ("ice cream/gelato")."""
    parts = _PARTS.split(text)
    if len(parts) == 1 or (text.isupper() and len(text) < 8) or has_signs(text, grammar):
        return  # "AC/DC", "km/h"
    found = _CHOICE.search(text)
    words = found[0].split("/") if found else []
    if found:
        yield from (text[: found.start()] + word + text[found.end() :] for word in words)
    if not any(bare(lower(word)) in grammar.little | grammar.articles for word in words):
        yield from (part for part in parts if len(part) > 1)


_STEPS = (_by_ending, _by_brackets, _by_choice, _by_comma, _by_words)

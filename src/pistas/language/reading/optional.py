"""Answers with optional parts, as teachers write them: "Niño/a", "Sofa/Couch", "(Electric) kettle"."""

import re
from collections.abc import Callable, Iterator

from pistas.language.grammar import Grammar
from pistas.language.reading.signs import has_signs
from pistas.language.text import bare, lower

_MOST_FORMS = 24
_MARK = re.compile(r"[(\[/;]|,\s*-")
_WORD = r"[^\W\d_]+"
_ENDING = re.compile(rf"({_WORD})(?:\s?/\s?-?|,\s*-|\s?\(-?)({_WORD})\b\)?")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_CHOICE = re.compile(rf"{_WORD}(?:/{_WORD})+")
_PARTS = re.compile(r"\s*[/;]\s*")


def forms_of(text: str, grammar: Grammar) -> list[str]:
    """`text`, and each form of it that its optional parts allow."""
    forms = [text]
    if _MARK.search(text):
        for form in forms:
            steps: tuple[Callable[[str, Grammar], Iterator[str]], ...] = (_by_ending, _by_brackets, _by_choice)
            found = next((found for step in steps if (found := list(step(form, grammar)))), [])
            forms += [new for new in dict.fromkeys(map(str.strip, found)) if new and new not in forms]
            del forms[_MOST_FORMS:]
    return forms


def _by_ending(text: str, grammar: Grammar) -> Iterator[str]:
    """An ending is added ("profesor/a") or takes the place of another ("niño/a")."""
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
    if found := _BRACKETS.search(text):
        before, inside, after = text[: found.start()], found[1], text[found.end() :]
        is_attached = before[-1:].isalnum() or after[:1].isalnum()
        # Brackets belong to a formula in "2(x + 1)" and "sin(x)".
        if not (is_attached and (inside == "x" or not inside.isalpha() or len(before + after) < 3)) and not (
            has_signs(inside, grammar) and has_signs(before + after, grammar)
        ):
            yield before + after
            yield before + inside + after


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

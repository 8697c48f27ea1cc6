"""A card's names, read once and indexed, so that a guess is compared with few of them."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from pistas.language.grammar import Grammar
from pistas.language.reading.formulas import Formula, formulas_of
from pistas.language.reading.numbers import ROMAN
from pistas.language.reading.optional import forms_of
from pistas.language.reading.readings import Reading, content_of, readings_of
from pistas.language.reading.signs import has_signs, is_chemical, is_factorial, may_be_formula, tokens_of
from pistas.language.text import lower, words_of

# Enough for the cards in play at a few hundred tables, each with what it accepts and what it rejects.
_MOST_REMEMBERED = 1024
_LAST_CAPITAL = re.compile(r"\s[^\W\d_]+\W*$")


class Name:
    """An answer or an alternative. It is never searched for lead-ins: "It" and "Es un pájaro" mean what they say."""

    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.grammar = text, grammar
        self.has_signs = has_signs(text, grammar) or is_factorial(text)
        self.may_be_formula = self.has_signs or may_be_formula(text)
        words = [] if self.has_signs else words_of(text, accents=grammar.strict)
        # "Xi" and "I, Robot" start with a word; "II Guerra Mundial" starts with a number.
        first_is_word = words and words[0] in ROMAN and (len(words[0]) == 1 or words[0].upper() not in text)
        self.readings = readings_of(words, grammar, words[:1] if first_is_word else [])
        """From the text as written to the most reduced. A name with signs has none, since only its formula counts."""
        self.words, self.key = self.readings[-1] if self.readings else Reading([], "")
        self.content = content_of(self.words, grammar)
        is_twin = len(self.words) == 1 and self.key in grammar.twins
        self.has_own_letter = grammar.own_letter in lower(text) if is_twin else None
        """For a word such as "año" or "mono": whether it has the letter that tells it from its twin."""

    @cached_property
    def formulas(self) -> list[Formula]:
        return list(formulas_of(tokens_of(self.text, self.grammar), self.grammar))

    @cached_property
    def has_capitals(self) -> bool:
        """Whether it is several words that are written as a proper name. A first capital says nothing."""
        last = _LAST_CAPITAL.search(self.text)
        return len(self.words) > 1 and last is not None and last[0][1].isupper() and not self.text.isupper()

    @cached_property
    def is_list(self) -> bool:
        return "," in self.text or not self.grammar.conjunctions.isdisjoint(self.words)

    @cached_property
    def is_chemical(self) -> bool:
        return is_chemical(self.text)

    def is_twin_of(self, text: str) -> bool:
        return self.has_own_letter is not None and self.has_own_letter != (self.grammar.own_letter in lower(text))


class Names:
    """All the names of one thing, or all those that a card rejects."""

    def __init__(self, texts: tuple[str, ...], grammar: Grammar) -> None:
        self.grammar = grammar
        self.first = [Name(form, grammar) for form in forms_of(texts[0], grammar)]
        """The forms of the answer itself. Rules trust them most, since an alternative often has other meanings."""
        self.all = self.first + [Name(form, grammar) for text in texts[1:] for form in forms_of(text, grammar)]
        self.formulas = [name for name in self.all if name.may_be_formula]
        self.by_key: dict[str, list[tuple[Name, Reading]]] = {}
        self.by_word: dict[str, list[Name]] = {}
        for name in self.all:
            for reading in name.readings:
                self.by_key.setdefault(reading.key, []).append((name, reading))
            for word in {word for reading in name.readings for word in reading.words}:
                self.by_word.setdefault(word, []).append(name)
        self.keys, self.vocabulary = list(self.by_key), sorted(self.by_word)


@lru_cache(maxsize=_MOST_REMEMBERED)
def names_of(texts: tuple[str, ...], grammar: Grammar) -> Names:
    return Names(texts, grammar)


def as_texts(names: Sequence[str]) -> tuple[str, ...]:
    if isinstance(names, str):
        raise TypeError("`accept` and `reject` are lists of names, and not one text.")
    return tuple(names)

"""Reduce an answer or a guess to the words that carry its meaning."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pistas.language.grammar import END, Grammar, Phrases
from pistas.language.numbers import ROMAN, with_digits
from pistas.language.text import lower, words_of

_MOST_FILLER_WORDS, _MOST_CUTS = 16, 4
_SET_OFF = re.compile(r"\W*\w+\s*[,:;.!…]")
_ASIDE = re.compile(r"(?<=\S)\s+\([^()]*\)\s*$")


class Reading(NamedTuple):
    """One way to take a text. Two readings with the same `key` differ only in their spaces."""

    words: list[str]
    key: str


class Name(NamedTuple):
    """An answer or an alternative, read once. The last reading is the most reduced."""

    readings: list[Reading]
    # For a word such as "año" or "mono": whether it has the letter that tells it from its twin.
    has_own_letter: bool | None

    def is_twin_of(self, text: str, grammar: Grammar) -> bool:
        return self.has_own_letter is not None and self.has_own_letter != (grammar.own_letter in lower(text))


@lru_cache(maxsize=2048)
def name_of(text: str, grammar: Grammar) -> Name:
    """An answer is never searched for lead-ins: "It" and "Es un pájaro" mean what they say."""
    words = words_of(text, accents=grammar.strict)
    # "Xi" and "I, Robot" start with a word; "II Guerra Mundial" starts with a number.
    first_is_word = words and words[0] in ROMAN and (len(words[0]) == 1 or words[0].upper() not in text)
    readings = readings_of(words, grammar, words[:1] if first_is_word else [])
    core = readings[-1].words if readings else []
    is_twin = len(core) == 1 and core[0] in grammar.twins
    return Name(readings, grammar.own_letter in lower(text) if is_twin else None)


def names_of(text: str, grammar: Grammar) -> tuple[Name, ...]:
    """The name, and for "Mercury (planet)" also the name without its aside."""
    if ")" in text and (short := _ASIDE.sub("", text)) != text:
        return name_of(text, grammar), name_of(short, grammar)
    return (name_of(text, grammar),)


def texts_of(answer: str, accept: Sequence[str]) -> tuple[str, ...]:
    if isinstance(accept, str):
        raise TypeError("`accept` is a list of alternatives, and not one text.")
    return (answer, *accept)


def guess_readings(text: str, grammar: Grammar) -> list[Reading]:
    """Each way to take a guess: whole, and without what was only said around it."""
    if "?" in text:
        text = grammar.tag.sub("", text)
    words = words_of(text, accents=grammar.strict)
    if not words:
        return []
    opens = words[0] in grammar.openers and _is_opener(text, words, grammar)
    if not opens and words[0] not in grammar.lead_ins and words[-1] not in grammar.tails:
        return readings_of(words, grammar, [])
    return [
        reading
        for tail in _fillers(words[::-1], grammar.tails, [0])
        for lead in _fillers(words, grammar.lead_ins, [0, 1] if opens else [0])
        for reading in readings_of(words[lead : len(words) - tail], grammar, [])
    ]


def readings_of(words: list[str], grammar: Grammar, letters: list[str]) -> list[Reading]:
    """`words` as typed, then without articles and abbreviations, then with numbers as digits."""
    if not words:
        return []
    readings = [Reading(words, "".join(words))]
    plain = [grammar.same.get(word, word) for word in words]
    if len(plain) > 2:
        plain[1:-1] = [grammar.same_inside.get(word, word) for word in plain[1:-1]]
    forms = [plain]
    if "+" in words:
        # "Salt + pepper" is as likely as "two + two".
        forms.insert(0, [grammar.same["&"] if a == "+" else b for a, b in zip(words, plain, strict=True)])
    if not (readings[0].key.isalpha() and grammar.number_words.isdisjoint(plain) and ROMAN.keys().isdisjoint(plain)):
        forms.append(with_digits(plain, grammar, letters))
    for form in forms:
        core = _without_articles(form, grammar)
        if core != readings[-1].words:
            readings.append(Reading(core, "".join(core)))
    return readings


def _without_articles(words: list[str], grammar: Grammar) -> list[str]:
    # The last word is never an article: "Vitamin A".
    if len(words) == 1:
        return words
    first = [] if words[0] in grammar.articles else words[:1]
    return first + [word for word in words[1:-1] if word not in grammar.inner_articles] + words[-1:]


def _is_opener(text: str, words: list[str], grammar: Grammar) -> bool:
    """Whether a first word such as "easy" stands apart: "easy, owl" and "easy an owl", but not "easy rider"."""
    return len(words) > 1 and (
        words[1] in grammar.articles or words[1] in grammar.lead_ins or bool(_SET_OFF.match(text))
    )


def _fillers(words: list[str], phrases: Phrases, counts: list[int]) -> list[int]:
    """Extend `counts` to each count of first words that are made up of `phrases`, from none upwards."""
    for count in counts:
        branch = phrases
        for end, word in enumerate(words[count:_MOST_FILLER_WORDS], start=count + 1):
            if word not in branch:
                break
            branch = branch[word]
            if END in branch and end not in counts:
                counts.append(end)
    # An answer may itself start like a lead-in, so the longest count is not always the right one.
    return [0, *sorted(counts[1:])[-_MOST_CUTS:]]

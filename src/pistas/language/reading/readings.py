"""Reduce an answer or a guess to the words that carry its meaning."""

import re
from typing import NamedTuple

from pistas.language.data import END, Phrases
from pistas.language.grammar import Grammar
from pistas.language.reading.numbers import ROMAN, with_digits
from pistas.language.text import words_of

_MOST_FILLER_WORDS, _MOST_CUTS = 16, 4
_SET_OFF = re.compile(r"\W*\w+\s*[,:;.!…]")


class Reading(NamedTuple):
    """One way to take a text. Two readings with the same `key` differ only in their spaces."""

    words: list[str]
    key: str


def guess_readings(text: str, grammar: Grammar) -> list[list[Reading]]:
    """The readings of a guess: whole, and then without more and more of what was only said around it."""
    text = without_tag(text, grammar)
    cuts = without_fillers(text, words_of(text, accents=grammar.strict), grammar)
    return [readings_of(words, grammar, []) for words in cuts]


def without_tag(text: str, grammar: Grammar) -> str:
    return grammar.tag.sub("", text) if "?" in text else text


def without_fillers(text: str, words: list[str], grammar: Grammar) -> list[list[str]]:
    """The `words` of `text`, and what is left of them without each run of lead-ins and tails."""
    if not words:
        return []
    opens = words[0] in grammar.openers and _is_opener(text, words, grammar)
    if not opens and words[0] not in grammar.lead_ins and words[-1] not in grammar.tails:
        return [words]
    return [
        words[lead : len(words) - tail]
        for tail in _fillers(words[::-1], grammar.tails, [0])
        for lead in _fillers(words, grammar.lead_ins, [0, 1] if opens else [0])
        if lead + tail < len(words)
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
    if not (readings[0].key.isalpha() and grammar.number_words.isdisjoint(plain) and ROMAN.keys().isdisjoint(plain)):
        forms.append(with_digits(plain, grammar, letters))
    for form in forms:
        core = _without_articles(form, grammar)
        if core != readings[-1].words:
            readings.append(Reading(core, "".join(core)))
    return readings


def content_of(words: list[str], grammar: Grammar) -> list[str]:
    """`words` without those that only join the others. At either end a word joins nothing: "give in"."""
    if len(words) < 3:
        return words
    inner = (word for word in words[1:-1] if word not in grammar.links and word not in grammar.conjunctions)
    return [words[0], *inner, words[-1]]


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

"""Diminutives that keep the meaning: "perrito" is a dog, but "bolsillo" is no bag."""

from collections.abc import Container, Iterator
from functools import cache

from pistas.language.data import data_of, word_pairs, word_set
from pistas.language.grammar import Grammar
from pistas.language.lexicon import lexicon_of
from pistas.language.text import bare

_SHORTEST_STEM = 2
# A shorter diminutive has lost a vowel: "colita" is from "cola", and not from "col".
_SHORTEST_WHOLE = 7
# From this Zipf frequency, a word with a doubtful ending has a meaning of its own.
_OWN_MEANING = 2.4


class Diminutives:
    def __init__(self, lang: str) -> None:
        data = data_of(lang)["diminutives"]
        self.endings = [
            (bare(ending), ["" if end == "-" else end for end in ends.split()], kind == "sure")
            for kind in ("sure", "doubtful")
            for ending, ends in data[kind].items()
        ]
        self.any_ending = tuple(ending for ending, _, _ in self.endings)
        self.stems = word_pairs(data["stems"])
        self.listed = word_pairs(data["listed"])
        self.false = word_set(data["false"])


@cache
def diminutives_of(lang: str) -> Diminutives:
    return Diminutives(lang)


def made_small(typed: str, words: Container[str], grammar: Grammar) -> Iterator[str]:
    """Those of `words` that the accent-free `typed` is a diminutive of, in the singular or the plural."""
    table = diminutives_of(grammar.lang)
    mark = grammar.plural_mark
    for small in {typed, typed.removesuffix(mark)}:
        if small in table.listed or small.endswith(table.any_ending):
            for base in _bases(small, table, grammar.lang):
                yield from (word for word in (base, base + mark) if word in words)


def _bases(small: str, table: Diminutives, lang: str) -> Iterator[str]:
    if small in table.listed:
        yield table.listed[small]
    if small in table.false:
        return
    lexicon = lexicon_of(lang)
    for ending, ends, is_sure in table.endings:
        stem = small.removesuffix(ending)
        if stem == small or len(stem) < _SHORTEST_STEM:
            continue
        if is_sure or (lexicon.frequency(small) < _OWN_MEANING and not lexicon.is_common(small)):
            stems = [stem, *(stem[: -len(new)] + old for new, old in table.stems.items() if stem.endswith(new))]
            yield from (stem + end for stem in stems for end in ends if end or len(small) >= _SHORTEST_WHOLE)

"""For strict spelling: does an article agree with its noun?"""

import re
from functools import cache
from typing import NamedTuple

from pistas.language.data import data_of, word_set
from pistas.language.grammar import Grammar
from pistas.language.lexicon import lexicon_of
from pistas.language.reading.names import Names
from pistas.language.spelling.plurals import looks_plural
from pistas.language.text import bare


class Clash(NamedTuple):
    """Articles, and the nouns that they never stand before."""

    articles: frozenset[str]
    endings: re.Pattern[str]
    nouns: frozenset[str]
    but: frozenset[str]


class Agreement:
    def __init__(self, lang: str) -> None:
        data = data_of(lang)["articles"]
        self.group = {article: at for at, group in enumerate(data["groups"]) for article in group.split()}
        self.singular, self.plural = word_set(data["singular"]), word_set(data["plural"])
        self.clashes = [
            Clash(
                word_set(rule["articles"]),
                re.compile(rule["never_before"]),
                word_set(rule.get("nor", ""), str),
                word_set(rule.get("but", ""), str),
            )
            for rule in data["clashes"]
        ]


@cache
def agreement_of(lang: str) -> Agreement:
    return Agreement(lang)


def has_wrong_article(words: list[str], names: Names) -> bool:
    """Whether `words` start with an article that is known to be wrong. The card's own article is the best witness."""
    grammar, table = names.grammar, agreement_of(names.grammar.lang)
    if len(words) < 2 or words[0] not in grammar.articles:
        return False
    article, noun = words[:2]
    starts = (name.readings[0].words for name in names.all if name.readings)
    written = {start[0] for start in starts if start[1:2] == [noun]}
    if article in written:
        return False
    if article in table.group and (groups := {table.group[each] for each in written if each in table.group}):
        return table.group[article] not in groups
    if not lexicon_of(grammar.lang).is_common(bare(noun)):
        return False
    singular = _singular(noun, grammar)
    if singular != noun and article in table.singular:
        return True
    # "Lunes" is one day or several.
    if article in table.plural and singular == noun and not noun.endswith(grammar.plural_mark):
        return True
    return any(
        article in clash.articles
        and singular not in clash.but
        and (singular in clash.nouns or clash.endings.search(singular))
        for clash in table.clashes
    )


def _singular(noun: str, grammar: Grammar) -> str:
    lexicon = lexicon_of(grammar.lang)
    key, lemma = bare(noun), lexicon.lemma(noun)
    if lemma in (None, noun):
        return noun
    stems = (key[: -len(many)] + one for one, many in grammar.endings if key.endswith(many))
    found = [each for stem in stems if looks_plural(key, stem, grammar) for each in lexicon.spellings(stem)]
    listed = [spelling for spelling, _ in found if lexicon.lemma(spelling) == lemma]
    return lemma if lemma in listed else listed[0] if listed else noun

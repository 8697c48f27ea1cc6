"""A language's articles, plurals, numbers and spellings, ready for use."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby, product

from pistas.language.data import Spell, data_of, phrases_in, tree_of, word_pairs, word_set, word_values
from pistas.language.text import bare

# Three noughts after a mark are thousands in any language.
_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:([MARKS])\d{3}(?:\1\d{3})*|(?:[.,]000)+)(?!\d)"


class Grammar:
    """One language's tables. With `strict`, the words in them keep their accents."""

    def __init__(self, lang: str, strict: bool) -> None:
        data = data_of(lang)
        spell: Spell = str if strict else bare
        words, plurals, numbers = data["words"], data["plurals"], data["numbers"]
        speech, spelling = data["speech"], data["spelling"]
        self.lang, self.strict, self.spell = lang, strict, spell

        self.articles = word_set(f"{words['articles']} {words['infinitive']}", spell)
        self.infinitive: str = words["infinitive"]
        self.inner_articles = word_set(words["inner_articles"], spell)
        self.same = word_pairs(words["same"], spell) | {"&": words["and"], "+": words["and"]}
        self.same_inside = word_pairs(words["same_inside"], spell)
        self.and_word: str = words["and"]
        self.conjunctions = word_set(f"{words['and']} {words['or']}", spell)
        self.choice = re.compile(rf",| (?:{'|'.join(words['or'].split())}) ")
        self.links = word_set(words["links"], spell)
        self.optional_endings = {ending: old.split() for ending, old in words["optional_endings"].items()}
        self.gender_marks: list[str] = words["gender_marks"].split()
        self.optional_words = re.compile(words["optional_words"], re.IGNORECASE)
        self.little = word_set(words["little"])
        self.own_letter: str = words["own_letter"]
        self.twins = frozenset(
            twin + many for twin in word_set(words["twins"]) for many in ("", *(m for _, m in plurals["endings"]))
        )

        self.lead_ins = tree_of(phrases_in(speech["lead_ins"]))
        self.openers = word_set(speech["openers"], str) | word_set(speech["openers"])
        self.tails = tree_of(phrase[::-1] for phrase in phrases_in(speech["tails"]))
        self.tag = re.compile(rf"[,¿.]\s?¿?(?:{'|'.join(speech['tags'])})\s?\?+\s*$", re.IGNORECASE)

        self.endings = [(one, many) for one, many in plurals["endings"]]
        self.plural_mark: str = self.endings[0][1]
        self.plural_marks = [many for one, many in self.endings if not one]
        self.irregular = word_pairs(plurals["irregular"])
        self.irregular_words = frozenset((*self.irregular, *self.irregular.values()))
        self.singular_endings = tuple(plurals["singular_endings"].split())
        self.not_plural = word_set(plurals["not_plural"])
        self.plural_only = word_set(plurals["plural_only"])

        self.cardinals = word_values(numbers["cardinals"], spell)
        self.cardinals = _run_together(self.cardinals, numbers["joins"]) | self.cardinals
        self.ordinals = word_values(numbers["ordinals"], spell)
        self.weak_numbers = word_values(numbers["weak"], spell)
        self.repeats = word_values(numbers["repeats"], spell)
        self.number_words = frozenset((*self.cardinals, *self.ordinals))
        self.number_link: str = numbers["link"]
        self.ordinal_marks = word_set(numbers["ordinal_marks"], spell)
        self.thousands = re.compile(_THOUSANDS.replace("MARKS", re.escape(numbers["thousands_marks"])))

        self.sounds = [(re.compile(written), said) for written, said in spelling["sounds"]]
        self.shortest_by_ear: int = spelling["shortest_by_ear"]
        self.misspelled = word_pairs(spelling["misspelled"])
        loans, short = word_pairs("" if strict else spelling["loanwords"]), word_pairs(spelling["short_forms"], spell)
        self.listed = _grouped(
            [*loans.items(), *_turned(loans), *short.items(), *(() if strict else self.misspelled.items())]
        )
        """The words that a typed word stands for because a list says so."""
        self.clipped = _grouped(_turned(short))
        self.rare_words = word_set(spelling["rare_words"])
        self.keyboard: list[str] = spelling["keyboard"].split()
        self.prefixes = [group.replace("-", "").split(",") for group in spelling["prefixes"].split()]
        self.suffixes = [tuple(group.split(",")) for group in spelling["suffixes"].split()]
        self.learned_endings = tuple(spelling["learned_endings"].split())
        self.regional = word_pairs(spelling["regional"])
        self.regional_part = _any_of(self.regional)

        self.vague = re.compile(data["clues"]["vague"], re.VERBOSE)
        self.negative = re.compile(data["clues"]["negative"], re.VERBOSE)
        self.hedges = word_set(data["clues"]["hedges"])
        self.backwards = word_set(data["clues"]["backwards"])

    def sound(self, word: str) -> str:
        """A key that two spellings share when they are said alike."""
        for written, said in self.sounds:
            if written.search(word):
                word = written.sub(said, word)
        return word


@cache
def grammar_of(lang: str, strict: bool, /) -> Grammar:
    return Grammar(lang, strict)


def _turned(pairs: dict[str, str]) -> list[tuple[str, str]]:
    return [(value, key) for key, value in pairs.items()]


def _grouped(pairs: list[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups


def _any_of(parts: Iterable[str]) -> re.Pattern[str]:
    """Match the longest of `parts`. Grouped by first letter, since `re` would try each one at each place."""
    groups = groupby(sorted(parts, reverse=True), key=lambda part: part[0])
    return re.compile("|".join(f"{first}(?:{'|'.join(p[1:] for p in same)})" for first, same in groups) or "(?!)")


def _run_together(cardinals: dict[str, int], joins: list[str]) -> dict[str, int]:
    """Tens and units typed as one word: "fiftyone"."""
    tens = [(word, value) for word, value in cardinals.items() if value in range(20, 100, 10)]
    units = [(word, value) for word, value in cardinals.items() if value in range(1, 10)]
    return {ten + join + unit: a + b for (ten, a), join, (unit, b) in product(tens, joins, units)}

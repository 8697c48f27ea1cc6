"""What differs by language, read from `data/<lang>.toml`. `es.toml` explains each key."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby, product
from typing import Any

from pistas.content import folder_of
from pistas.language.text import bare

# A tree of words, in which END marks a whole phrase.
Phrases = dict[str, "Phrases"]
END = ""


class Grammar:
    """One language's tables. With `strict`, the words in them keep their accents."""

    def __init__(self, lang: str, strict: bool) -> None:
        data = data_of(lang)
        spell: Callable[[str], str] = str if strict else bare
        words, plurals, numbers = data["words"], data["plurals"], data["numbers"]
        self.lang, self.strict = lang, strict

        self.articles = _set(words["articles"], spell)
        self.inner_articles = _set(words["inner_articles"], spell)
        self.same = _pairs(words["same"], spell) | {s: spell(word) for s, word in words["signs"].items()}
        self.same_inside = _pairs(words["same_inside"], spell)
        self.little = _set(words["little"], bare)
        self.own_letter: str = words["own_letter"]
        self.twins = frozenset(
            twin + many for twin in _set(words["twins"], bare) for many in ("", *(m for _, m in plurals["endings"]))
        )

        self.lead_ins = _phrases(data["speech"]["lead_ins"], backwards=False)
        self.openers = _set(data["speech"]["openers"], str) | _set(data["speech"]["openers"], bare)
        self.tails = _phrases(data["speech"]["tails"], backwards=True)
        self.tag = re.compile(rf"[,¿.]\s?¿?(?:{'|'.join(data['speech']['tags'])})\s?\?+\s*$", re.IGNORECASE)

        self.endings = [(one, many) for one, many in plurals["endings"]]
        self.irregular = _pairs(plurals["irregular"], bare)
        self.irregular_words = frozenset((*self.irregular, *self.irregular.values()))
        self.singular_endings = tuple(plurals["singular_endings"].split())
        self.not_plural = _set(plurals["not_plural"], bare)
        self.plural_only = _set(plurals["plural_only"], bare)

        self.cardinals = _values(numbers["cardinals"], spell)
        self.cardinals = _run_together(self.cardinals, numbers["joins"]) | self.cardinals
        self.ordinals = _values(numbers["ordinals"], spell)
        self.weak_numbers = _values(numbers["weak"], spell)
        self.repeats = _values(numbers["repeats"], spell)
        self.number_words = frozenset((*self.cardinals, *self.ordinals))
        self.number_link: str = numbers["link"]
        self.ordinal_marks = _set(numbers["ordinal_marks"], spell)

        self.sounds = [(re.compile(written), said) for written, said in data["spelling"]["sounds"]]
        self.shortest_by_ear: int = data["spelling"]["shortest_by_ear"]
        self.misspelled = _pairs(data["spelling"]["misspelled"], bare)
        self.rare_words = _set(data["spelling"]["rare_words"], bare)
        self.regional = _pairs(data["spelling"]["regional"], bare)
        self.regional_part = _any_of(self.regional)

        self.vague = re.compile(data["clues"]["vague"], re.VERBOSE)
        self.negative = re.compile(data["clues"]["negative"], re.VERBOSE)
        self.hedges = _set(data["clues"]["hedges"], bare)
        self.backwards = _set(data["clues"]["backwards"], bare)

    def sound(self, word: str) -> str:
        """A key that two spellings share when they are said alike."""
        for written, said in self.sounds:
            if written.search(word):
                word = written.sub(said, word)
        return word


@cache
def data_of(lang: str) -> dict[str, Any]:
    # Imported here so that importing the package stays quick.
    import tomllib

    return tomllib.loads((folder_of(lang) / "language.toml").read_text(encoding="utf-8"))


@cache
def grammar_of(lang: str, strict: bool, /) -> Grammar:
    return Grammar(lang, strict)


def _set(text: str, spell: Callable[[str], str]) -> frozenset[str]:
    return frozenset(map(spell, text.split()))


def _pairs(text: str, spell: Callable[[str], str]) -> dict[str, str]:
    pairs = (pair.split("=") for pair in text.split())
    return {spell(key): spell(value) for keys, value in pairs for key in keys.split(",")}


def _values(text: str, spell: Callable[[str], str]) -> dict[str, int]:
    return {word: int(value) for word, value in _pairs(text, spell).items()}


def _any_of(parts: Iterable[str]) -> re.Pattern[str]:
    """Match the longest of `parts`. Grouped by first letter, since `re` would try each one at each place."""
    groups = groupby(sorted(parts, reverse=True), key=lambda part: part[0])
    return re.compile("|".join(f"{first}(?:{'|'.join(p[1:] for p in same)})" for first, same in groups) or "(?!)")


def _run_together(cardinals: dict[str, int], joins: list[str]) -> dict[str, int]:
    """Tens and units typed as one word: "fiftyone"."""
    tens = [(word, value) for word, value in cardinals.items() if value in range(20, 100, 10)]
    units = [(word, value) for word, value in cardinals.items() if value in range(1, 10)]
    return {ten + join + unit: a + b for (ten, a), join, (unit, b) in product(tens, joins, units)}


def _phrases(text: str, *, backwards: bool) -> Phrases:
    """Phrases are not the answer, so their accents never count."""
    tree: Phrases = {}
    for phrase in {*text.split(","), *_unaccented(text).split(",")}:
        slots = [slot.replace("'", "").split("/") for slot in phrase.split()]
        for words in product(*(slots[::-1] if backwards else slots)):
            branch = tree
            for word in filter(None, words):
                branch = branch.setdefault(word, {})
            branch[END] = {}
    return tree


def _unaccented(text: str) -> str:
    return re.sub(r"\w+", lambda word: bare(word[0]), text)

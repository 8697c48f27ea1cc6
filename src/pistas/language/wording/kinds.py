"""What a language knows about things: that Mars is a planet, and so that "planet Mars" is Mars."""

import re
from functools import cache
from typing import NamedTuple

from pistas.language.data import END, Phrases, data_of, phrases_in, tree_of, word_set
from pistas.language.grammar import grammar_of
from pistas.language.lexicon import lexicon_of
from pistas.language.reading.names import Name
from pistas.language.text import bare

_NAME = "*"
_LONGEST_PERSON = 5
# A Zipf frequency: about once in sixty thousand words.
_ORDINARY = 4.2


class Frames(NamedTuple):
    """Words that may stand before a name, and after it."""

    before: Phrases
    after: Phrases


class Kind(NamedTuple):
    labels: Frames
    """Say what the thing is, so a guess may add them or leave them out: "planet"."""
    extras: Frames
    """The labels, and what a guess may only add: "grey wolf" is a wolf, but not every wolf is grey."""
    gendered: bool


class Kinds:
    def __init__(self, lang: str) -> None:
        data, wording = data_of(lang), data_of(lang)["wording"]
        self.lexicon = lexicon_of(lang)
        self._plural_marks = grammar_of(lang, False).plural_marks
        members = {name: word_set(kind["members"].replace("_", "")) for name, kind in data["kinds"].items()}
        self._kinds = {name: _kind(kind, data["kinds"]) for name, kind in data["kinds"].items()}
        self._of: dict[str, frozenset[str]] = {}
        for name, keys in members.items():
            alone = frozenset((name,))
            for key in keys:
                self._of[key] = self._of[key] | alone if key in self._of else alone
        self.anything, self.others, self.places, self.people = (
            _kind(wording[key], data["kinds"]) for key in ("anything", "others", "places", "people")
        )

        self.head_first: bool = wording["head_first"]
        self.before_head = word_set(wording["before_head"])
        self.adjective_endings = tuple(wording["adjective_endings"].split())
        self.doubts = word_set(wording["doubts"])
        self.generic = word_set(wording["generic"])
        self.given_names = word_set(wording["given_names"])
        self.shared_surnames = word_set(wording["shared_surnames"])
        self.particles = word_set(wording["particles"])
        self.verb_endings = tuple(wording["verb_endings"].split())
        self.related_endings: list[list[str]] = wording["related_endings"]
        self.gender_endings: list[list[str]] = wording["gender_endings"]
        self.synonyms = {bare(word): line for line in wording["synonyms"].split() for word in line.split(",")}

    def of(self, key: str) -> frozenset[str]:
        """The names of the kinds that the thing called `key` belongs to."""
        key = bare(key)
        for form in (key, *(key.removesuffix(mark) for mark in self._plural_marks)):
            if form in self._of:
                return self._of[form]
        return frozenset()

    def fitting(self, words: list[str], has_capitals: bool) -> list[Kind]:
        """The kinds whose words may stand around a name. An unknown proper name may be a place or a person."""
        if known := self.of("".join(words)):
            return [self._kinds[name] for name in known]
        if bare(words[0]) in self.given_names and (has_capitals or len(words) == 1):
            return [self.people]
        return [self.people, self.places] if has_capitals or self.is_proper(words) else [self.others]

    def is_ordinary(self, word: str, zipf: float = _ORDINARY) -> bool:
        """Whether `word` is used so much that it has many meanings."""
        return self.lexicon.frequency(bare(word)) >= zipf

    def is_proper(self, words: list[str]) -> bool:
        return all(word.isalpha() and not self.lexicon.is_common(bare(word)) for word in words)

    def may_be_adjective(self, word: str) -> bool:
        """Whether `word` ends as adjectives do, or has two genders: "marino", but not "barco"."""
        word = bare(word)
        if any(word.removesuffix(mark).endswith(self.adjective_endings) for mark in ("", *self._plural_marks)):
            return True
        lemmas = {bare(lemma) for lemma in self.lexicon.lemmas(word)}
        return any(
            lemma.endswith(male) and lemma in map(bare, self.lexicon.lemmas(lemma.removesuffix(male) + female))
            for lemma in lemmas
            for female, male in self.gender_endings
        )

    def is_person(self, name: Name) -> bool:
        """Whether it is a given name and a surname, as "Juana de Arco" is and "Alice in Wonderland" is not."""
        return (
            bare(name.words[0]) in self.given_names
            and name.has_capitals
            and len(name.words) <= _LONGEST_PERSON
            and name.key.isalpha()
            and all(word in name.content or word in self.particles for word in name.words)
        )


@cache
def kinds_of(lang: str) -> Kinds:
    return Kinds(lang)


def are_framing(before: list[str], after: list[str], frames: list[Frames]) -> bool:
    """Whether the words before and after a name are all phrases of `frames`."""
    return _is_chain(before, [each.before for each in frames]) and _is_chain(after, [each.after for each in frames])


def _is_chain(words: list[str], trees: list[Phrases]) -> bool:
    ends = [0]
    for start in ends:
        for branch in trees:
            for end, word in enumerate(words[start:], start=start + 1):
                if word not in branch:
                    break
                branch = branch[word]
                if END in branch and end not in ends:
                    ends.append(end)
    return len(words) in ends


def _kind(data: dict[str, str], kinds: dict[str, dict[str, str]]) -> Kind:
    labels, extras = data.get("labels", ""), data.get("extras", "")
    # "@countries" stands for any member of that kind.
    extras = re.sub(r"@(\w+)", lambda kind: "/".join(kinds[kind[1]]["members"].split()), extras)
    return Kind(_frames(labels), _frames(f"{labels},{extras}"), bool(data.get("gendered")))


def _frames(text: str) -> Frames:
    phrases = [" ".join(phrase).replace("_", " ").split() for phrase in phrases_in(text)]
    before = [phrase[:-1] for phrase in phrases if phrase[-1] == _NAME]
    return Frames(tree_of(before), tree_of(phrase[1:] for phrase in phrases if phrase[0] == _NAME))

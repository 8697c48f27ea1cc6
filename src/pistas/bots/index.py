"""The lexicon made ready for search: which entries each word is tied to, and which entries are alike."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from pistas.bots.entries import Entry
from pistas.bots.vocabulary import Vocabulary, Word
from pistas.bots.weights import Weights
from pistas.language import same_guess

Scores = NDArray[np.float32]
"""A number for each entry."""
Rows = NDArray[np.intp]

_USUAL_ASSOCIATIONS = 26
# A word tied to more entries than this says little about which are alike, and is slow to compare by.
_TOO_COMMON = 250


class Ties:
    """A sparse table of terms by entries. Filled with `add`, and read once it is sealed."""

    def __init__(self) -> None:
        self._ids: dict[str, int] = {}
        self._added = (array("i"), array("i"), array("f"))

    def add(self, term: str, entry: int, strength: float) -> None:
        terms, entries, strengths = self._added
        terms.append(self._ids.setdefault(term, len(self._ids)))
        entries.append(entry)
        strengths.append(strength)

    def seal(self, size: int) -> None:
        """A term that an entry repeats grows stronger, but by less each time."""
        terms, entries, strengths = (np.asarray(column) for column in self._added)
        del self._added
        cells, where = np.unique(terms.astype(np.intp) * size + entries, return_inverse=True)
        self.terms, self.entries = np.divmod(cells, size)
        self.strengths = np.sqrt(np.bincount(where, strengths**2)).astype(np.float32)
        self.starts = np.searchsorted(self.terms, np.arange(len(self._ids) + 1))

    def of(self, term: str) -> tuple[Rows, Scores]:
        at = self._ids.get(term)
        span = slice(0) if at is None else slice(self.starts[at], self.starts[at + 1])
        return self.entries[span], self.strengths[span]


class Index:
    def __init__(self, lang: str, entries: Sequence[Entry], weights: Weights) -> None:
        self.lang, self.weights = lang, weights
        self.answers = [entry.answer for entry in entries]
        self.vocabulary = Vocabulary(lang)
        self.lemmas, self.stems, self.phrases = Ties(), Ties(), Ties()
        self.named: dict[str, list[int]] = {}
        """The entries whose name has a word with this stem."""

        names = [self.vocabulary.learn(answer) for answer in self.answers]
        self.name_stems = [frozenset(word.stem for word in name) for name in names]
        by_name: dict[str, list[int]] = {}
        for at, name in enumerate(names):
            by_name.setdefault(_key(name), []).append(at)
            self._tie(name, at, weights.own_name)
            for word in name:
                self.named.setdefault(word.stem, []).append(at)

        mentions = np.zeros(len(entries), np.float32)
        for at, entry in enumerate(entries):
            self._tie(self.vocabulary.learn(entry.description), at, weights.description, shared=False)
            for place, association in enumerate(entry.associations):
                words, strength = self.vocabulary.learn(association), 1 / (1 + place / weights.half_at)
                self._tie(words, at, strength)
                for other in by_name.get(_key(words), ()):
                    self._tie(names[at], other, strength * weights.reverse)
                    mentions[other] += 1
        for ties in (self.lemmas, self.stems, self.phrases):
            ties.seal(len(entries))

        self.likeness = _likeness(self.stems, len(entries))
        frequency = np.array([min(word.zipf for word in name) if len(name) == 1 else 3.5 for name in names])
        length = np.array([len(entry.associations) - _USUAL_ASSOCIATIONS for entry in entries])
        prior = weights.mentioned * np.log1p(mentions) + weights.frequent * frequency + weights.everyday * length
        self.prior: Scores = (prior - prior.mean()).astype(np.float32)

    def find(self, answer: str) -> int | None:
        """The entry for an answer, however it is written."""
        stems = [word.stem for word in self.vocabulary.read(answer)]
        alike = (entry for stem in stems for entry in self.named.get(stem, ()))
        return next((entry for entry in alike if same_guess(self.answers[entry], answer, lang=self.lang)), None)

    def _tie(self, words: Sequence[Word], entry: int, strength: float, *, shared: bool = True) -> None:
        each = strength * len(words) ** -self.weights.among_others if shared and words else strength
        for word in words:
            self.lemmas.add(word.lemma, entry, each)
            self.stems.add(word.stem, entry, each)
        if len(words) > 1:
            for phrase in phrases_of(words):
                self.phrases.add(phrase, entry, strength)


def phrases_of(words: Sequence[Word]) -> Iterator[str]:
    """Each pair of neighbours, whichever comes first: "long neck" is also "its neck is long"."""
    return (f"{a.stem} {b.stem}" if a.stem < b.stem else f"{b.stem} {a.stem}" for a, b in pairwise(words))


def _key(words: Sequence[Word]) -> str:
    return " ".join([word.lemma for word in words])


def _likeness(ties: Ties, size: int) -> NDArray[np.uint8]:
    """The cosine between each two entries' stems, a byte each. An entry is not its own neighbour."""
    counts = np.diff(ties.starts)
    values = np.sqrt(ties.strengths) * np.log(size / counts)[ties.terms]
    values /= np.sqrt(np.bincount(ties.entries, values**2, size))[ties.entries]
    useful = np.flatnonzero((counts[ties.terms] > 1) & (counts[ties.terms] <= _TOO_COMMON))
    useful = useful[np.argsort(ties.entries[useful], kind="stable")]
    likeness = np.zeros((size, size), np.uint8)
    for entry, own in enumerate(np.split(useful, np.searchsorted(ties.entries[useful], np.arange(1, size)))):
        first, count = ties.starts[ties.terms[own]], counts[ties.terms[own]]
        cells = np.repeat(first - (np.cumsum(count) - count), count) + np.arange(count.sum())
        cosines = np.bincount(ties.entries[cells], values[cells] * np.repeat(values[own], count), size)
        cosines[entry] = 0
        likeness[entry] = np.minimum(cosines * 512, 255)
    return likeness

"""The lexicon made ready for search: which entries each word is linked to, and which entries are alike."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from pistas.bots.knowledge.lexicon import Entry, read_entries
from pistas.bots.knowledge.postings import Postings, Scores, Source
from pistas.bots.knowledge.vocabulary import Vocabulary, Word
from pistas.language import same_guess

# How strongly a word is linked to an entry, whose first association counts 1 and whose eleventh counts a half.
_HALF_AT = 10
_DESCRIPTION, _NAME, _REVERSE = 0.4, 0.4, 0.35
_AMONG_OTHERS = 0.7
_EVERYDAY_ASSOCIATIONS = 30
_USUAL_ZIPF, _HIGHEST_ZIPF = 3.5, 5.7
# A word linked to more entries than this says little about which are alike, and is slow to compare by.
_TOO_COMMON = 250


class Index:
    def __init__(self, lang: str, entries: Sequence[Entry]) -> None:
        self.lang, self.vocabulary = lang, Vocabulary(lang)
        self.answers = [entry.answer for entry in entries]
        self.lemmas, self.stems, self.pairs, self.phrases = Postings(), Postings(), Postings(), Postings()
        names = [self.vocabulary.learn(answer) for answer in self.answers]
        self.name_stems = [frozenset(word.stem for word in name) for name in names]
        self.by_name: dict[str, list[int]] = {}
        self.by_name_stem: dict[str, list[int]] = {}
        for at, name in enumerate(names):
            self.by_name.setdefault(_key(name), []).append(at)
            self._link(name, at, _NAME, Source.NAME)
            for word in name:
                self.by_name_stem.setdefault(word.stem, []).append(at)

        size = len(entries)
        mentions = np.zeros(size)
        for at, entry in enumerate(entries):
            self._link(self.vocabulary.learn(entry.description), at, _DESCRIPTION, Source.DESCRIPTION)
            for place, association in enumerate(entry.associations):
                words, strength = self.vocabulary.learn(association), 1 / (1 + place / _HALF_AT)
                self._link(words, at, strength, Source.ALONE if len(words) == 1 else Source.IN_PHRASE)
                if len(words) > 1:
                    self.phrases.add(phrase_of(words), at, strength, Source.IN_PHRASE)
                for other in self.by_name.get(_key(words), ()):
                    self._link(names[at], other, strength * _REVERSE, Source.REVERSE)
                    mentions[other] += 1
        for postings in (self.lemmas, self.stems, self.pairs, self.phrases):
            postings.build(size)

        self.similarity = _similarity(self.stems, size)
        self.mean_similarity: Scores = self.similarity.mean(axis=0, dtype=np.float32) + 1e-3
        self.chance_hits = self._chance_hits()
        frequency = [name[0].zipf if len(name) == 1 else _USUAL_ZIPF for name in names]
        everyday = [len(entry.associations) >= _EVERYDAY_ASSOCIATIONS for entry in entries]
        prior = np.array([np.log1p(mentions), frequency, everyday, np.log(self.mean_similarity)], np.float32)
        self.prior: Scores = prior - prior.mean(axis=1, keepdims=True)
        """A row for each field of `PriorFeatures`."""

    def find(self, answer: str) -> int | None:
        """The entry for an answer, however it is written."""
        alike = [entry for word in self.vocabulary.read(answer) for entry in self.by_name_stem.get(word.stem, ())]
        alike.sort(key=lambda entry: self.answers[entry] != answer)
        return next((entry for entry in alike if same_guess(self.answers[entry], answer, lang=self.lang)), None)

    def _link(self, words: Sequence[Word], entry: int, strength: float, source: Source) -> None:
        each = strength if source == Source.DESCRIPTION else strength * max(len(words), 1) ** -_AMONG_OTHERS
        for word in words:
            self.lemmas.add(word.lemma, entry, each, source)
            self.stems.add(word.stem, entry, each, source)
        if len(words) > 1:
            for pair in pairs_of(words):
                self.pairs.add(pair, entry, strength, source)

    def _chance_hits(self) -> Scores:
        """How often each entry is hit by a word said for no reason, as a logarithm."""
        stems = self.stems
        zipf = np.minimum([self.vocabulary.zipf_of(stem) for stem in stems.ids], _HIGHEST_ZIPF)
        hits = np.bincount(stems.entries, (10**zipf / np.sqrt(np.diff(stems.starts)))[stems.terms()])
        return np.asarray(np.log(hits / hits.mean()), np.float32)


_loaded: dict[str, Index] = {}
_loading = Lock()


def index_of(lang: str) -> Index:
    """Built once, when it is first needed. That takes a few seconds, so a server does it in a thread."""
    if lang not in _loaded:
        with _loading:
            if lang not in _loaded:
                _loaded[lang] = Index(lang, read_entries(lang))
    return _loaded[lang]


def pairs_of(words: Sequence[Word]) -> Iterator[str]:
    """Each two neighbours, whichever comes first: "long neck" is also "its neck is long"."""
    return (f"{a.stem} {b.stem}" if a.stem < b.stem else f"{b.stem} {a.stem}" for a, b in pairwise(words))


def phrase_of(words: Sequence[Word]) -> str:
    return " ".join(sorted([word.stem for word in words]))


def _key(words: Sequence[Word]) -> str:
    return " ".join([word.lemma for word in words])


def _similarity(postings: Postings, size: int) -> NDArray[np.uint8]:
    """The cosine between each two entries' stems, a byte each. An entry is not its own neighbour."""
    counts, terms = np.diff(postings.starts), postings.terms()
    values = np.sqrt(postings.strengths) * np.log(size / counts)[terms]
    values /= np.sqrt(np.bincount(postings.entries, values**2, size))[postings.entries]
    useful = np.flatnonzero((counts[terms] > 1) & (counts[terms] <= _TOO_COMMON))
    useful = useful[np.argsort(postings.entries[useful], kind="stable")]
    similarity = np.zeros((size, size), np.uint8)
    for entry, own in enumerate(np.split(useful, np.searchsorted(postings.entries[useful], np.arange(1, size)))):
        first, count = postings.starts[terms[own]], counts[terms[own]]
        cells = np.repeat(first - (np.cumsum(count) - count), count) + np.arange(count.sum())
        cosines = np.bincount(postings.entries[cells], values[cells] * np.repeat(values[own], count), size)
        cosines[entry] = 0
        similarity[entry] = np.minimum(cosines * 768, 255)
    return similarity

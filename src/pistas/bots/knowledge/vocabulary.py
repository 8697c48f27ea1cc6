"""From words as they are typed to the lemmas and stems that the lexicon is searched by."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from sys import intern
from threading import Lock
from typing import NamedTuple

import numpy as np
import snowballstemmer  # type: ignore[import-untyped]
from rapidfuzz import process
from rapidfuzz.distance import OSA

from pistas.bots.knowledge.language_data import language_data
from pistas.bots.knowledge.postings import Rows, Scores
from pistas.language.grammar import grammar_of
from pistas.language.lexicon import lexicon_of
from pistas.language.text import bare, words_of

# Frequencies are Zipf values: 3 is once in a million words, and each step is ten times more.
GRAMMAR_WORD = 6.3
_REAL_WORD = 2.6
_SHORTEST_PART = 4
_LONGEST_WORD = 30
_MOST_WORDS = 32
# Texts are cut into words in batches, which is several times quicker. This word stands between them.
_TEXTS_AT_ONCE, _BREAK = 200, "qqbreakqq"
# How far to trust a word that had to be mended or cut.
_MENDED, _CUT = 0.85, 0.5


class Word(NamedTuple):
    lemma: str
    stem: str
    zipf: float
    trust: float = 1.0


class Vocabulary:
    """Learns the lexicon's words while it is indexed, and then finds the nearest of them to any other."""

    def __init__(self, lang: str) -> None:
        self._dictionary, self._grammar = lexicon_of(lang), grammar_of(lang, False)
        self._stemmer, self._stemming = snowballstemmer.stemmer(language_data(lang).stemmer), Lock()
        self.words: list[Word] = []
        """One for each spelling in the lexicon."""
        self.lemmas: dict[str, int] = {}
        self.stems: dict[str, int] = {}
        self.stem_zipf: Scores = np.zeros(0, np.float32)
        """The frequency of each stem, in all the forms that the lexicon has."""
        self._written: dict[str, Word] = {}
        self._typed: dict[str, Word] = {}
        self._by_length: dict[int, list[str]] = {}

    def learn(self, texts: Sequence[str]) -> tuple[Rows, Rows]:
        """Of each word of texts that are spelled properly: its place in `words`, and which text it is in."""
        places = defaultdict(count().__next__, {_BREAK: -1})
        read = array("i")
        for at in range(0, len(texts), _TEXTS_AT_ONCE):
            joined = f" {_BREAK} ".join((*texts[at : at + _TEXTS_AT_ONCE], ""))
            read.extend(map(places.__getitem__, words_of(joined, accents=True)))
        self.words = [self._learn(spelling) for spelling in places if spelling != _BREAK]
        uses = np.bincount([self.stems[word.stem] for word in self.words], [10**word.zipf for word in self.words])
        self.stem_zipf = np.log10(uses, dtype=np.float32)
        breaks = (tokens := np.asarray(read)) < 0
        return tokens[~breaks], np.cumsum(breaks, dtype=np.int32)[~breaks]

    def read(self, text: str) -> list[Word]:
        """The content words of a text typed in a hurry."""
        return content_words(self.read_all(text))

    def read_all(self, text: str) -> list[Word]:
        spellings = words_of(text, accents=True)[:_MOST_WORDS]
        return [word for spelling in spellings for word in self._read(spelling[:_LONGEST_WORD])]

    def read_known(self, text: str) -> list[Word]:
        """Only the content words that the lexicon spells the same way, which is quick."""
        return content_words([self._typed[key] for key in words_of(text)[:_MOST_WORDS] if key in self._typed])

    def _learn(self, spelling: str) -> Word:
        spelling, key = intern(spelling), intern(bare(spelling))
        lemma, stem, zipf, _ = self._analyse(spelling)
        word = self._written[spelling] = Word(intern(lemma), intern(stem), zipf)
        if key not in self._typed:
            self._by_length.setdefault(len(key), []).append(key)
        if key not in self._typed or key == spelling:
            self._typed[key] = word
        self.lemmas.setdefault(word.lemma, len(self.lemmas))
        self.stems.setdefault(word.stem, len(self.stems))
        return word

    def _analyse(self, spelling: str) -> Word:
        key = bare(spelling)
        zipf = next((zipf for known, zipf in self._dictionary.spellings(key) if known == spelling), 0.0)
        spelling = self._grammar.regional.get(key, spelling)
        lemma = (self._dictionary.lemma(spelling) or spelling).lower()
        with self._stemming:
            return Word(bare(lemma), bare(self._stemmer.stemWord(lemma)), zipf)

    def _read(self, spelling: str) -> Iterable[Word]:
        key = bare(spelling)
        if known := self._written.get(spelling) or self._typed.get(key):
            return (known,)
        readings = [self._analyse(usual) for usual, _ in self._dictionary.spellings(key)] or [self._analyse(spelling)]
        for reading in readings:
            if reading.stem in self.stems:
                return (reading,)
        if not key.isalpha():
            return readings[:1]
        mended = self._mend(key) if readings[0].zipf < _REAL_WORD else ()
        return mended or self._split(key) or self._shorten(readings[0]) or readings[:1]

    def _mend(self, key: str) -> tuple[Word, ...]:
        """The likeliest word within a slip or two of the thumb. One that sounds the same comes first."""
        if len(key) < _SHORTEST_PART:
            return ()
        slips = 1 if len(key) < 7 else 2
        near = [
            (found, distance)
            for length in range(len(key) - slips, len(key) + slips + 1)
            for found, distance, _ in process.extract(
                key, self._by_length.get(length, ()), scorer=OSA.distance, score_cutoff=slips
            )
        ]
        if not near:
            return ()
        sound = self._grammar.sound
        said = sound(key)
        best, distance = min(near, key=lambda hit: (sound(hit[0]) != said, hit[1], -self._typed[hit[0]].zipf))
        return (self._typed[best]._replace(trust=_MENDED**distance),)

    def _split(self, key: str) -> tuple[Word, ...]:
        """A compound, or two words with the space left out."""
        for at in range(len(key) - 3, 2, -1):
            parts = [self._typed.get(key[:at]), self._typed.get(key[at:])]
            words = tuple(part._replace(trust=_CUT) for part in parts if part and part.zipf > _REAL_WORD + 1)
            if len(words) == len(parts):
                return words
        return ()

    def _shorten(self, word: Word) -> tuple[Word, ...]:
        """Drops an ending that the stemmer leaves, such as a diminutive."""
        for length in range(len(word.stem) - 1, max(_SHORTEST_PART, len(word.stem) - 4) - 1, -1):
            if word.stem[:length] in self.stems:
                return (word._replace(stem=word.stem[:length], trust=_CUT),)
        return ()


def content_words(words: list[Word]) -> list[Word]:
    return [word for word in words if word.zipf < GRAMMAR_WORD] or words

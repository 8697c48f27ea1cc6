"""Matches one clue against the lexicon, and gives its features for each entry."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from pistas.bots.knowledge.features import ClueFeatures
from pistas.bots.knowledge.index import Index, pairs_of, phrase_of
from pistas.bots.knowledge.postings import Rows, Scores
from pistas.bots.knowledge.vocabulary import Word
from pistas.language import holds_answer

Recall = Callable[[Rows, float], NDArray[np.bool_]]
"""Which of a term's links a guesser knows. It gets their entries, and a number from 0 to 1 that stands for the term."""

_AT = ClueFeatures(*range(len(ClueFeatures._fields)))._asdict()
_LONGEST_CLUE = 400
_SPREAD_FROM = 24
_LONGEST_PHRASE, _PHRASE_WITHIN = 4, 5
# A word of Zipf frequency 4 is taken to have this many links outside the lexicon, and a commoner one more.
_UNWRITTEN_LINKS, _GROWTH = 3, 0.6
_IDF_SCALE = 0.3


class Match(NamedTuple):
    """The entries that a word or a phrase is linked to, with their features from row `first` on."""

    term_hash: float
    entries: Rows
    first: int
    features: Scores


class ClueMatches(NamedTuple):
    matches: list[Match]
    similar: Scores
    names_similar: Scores
    words: int
    spelled: list[int]
    """The entries that the clue spells out. No legal clue spells the secret."""


@lru_cache(maxsize=128)
def match_clue(index: Index, clue: str) -> ClueMatches:
    """Cached because every bot at a table reads the same clues, and again at each step."""
    clue, matches = clue[:_LONGEST_CLUE], []
    said = index.vocabulary.read(clue)
    words = [word for word in dict.fromkeys(said) if word.stem in index.stems.ids]
    similar, names_similar = np.zeros((2, len(index.answers)), np.float32)
    for word in words:
        match, spread = _word_match(index, word)
        matches.append(match)
        similar += spread
        for entry in index.by_name.get(word.lemma, ()):
            names_similar += _spread(index, np.array([entry]), np.ones(1, np.float32))
    for pair in dict.fromkeys(pairs_of(said)):
        if len(entries := index.pairs.entries[index.pairs.span(pair)]):
            rarity = np.full((1, len(entries)), np.log1p(100 / (len(entries) + 1)) / 3, np.float32)
            matches.append(Match(_hash(pair), entries, _AT["pair"], rarity))
    for phrase in _phrases(words):
        if phrase in index.phrases.ids:
            entries = index.phrases.entries[index.phrases.span(phrase)]
            matches.append(Match(_hash(phrase), entries, _AT["phrase"], np.ones((1, len(entries)), np.float32)))
    return ClueMatches(matches, similar, names_similar, len(words), _spelled(index, clue, said))


def features_of(index: Index, matched: ClueMatches, recall: Recall | None) -> Scores:
    """A row for each field of `ClueFeatures`, and a column for each entry."""
    features = np.zeros((len(_AT), len(index.answers)), np.float32)
    best = features[_AT["best_idf"]]
    for term_hash, entries, first, values in matched.matches:
        if recall:
            values = values * recall(entries, term_hash)
        features[first : first + len(values), entries] += values
        if first == _AT["idf"]:
            best[entries] = np.maximum(best[entries], values[0])
    covered, words = features[_AT["covered"]], max(matched.words, 1)
    covered[:] = best > 0
    features[_AT["similar"]], features[_AT["names_similar"]] = matched.similar, matched.names_similar
    features[_AT["mean_idf"]], features[_AT["mean_similar"]] = features[_AT["idf"]] / words, matched.similar / words
    features[_AT["similar_and_linked"]] = matched.similar * covered / words
    features[_AT["chance_hits"]] = index.chance_hits * matched.words**0.5
    return features


def _word_match(index: Index, word: Word) -> tuple[Match, Scores]:
    """A word's weight is shared among its links, so a rare one counts for more."""
    span, zipf = index.stems.span(word.stem), max(index.vocabulary.zipf_of(word.stem), 3)
    entries, strengths = index.stems.entries[span], index.stems.strengths[span]
    shares = strengths / (float(strengths.sum()) + _UNWRITTEN_LINKS * 10 ** (_GROWTH * (zipf - 4)))
    same_lemma = np.zeros(len(index.answers), bool)
    same_lemma[index.lemmas.entries[index.lemmas.span(word.lemma)]] = True

    features = np.empty((_AT["pair"], len(entries)), np.float32)
    features[_AT["idf"]] = np.log1p(shares * (_IDF_SCALE * len(index.answers)))
    features[_AT["linked"]], features[_AT["common"]], features[_AT["strength"]] = 1, zipf - 4.5, strengths
    features[_AT["same_lemma"]], features[_AT["alone"] :] = same_lemma[entries], index.stems.sources[span].T
    strongest = np.argsort(-shares, kind="stable")[:_SPREAD_FROM]
    spread = _spread(index, entries[strongest], shares[strongest])
    return Match(_hash(word.stem), entries, _AT["idf"], features * word.trust), spread * word.trust


def _spread(index: Index, entries: Rows, shares: Scores) -> Scores:
    """Passes these entries' shares on to those that resemble them more than they resemble most."""
    similar = shares @ index.similarity[entries].astype(np.float32) / index.mean_similarity
    spread: Scores = np.log1p(similar * (float(shares.sum()) / (float(similar.mean()) or 1)))
    return spread


def _phrases(words: list[Word]) -> list[str]:
    """Each few words that stand close together, in any order."""
    groups = (
        (word, *others)
        for at, word in enumerate(words)
        for count in range(1, _LONGEST_PHRASE)
        for others in combinations(words[at + 1 : at + _PHRASE_WITHIN], count)
    )
    return list(dict.fromkeys(map(phrase_of, groups)))


def _spelled(index: Index, clue: str, words: list[Word]) -> list[int]:
    stems = {word.stem for word in words}
    named = {entry for stem in stems for entry in index.by_name_stem.get(stem, ())}
    suspects = [entry for entry in named if index.name_stems[entry] <= stems]
    return [entry for entry in suspects if holds_answer(clue, index.answers[entry], lang=index.lang)]


def _hash(term: str) -> float:
    return crc32(term.encode()) / 2**32

"""What one clue says for each entry of the lexicon."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from pistas.bots.index import Index, pairs_of, saying_of
from pistas.bots.signs import Signs
from pistas.bots.ties import Rows, Scores
from pistas.bots.vocabulary import Word
from pistas.language import holds_answer

Memory = Callable[[Rows, float], NDArray[np.bool_]]
"""Which of a term's ties a mind knows. It gets their entries, and a number from 0 to 1 that stands for the term."""

_AT = Signs(*range(len(Signs._fields)))._asdict()
_LONGEST_CLUE = 400
_SPREAD_FROM = 24
_LONGEST_SAYING, _SAYING_WITHIN = 4, 5
# A word of Zipf frequency 4 is taken to have this many ties outside the lexicon, and a commoner one more.
_UNWRITTEN_TIES, _GROWTH = 3, 0.6
_PULL = 0.3


class Echo(NamedTuple):
    """The entries that a word or a phrase brings to mind, with their signs from row `first` on."""

    mark: float
    entries: Rows
    first: int
    signs: Scores


class Evidence(NamedTuple):
    echoes: list[Echo]
    near: Scores
    kin: Scores
    words: int
    spelled: list[int]
    """The entries that the clue spells out. No legal clue spells the secret."""


@lru_cache(maxsize=128)
def weigh(index: Index, clue: str) -> Evidence:
    """Cached because every bot at a table reads the same clues, and again at each step."""
    clue, echoes = clue[:_LONGEST_CLUE], []
    said = index.vocabulary.read(clue)
    words = [word for word in dict.fromkeys(said) if word.stem in index.stems.ids]
    near, kin = np.zeros((2, len(index.answers)), np.float32)
    for word in words:
        echo, spread = _word_echo(index, word)
        echoes.append(echo)
        near += spread
        for entry in index.by_name.get(word.lemma, ()):
            kin += _spread(index, np.array([entry]), np.ones(1, np.float32))
    for pair in dict.fromkeys(pairs_of(said)):
        if len(entries := index.pairs.entries[index.pairs.span(pair)]):
            rarity = np.full((1, len(entries)), np.log1p(100 / (len(entries) + 1)) / 3, np.float32)
            echoes.append(Echo(_mark(pair), entries, _AT["pair"], rarity))
    for saying in _sayings(words):
        if saying in index.sayings.ids:
            entries = index.sayings.entries[index.sayings.span(saying)]
            echoes.append(Echo(_mark(saying), entries, _AT["saying"], np.ones((1, len(entries)), np.float32)))
    return Evidence(echoes, near, kin, len(words), _spelled(index, clue, said))


def signs_of(index: Index, evidence: Evidence, memory: Memory | None) -> Scores:
    """A row for each field of `Signs`, and a column for each entry."""
    signs = np.zeros((len(_AT), len(index.answers)), np.float32)
    best = signs[_AT["best_pull"]]
    for mark, entries, first, values in evidence.echoes:
        if memory:
            values = values * memory(entries, mark)
        signs[first : first + len(values), entries] += values
        if first == _AT["pull"]:
            best[entries] = np.maximum(best[entries], values[0])
    covered, words = signs[_AT["covered"]], max(evidence.words, 1)
    covered[:] = best > 0
    signs[_AT["near"]], signs[_AT["kin"]] = evidence.near, evidence.kin
    signs[_AT["mean_pull"]], signs[_AT["mean_near"]] = signs[_AT["pull"]] / words, evidence.near / words
    signs[_AT["near_and_tied"]] = evidence.near * covered / words
    signs[_AT["exposure"]] = index.exposure * evidence.words**0.5
    return signs


def _word_echo(index: Index, word: Word) -> tuple[Echo, Scores]:
    """A word's pull is shared among its ties, so a rare one counts for more."""
    span, zipf = index.stems.span(word.stem), max(index.vocabulary.zipf_of(word.stem), 3)
    entries, strengths = index.stems.entries[span], index.stems.strengths[span]
    shares = strengths / (float(strengths.sum()) + _UNWRITTEN_TIES * 10 ** (_GROWTH * (zipf - 4)))
    same_lemma = np.zeros(len(index.answers), bool)
    same_lemma[index.lemmas.entries[index.lemmas.span(word.lemma)]] = True

    signs = np.empty((_AT["pair"], len(entries)), np.float32)
    signs[_AT["pull"]] = np.log1p(shares * (_PULL * len(index.answers)))
    signs[_AT["tied"]], signs[_AT["common"]], signs[_AT["strength"]] = 1, zipf - 4.5, strengths
    signs[_AT["same_lemma"]], signs[_AT["alone"] :] = same_lemma[entries], index.stems.ways[span].T
    strongest = np.argsort(-shares, kind="stable")[:_SPREAD_FROM]
    spread = _spread(index, entries[strongest], shares[strongest])
    return Echo(_mark(word.stem), entries, _AT["pull"], signs * word.trust), spread * word.trust


def _spread(index: Index, entries: Rows, shares: Scores) -> Scores:
    """Passes these entries' shares on to those that resemble them more than they resemble most."""
    near = shares @ index.likeness[entries].astype(np.float32) / index.usual_likeness
    spread: Scores = np.log1p(near * (float(shares.sum()) / (float(near.mean()) or 1)))
    return spread


def _sayings(words: list[Word]) -> list[str]:
    """Each few words that stand close together, in any order."""
    groups = (
        (word, *others)
        for at, word in enumerate(words)
        for count in range(1, _LONGEST_SAYING)
        for others in combinations(words[at + 1 : at + _SAYING_WITHIN], count)
    )
    return list(dict.fromkeys(map(saying_of, groups)))


def _spelled(index: Index, clue: str, words: list[Word]) -> list[int]:
    stems = {word.stem for word in words}
    named = {entry for stem in stems for entry in index.by_name_stem.get(stem, ())}
    suspects = [entry for entry in named if index.name_stems[entry] <= stems]
    return [entry for entry in suspects if holds_answer(clue, index.answers[entry], lang=index.lang)]


def _mark(term: str) -> float:
    return crc32(term.encode()) / 2**32

"""What one clue says for each entry of the lexicon."""

from typing import NamedTuple
from zlib import crc32

import numpy as np

from pistas.bots.index import Index, Rows, Scores, phrases_of
from pistas.bots.vocabulary import Word
from pistas.language import holds_answer

_SPREAD_FROM = 12
_LONGEST_CLUE = 400


class Echo(NamedTuple):
    """What a word or a phrase brings to mind, as odds against a chance remark."""

    weight: float
    mark: float
    """A number from 0 to 1 that stands for the word, so that a mind always forgets the same ties."""
    entries: Rows
    direct: Scores
    """For those `entries` only."""
    indirect: Scores | None


class Evidence(NamedTuple):
    echoes: list[Echo]
    spelled: list[int]
    """The entries that the clue spells out. No legal clue spells the secret."""


def weigh(index: Index, clue: str) -> Evidence:
    clue, weights = clue[:_LONGEST_CLUE], index.weights
    words = index.vocabulary.read(clue)
    if not words:
        return Evidence([], [])
    share = len(words) ** -weights.wordy
    echoes = [echo for word in dict.fromkeys(words) if (echo := _word_echo(index, word, share))]
    for phrase in dict.fromkeys(phrases_of(words)):
        entries, strengths = index.phrases.of(phrase)
        if len(entries):
            odds = strengths * (weights.direct * len(index.answers) / (float(strengths.sum()) + weights.chance))
            echoes.append(Echo(weights.phrase * share, _mark(phrase), entries, odds, None))
    return Evidence(echoes, _spelled(index, clue, words))


def _word_echo(index: Index, word: Word, share: float) -> Echo | None:
    """A word's pull is shared among its ties, so a rare one counts for more, as with inverse document frequency."""
    weights, size = index.weights, len(index.answers)
    pull = np.zeros(size, np.float32)
    entries, strengths = index.stems.of(word.stem)
    if not len(entries):
        return None
    pull[entries] = strengths * weights.same_stem
    same_lemma, strengths = index.lemmas.of(word.lemma)
    pull[same_lemma] += strengths
    ties = pull[entries]
    ties /= float(ties.sum()) + weights.chance * 10 ** (weights.chance_growth * (max(word.zipf, 3) - 4))

    strongest = np.argpartition(ties, -_SPREAD_FROM)[-_SPREAD_FROM:] if len(ties) > _SPREAD_FROM else slice(None)
    near = ties[strongest] @ index.likeness[entries[strongest]].astype(np.float32)
    near *= weights.neighbours * size * float(ties.sum()) / (float(near.sum()) or 1)
    return Echo(share * word.trust, _mark(word.stem), entries, ties * (weights.direct * size), near)


def _spelled(index: Index, clue: str, words: list[Word]) -> list[int]:
    stems = {word.stem for word in words}
    suspects = {entry for stem in stems for entry in index.named.get(stem, ()) if index.name_stems[entry] <= stems}
    return [entry for entry in suspects if holds_answer(clue, index.answers[entry], lang=index.lang)]


def _mark(term: str) -> float:
    return crc32(term.encode()) / 2**32

"""One guesser: what it remembers of the lexicon, what it makes of the clues, and how sure it is."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from pistas.bots.evidence import Evidence, weigh
from pistas.bots.index import Index, Scores
from pistas.games.game import Strength
from pistas.language import same_guess

RULED_OUT = -1e4
BEST = 5


class Character(NamedTuple):
    recall: float
    """The share of the lexicon's ties that it knows."""
    whim: float
    """How far its own leanings move an entry's score."""
    nerve: float
    """How sure it must be to spend its one guess before the last call."""


CHARACTERS: dict[Strength, Character] = {
    "easy": Character(recall=0.5, whim=1.0, nerve=0.55),
    "normal": Character(recall=0.75, whim=0.6, nerve=0.65),
    "hard": Character(recall=0.97, whim=0.25, nerve=0.7),
}
_NERVE_SPREAD = 0.08


class Hunch(NamedTuple):
    guesses: list[str]
    """The best first."""
    confidence: float
    """The chance that the first is right."""


class Mind:
    """With no seed, it has the whole lexicon and no leanings."""

    def __init__(self, index: Index, strength: Strength = "hard", seed: str | None = None) -> None:
        self.index, character = index, CHARACTERS[strength]
        self.prior, self.nerve, self._recall = index.prior, character.nerve, character.recall
        self._gaps: Scores | None = None
        if seed is not None:
            random, size = np.random.default_rng(Random(seed).getrandbits(64)), len(index.answers)
            self._gaps = random.random(size, np.float32)
            self.prior = index.prior + character.whim * random.standard_normal(size, np.float32)
            self.nerve += random.uniform(-_NERVE_SPREAD, _NERVE_SPREAD)

    def hear(self, evidence: Evidence) -> Scores:
        """One clue's score for each entry. Logarithms add, so an entry that fits every clue beats one strong tie."""
        scores = np.zeros(len(self.prior), np.float32)
        for echo in evidence.echoes:
            direct = echo.direct
            if self._gaps is not None:
                direct = direct * ((self._gaps[echo.entries] + echo.mark) % 1 < self._recall)
            if echo.indirect is None:
                scores[echo.entries] += echo.weight * np.log1p(direct)
            else:
                odds = echo.indirect.copy()
                odds[echo.entries] += direct
                scores += echo.weight * np.log1p(odds)
        scores[evidence.spelled] = RULED_OUT
        return scores

    def think(self, clues: Sequence[str], wrong: Sequence[str] = ()) -> Hunch:
        """`wrong` are answers already tried."""
        answers, lang = self.index.answers, self.index.lang
        heard = [self.hear(weigh(self.index, clue)) for clue in dict.fromkeys(clues) if clue]
        scores = sum(heard, self.prior.copy())
        ranked = []
        for entry in np.argsort(-scores, kind="stable"):
            if any(same_guess(old, answers[entry], lang=lang) for old in wrong):
                scores[entry] = RULED_OUT
                continue
            ranked.append(answers[entry])
            if len(ranked) == BEST:
                break
        return Hunch(ranked, float(confidence(scores, len(heard))))


def confidence(scores: Scores, clues: int | Scores) -> Scores:
    """The chance that the best entry is the secret, for each row of scores."""
    odds = np.exp((scores - scores.max(axis=-1, keepdims=True)) * 0.9)
    chance: Scores = 1 / odds.sum(axis=-1)
    return chance

"""One guesser: which links of the lexicon it knows, how it ranks the entries for some clues, and how sure it is."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pistas.bots.characters import CHARACTERS
from pistas.bots.knowledge.features import Weights
from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.matching import ClueMatches, features_of, match_clue
from pistas.bots.knowledge.postings import Rows, Scores
from pistas.bots.knowledge.weights import OBLIQUE, PLAIN
from pistas.games.game import Strength
from pistas.language import same_guess

RULED_OUT = -1e4
BEST = 5
_CONTENDERS = 8
# A card with no more clues than this has no room for oblique ones, so it is read as a plain list.
_SHORT_CARD = 5
_EARLY_CLUES, _GIVEN_AWAY = 5, 0.8
# A card runs from oblique to plain. Each of its clues is scored by so much of the one set of weights
# and so much of the other.
ALONG_A_CARD = (*[(0.8, 0.0)] * 3, (0.6, 0.0), (1.0, 0.2), *[(0.3, 0.9)] * 4, (0.0, 1.6))
_THRESHOLD_SPREAD = 0.08


class Ranking(NamedTuple):
    guesses: list[str]
    """The best first."""
    confidence: float
    """The chance that the first is right."""


class Guesser:
    """With no seed, it has the whole lexicon and no noise."""

    def __init__(self, index: Index, strength: Strength = "hard", seed: str | None = None) -> None:
        self.index, character, size = index, CHARACTERS[strength], len(index.answers)
        self.threshold, self._recall = character.threshold, 1.0
        self._gaps, self._noise = np.zeros((2, size), np.float32)
        if seed is not None:
            random = np.random.default_rng(Random(seed).getrandbits(64))
            self._gaps, self._recall = random.random(size, np.float32), character.recall
            self._noise = character.noise * random.standard_normal(size, np.float32)
            self.threshold += random.uniform(-_THRESHOLD_SPREAD, _THRESHOLD_SPREAD)

    def prior(self, weights: Weights = PLAIN) -> Scores:
        prior: Scores = np.array(weights.prior, np.float32) @ self.index.prior + self._noise
        return prior

    def clue_features(self, matched: ClueMatches) -> Scores:
        return features_of(self.index, matched, self._recalls if self._recall < 1 else None)

    def clue_scores(self, matched: ClueMatches, oblique: float = 0, plain: float = 1) -> Scores:
        """One clue's score for each entry. Scores add, so an entry that fits every clue beats one strong link."""
        weights = oblique * np.array(OBLIQUE.clue, np.float32) + plain * np.array(PLAIN.clue, np.float32)
        scores: Scores = weights @ self.clue_features(matched)
        scores[matched.spelled] = RULED_OUT
        return scores

    def score(self, clues: Sequence[str], card_size: int = 0) -> Scores:
        graded = card_size > _SHORT_CARD
        scores, seen = self.prior(OBLIQUE if graded else PLAIN), {""}
        for number, clue in enumerate(clues, start=1):
            if clue not in seen:
                seen.add(clue)
                mix = ALONG_A_CARD[ceil(len(ALONG_A_CARD) * min(number / card_size, 1)) - 1] if graded else (0, 1)
                scores += self.clue_scores(match_clue(self.index, clue), *mix)
        return scores

    def rank(self, clues: Sequence[str], tried: Sequence[str] = (), *, card_size: int = 0, best: int = BEST) -> Ranking:
        """The `best` guesses that have not been `tried`. With `card_size`, the clues are the first of such a card."""
        if card_size > _SHORT_CARD and len(clues) <= _EARLY_CLUES:
            # A deck of the players' own may give itself away at once.
            ranking = self._rank(clues, tried, 0, best)
            if ranking.confidence >= _GIVEN_AWAY:
                return ranking
        return self._rank(clues, tried, card_size, best)

    def _rank(self, clues: Sequence[str], tried: Sequence[str], card_size: int, best: int) -> Ranking:
        answers, scores, ranked = self.index.answers, self.score(clues, card_size), []
        for entry in np.argsort(-scores):
            if any(same_guess(old, answers[entry], lang=self.index.lang) for old in tried):
                scores[entry] = RULED_OUT
                continue
            ranked.append(answers[entry])
            if len(ranked) == best:
                break
        count = len(set(clues) - {""})
        if card_size > _SHORT_CARD:
            # The weights were fitted to full cards, so a clue counts by how far along its card it stands.
            return Ranking(ranked, float(confidence(scores, count * max(len(ALONG_A_CARD) / card_size, 1), OBLIQUE)))
        return Ranking(ranked, float(confidence(scores, count)))

    def _recalls(self, entries: Rows, term_hash: float) -> NDArray[np.bool_]:
        return (self._gaps[entries] + term_hash) % 1 < self._recall


def confidence(scores: Scores, clues: float | Scores, weights: Weights = PLAIN) -> Scores:
    """The chance that the best entry is the secret, for each row of scores."""
    log_odds = confidence_features(scores, clues) @ np.array(weights.confidence, np.float32)
    chance: Scores = (1 + np.tanh(log_odds / 2)) / 2
    return chance


def confidence_features(scores: Scores, clues: float | Scores) -> Scores:
    """A column for each field of `ConfidenceFeatures`.

    A lead alone misleads: a secret that is not in the lexicon leaves some entry ahead, but fitting few of the clues.
    """
    top = np.sort(np.partition(scores, -_CONTENDERS)[..., -_CONTENDERS:])
    best, second = top[..., -1], top[..., -2]
    lead = best - second - np.log(np.exp(top[..., :-1] - second[..., None]).sum(axis=-1))
    return np.stack(np.broadcast_arrays(lead, best, clues, 1), axis=-1, dtype=np.float32)

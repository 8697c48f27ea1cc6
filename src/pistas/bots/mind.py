"""One guesser: what it remembers of the lexicon, what it makes of the clues, and how sure it is."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pistas.bots.evidence import Evidence, signs_of, weigh
from pistas.bots.index import Index
from pistas.bots.signs import Style
from pistas.bots.ties import Rows, Scores
from pistas.bots.weights import OBLIQUE, PLAIN
from pistas.games.game import Strength
from pistas.language import same_guess

RULED_OUT = -1e4
BEST = 5
_CONTENDERS = 8
_EARLY_CLUES, _GIVEN_AWAY = 5, 0.8
# A card runs from oblique to plain. Each of its clues is read so much in the one style and so much in the other.
ALONG_A_CARD = (*[(0.8, 0.0)] * 3, (0.6, 0.0), (1.0, 0.2), *[(0.3, 0.9)] * 4, (0.0, 1.6))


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
        self.index, character, size = index, CHARACTERS[strength], len(index.answers)
        self.nerve, self._recall = character.nerve, 1.0
        self._gaps, self._leanings = np.zeros((2, size), np.float32)
        if seed is not None:
            random = np.random.default_rng(Random(seed).getrandbits(64))
            self._gaps, self._recall = random.random(size, np.float32), character.recall
            self._leanings = character.whim * random.standard_normal(size, np.float32)
            self.nerve += random.uniform(-_NERVE_SPREAD, _NERVE_SPREAD)

    def prior(self, style: Style = PLAIN) -> Scores:
        prior: Scores = np.array(style.fame, np.float32) @ self.index.fame + self._leanings
        return prior

    def notice(self, evidence: Evidence) -> Scores:
        return signs_of(self.index, evidence, self._remembers if self._recall < 1 else None)

    def hear(self, evidence: Evidence, oblique: float = 0, plain: float = 1) -> Scores:
        """One clue's score for each entry. Scores add, so an entry that fits every clue beats one strong tie."""
        weights = oblique * np.array(OBLIQUE.signs, np.float32) + plain * np.array(PLAIN.signs, np.float32)
        scores: Scores = weights @ self.notice(evidence)
        scores[evidence.spelled] = RULED_OUT
        return scores

    def score(self, clues: Sequence[str], *, card: bool) -> Scores:
        scores, heard = self.prior(OBLIQUE if card else PLAIN), {""}
        for at, clue in enumerate(clues):
            if clue not in heard:
                heard.add(clue)
                styles = ALONG_A_CARD[min(at, len(ALONG_A_CARD) - 1)] if card else (0, 1)
                scores += self.hear(weigh(self.index, clue), *styles)
        return scores

    def think(self, clues: Sequence[str], wrong: Sequence[str] = (), *, card: bool = False) -> Hunch:
        """`wrong` are answers already tried. `card` says that the clues are a card's, in its order."""
        if card and len(clues) <= _EARLY_CLUES:
            # A deck of the players' own may give itself away at once.
            hunch = self._think(clues, wrong, card=False)
            if hunch.confidence >= _GIVEN_AWAY:
                return hunch
        return self._think(clues, wrong, card=card)

    def _think(self, clues: Sequence[str], wrong: Sequence[str], *, card: bool) -> Hunch:
        answers, scores, ranked = self.index.answers, self.score(clues, card=card), []
        for entry in np.argsort(-scores):
            if any(same_guess(old, answers[entry], lang=self.index.lang) for old in wrong):
                scores[entry] = RULED_OUT
                continue
            ranked.append(answers[entry])
            if len(ranked) == BEST:
                break
        return Hunch(ranked, float(confidence(scores, len(set(clues) - {""}), OBLIQUE if card else PLAIN)))

    def _remembers(self, entries: Rows, mark: float) -> NDArray[np.bool_]:
        return (self._gaps[entries] + mark) % 1 < self._recall


def confidence(scores: Scores, clues: int | Scores, style: Style = PLAIN) -> Scores:
    """The chance that the best entry is the secret, for each row of scores."""
    log_odds = signs_of_certainty(scores, clues) @ np.array(style.certainty, np.float32)
    chance: Scores = (1 + np.tanh(log_odds / 2)) / 2
    return chance


def signs_of_certainty(scores: Scores, clues: int | Scores) -> Scores:
    """A column for each field of `Certainty`.

    A lead alone misleads: a secret that is not in the lexicon leaves some entry ahead, but fitting few of the clues.
    """
    top = np.sort(np.partition(scores, -_CONTENDERS)[..., -_CONTENDERS:])
    best, second = top[..., -1], top[..., -2]
    lead = best - second - np.log(np.exp(top[..., :-1] - second[..., None]).sum(axis=-1))
    return np.stack(np.broadcast_arrays(lead, best, clues, 1), axis=-1, dtype=np.float32)

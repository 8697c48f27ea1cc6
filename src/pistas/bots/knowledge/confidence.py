"""From the scores of all the entries to the chance that the best of them is the secret."""

import numpy as np

from pistas.bots.knowledge.postings import Scores
from pistas.bots.knowledge.weights import Weights

_CONTENDERS = 8
# Past this, a greater lead or score makes a guess no safer.
_LONGEST_LEAD = 8


def confidence(scores: Scores, clues: float | Scores, weights: Weights) -> Scores:
    """For each row of scores."""
    log_odds = sum(weights.confidence[name] * value for name, value in confidence_features(scores, clues).items())
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2, np.float32)


def confidence_features(scores: Scores, clues: float | Scores) -> dict[str, Scores]:
    """A lead alone misleads: a secret that is not in the lexicon leaves some entry ahead, but fitting few clues."""
    top = np.sort(np.partition(scores, -_CONTENDERS)[..., -_CONTENDERS:])
    best, second, ones = top[..., -1], top[..., -2], np.ones(top.shape[:-1], np.float32)
    lead = best - second - np.log(np.exp(top[..., :-1] - second[..., None]).sum(axis=-1))
    return {
        "lead": np.minimum(lead, _LONGEST_LEAD),
        "score": np.log(np.maximum(best, 1)),
        "clues": ones * np.log(np.maximum(clues, 1)),
        "constant": ones,
    }

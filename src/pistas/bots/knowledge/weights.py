"""The guesser's linear model: an entry's score is the sum of each feature times its weight.

`weights.json` is written by `python bench/bots_fit.py`.
"""

from pathlib import Path

import msgspec


class Weights(msgspec.Struct, frozen=True):
    clue: dict[str, float]
    """For each of `features.features_of`."""
    prior: dict[str, float]
    """For each of `Index.prior`."""
    confidence: dict[str, float]
    """For each of `confidence.confidence_features`."""


FILE = Path(__file__).with_suffix(".json")
_FITTED = msgspec.json.decode(FILE.read_bytes(), type=dict[str, Weights])
PLAIN = _FITTED["plain"]
"""For clues that people make up."""
OBLIQUE = _FITTED["oblique"]
"""For the first clues of a card, which avoid the obvious words."""

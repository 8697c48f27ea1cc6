"""The things that speak for an entry. A score is the sum of each sign times its weight."""

from typing import NamedTuple


class Signs(NamedTuple):
    """Of one clue. The first ten are summed over its words that are tied to the entry."""

    pull: float
    """The logarithm of the entry's share of the word's ties: inverse document frequency, with position."""
    tied: float
    common: float
    """The word's Zipf frequency."""
    same_lemma: float
    """Not only the same stem."""
    strength: float
    alone: float
    in_phrase: float
    description: float
    name: float
    reverse: float
    pair: float
    """Two words of the clue stand together in the entry."""
    saying: float
    """The clue holds a whole association of several words."""
    near: float
    """Its words are tied to entries that resemble this one."""
    near_and_tied: float
    kin: float
    """A word names an entry that resembles this one."""
    best_pull: float
    mean_pull: float
    mean_near: float
    covered: float
    """Some word of the clue is tied to the entry."""
    exposure: float
    """An entry full of common words is hit by chance, the more so by a long clue."""


class Fame(NamedTuple):
    """Before any clue."""

    mentioned: float
    """By other entries."""
    frequent: float
    everyday: float
    central: float
    """It resembles many entries."""


class Certainty(NamedTuple):
    """Of the best entry, as log-odds that it is the secret."""

    lead: float
    score: float
    clues: float
    constant: float


class Style(NamedTuple):
    signs: Signs
    fame: Fame
    certainty: Certainty

"""The features of the guesser's linear model. An entry's score is the sum of each feature times its weight."""

from typing import NamedTuple


class ClueFeatures(NamedTuple):
    """Of one clue and one entry. The first ten are summed over the clue's words that are linked to the entry."""

    idf: float
    """The logarithm of the entry's share of the word's links: inverse document frequency, with position."""
    linked: float
    common: float
    """The word's Zipf frequency."""
    same_lemma: float
    """Not only the same stem."""
    strength: float
    alone: float
    """This and the next four are the link's `Source`."""
    in_phrase: float
    description: float
    name: float
    reverse: float
    pair: float
    """Two words of the clue stand together in the entry."""
    phrase: float
    """The clue holds a whole association of several words."""
    similar: float
    """Its words are linked to entries that resemble this one."""
    similar_and_linked: float
    names_similar: float
    """A word names an entry that resembles this one."""
    best_idf: float
    mean_idf: float
    mean_similar: float
    covered: float
    """Some word of the clue is linked to the entry."""
    chance_hits: float
    """An entry full of common words is hit by chance, the more so by a long clue."""


class PriorFeatures(NamedTuple):
    """Of an entry, before any clue."""

    mentioned: float
    """By other entries."""
    frequent: float
    everyday: float
    central: float
    """It resembles many entries."""


class ConfidenceFeatures(NamedTuple):
    """Of the best entry, for the log-odds that it is the secret."""

    lead: float
    score: float
    clues: float
    constant: float


class Weights(NamedTuple):
    clue: ClueFeatures
    prior: PriorFeatures
    confidence: ConfidenceFeatures

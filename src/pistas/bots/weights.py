"""What each kind of evidence is worth. Fitted to the practice lists; `docs/bots.md` has the method."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # How strongly a word is tied to an entry. Its first association counts 1.
    half_at: float = 10.0
    """The place in the list at which an association counts half."""
    among_others: float = 0.7
    """A word in an association of n words counts n to the minus this."""
    description: float = 0.4
    own_name: float = 0.4
    reverse: float = 0.35
    """The word is itself an entry, whose associations name this one."""
    same_stem: float = 0.4
    """Beside 1 for the same lemma."""

    # How much a word of a clue says.
    chance: float = 1.0
    """The ties that a word of Zipf frequency 4 is taken to have outside the lexicon."""
    chance_growth: float = 0.6
    direct: float = 0.5
    neighbours: float = 0.6
    """The word is tied to entries that resemble this one."""
    phrase: float = 0.4
    wordy: float = 0.5
    """Each word of a clue of n words counts n to the minus this."""

    # How likely an entry is before any clue.
    mentioned: float = 0.3
    frequent: float = 0.1
    everyday: float = 0.05


WEIGHTS = Weights()

"""How one bot differs from another: which notes it knows, and how sure it must be."""

from random import Random
from typing import NamedTuple

import numpy as np

from pistas.bots.knowledge.fields import FIELDS
from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.postings import Flags, Rows, Scores
from pistas.games.game import Strength
from pistas.table.cast import Character, Temper


class Level(NamedTuple):
    reach: tuple[float, float, float]
    """The depth of the notes that it knows: in a weak field, in any other, and in a strong one."""
    threshold: float
    """How sure it must be to spend a guess that it could keep."""


LEVELS: dict[Strength, Level] = {
    "easy": Level(reach=(0.12, 0.4, 0.9), threshold=0.78),
    "normal": Level(reach=(0.17, 0.62, 1.1), threshold=0.72),
    "hard": Level(reach=(0.35, 0.95, 1.1), threshold=0.68),
}
_NERVE: dict[Temper, float] = {"bold": -0.15, "steady": 0, "careful": 0.12}
# Enough to make two bots choose differently between answers that fit alike.
_LEANING = 0.25


class Traits:
    """With no seed, it knows the whole lexicon and has no leanings."""

    def __init__(self, index: Index, strength: Strength, character: Character | None, seed: str | None) -> None:
        self._index, level = index, LEVELS[strength]
        self.threshold = level.threshold + (_NERVE[character.temper] if character else 0)
        strong, weak = (character.strong, character.weak) if character else ((), ())
        self._liking = np.array([(field in strong) - (field in weak) for field in FIELDS])
        self.knows_all, self._reach = seed is None, np.array(level.reach)
        random = np.random.default_rng(Random(seed or "").getrandbits(64))
        self._luck = random.random()
        self.leanings: Scores = _LEANING * (seed is not None) * random.standard_normal(len(index.answers), np.float32)

    def liking(self, notes: Rows) -> Rows:
        """1 in a strong field and -1 in a weak one. What a note speaks of comes first, and then what its entry is."""
        index = self._index
        both = 2 * self._liking[index.note_field[notes]] + self._liking[index.entry_field[index.notes.entry[notes]]]
        liking: Rows = np.sign(both)
        return liking

    def knows(self, notes: Rows) -> Flags:
        """By the bot's own luck, a note is from half to one and a half times as deep as for others."""
        if self.knows_all:
            return knows_all(notes)
        luck = (self._index.notes.luck[notes] + self._luck) % 1
        return self._index.notes.depth[notes] * (0.5 + luck) < self._reach[self.liking(notes) + 1]


def knows_all(notes: Rows) -> Flags:
    return np.ones(len(notes), bool)

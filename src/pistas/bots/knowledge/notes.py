"""The lexicon as flat arrays. A note is one thing known of an entry, such as its description or one association."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import chain

import numpy as np

from pistas.bots.knowledge.lexicon import Entry
from pistas.bots.knowledge.postings import Rows, Scores
from pistas.bots.knowledge.vocabulary import GRAMMAR_WORD, Vocabulary

# An entry's first association counts 1, and its eleventh a half.
_HALF_AT = 10
# A note's depth is how much one must know to know it. An entry's last associations are as deep as its allusions.
_DEPTH_A_PLACE = 0.05


class Kind(IntEnum):
    NAME = 0
    DESCRIPTION = 1
    ASSOCIATION = 2
    ALLUSION = 3
    GLOSS = 4
    MENTION = 5
    """The name of another entry that has this one as an association."""


_STRENGTH_AND_DEPTH = {
    Kind.NAME: (0.4, 0),
    Kind.DESCRIPTION: (0.4, 0),
    Kind.ASSOCIATION: (1, 0.7),
    Kind.ALLUSION: (0.5, 0.7),
    Kind.GLOSS: (0.3, 0.4),
    Kind.MENTION: (0.25, 0.6),
}


class Notes:
    """An array with a cell for each note, entry by entry, or for each of their words in turn."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        mentions = _mentions(entries)
        groups = [
            ((entry.answer,), (entry.description,), entry.associations, entry.allusions, entry.glosses, mentioners)
            for entry, mentioners in zip(entries, mentions, strict=True)
        ]
        sizes = np.array([[len(texts) for texts in group] for group in groups]).ravel()
        self.texts = list(chain.from_iterable(chain.from_iterable(groups)))
        group = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        self.entry: Rows = group // len(Kind)
        self.kind: Rows = (group % len(Kind)).astype(np.int8)
        place = (np.arange(len(group)) - (np.cumsum(sizes) - sizes)[group]) * (self.kind == Kind.ASSOCIATION)
        strength, depth = np.array([*_STRENGTH_AND_DEPTH.values()], np.float32)[self.kind].T
        self.strength: Scores = (strength / (1 + place / _HALF_AT)).astype(np.float32)
        self.depth: Scores = np.where(self.kind == Kind.ASSOCIATION, np.minimum(place * _DEPTH_A_PLACE, depth), depth)
        self.mentions: Rows = sizes[Kind.MENTION :: len(Kind)]
        self.luck: Scores = np.random.default_rng(0).random(len(group), np.float32)


class Tokens:
    """Each word of each note, in order. They are needed only while the index is built."""

    def __init__(self, notes: Notes, vocabulary: Vocabulary) -> None:
        spellings, self.note = vocabulary.learn(notes.texts)
        words = vocabulary.words
        self.lemma: Rows = np.array([vocabulary.lemmas[word.lemma] for word in words], np.int32)[spellings]
        self.stem: Rows = np.array([vocabulary.stems[word.stem] for word in words], np.int32)[spellings]
        content = np.array([word.zipf < GRAMMAR_WORD for word in words])[spellings]
        self.content = content | (np.bincount(self.note, content, len(notes.texts)) == 0)[self.note]
        """Not a word of grammar, unless its note has no other."""


def _mentions(entries: Sequence[Entry]) -> list[list[str]]:
    mentioners: dict[str, list[str]] = {entry.answer.casefold(): [] for entry in entries}
    for entry in entries:
        for name in mentioners.keys() & map(str.casefold, entry.associations):
            mentioners[name].append(entry.answer)
    return [mentioners[entry.answer.casefold()] for entry in entries]

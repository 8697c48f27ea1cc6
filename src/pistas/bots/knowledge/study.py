"""What a bot gains by studying a deck's answers, as a class has. It never sees the deck's clues."""

from collections.abc import Sequence
from functools import lru_cache
from math import log

import numpy as np

from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.postings import Scores
from pistas.language import fold

_RELATIVES = 4
# In log-odds: how much likelier the secret is to be one of the deck's answers than any other entry at all.
_IN_THE_DECK = 4.0
# How much of its relatives' score an answer with no entry takes.
_SECOND_HAND = 0.7


class Study:
    """Scores are for the lexicon's entries, and then for the deck's answers that have none."""

    def __init__(self, index: Index, deck: Sequence[str]) -> None:
        self.answers, size = list(index.answers), len(index.answers)
        studied, relatives = [], []
        # Sorted, so that the deck's order says nothing.
        for answer in sorted(set(deck)):
            if (entry := _entry_for(index, answer)) is None:
                entry = len(self.answers)
                self.answers.append(answer)
                relatives.append(_relatives(index, answer))
            self.answers[entry] = answer
            studied.append(entry)
        self.bonus: Scores = np.zeros(len(self.answers), np.float32)
        self.bonus[studied] = _IN_THE_DECK + max(log(size / max(len(studied), 1)), 0)
        self._relatives = np.array([[*found, *[size] * (_RELATIVES - len(found))] for found in relatives], np.int32)

    def extend(self, scores: Scores) -> Scores:
        """An answer with no entry is known only by the entries that mention its words."""
        second_hand = np.append(np.maximum(scores, 0), 0)[self._relatives.reshape(-1, _RELATIVES).astype(np.intp)]
        known_by = (second_hand.max(axis=1) + second_hand.mean(axis=1)) / 2
        return np.concatenate([scores, _SECOND_HAND * known_by], dtype=np.float32) + self.bonus


@lru_cache(maxsize=16)
def study_of(index: Index, deck: tuple[str, ...]) -> Study:
    return Study(index, deck)


def _entry_for(index: Index, answer: str) -> int | None:
    if (entry := index.by_letters.get(fold(answer).replace(" ", ""))) is not None:
        return entry
    lemmas = " ".join(word.lemma for word in index.vocabulary.read_known(answer))
    return index.find(answer) if lemmas in index.by_name else None


def _relatives(index: Index, answer: str) -> list[int]:
    stems = np.array([index.vocabulary.stems[word.stem] for word in index.vocabulary.read_known(answer)], np.int32)
    word, notes = index.stems.find(stems)
    entries, hit = np.unique(index.notes.entry[notes], return_inverse=True)
    ties = np.bincount(hit, index.word_strength[notes] * index.rarity[stems][word] ** 2)
    return [int(entry) for entry in entries[np.argsort(-ties, kind="stable")[:_RELATIVES]]]

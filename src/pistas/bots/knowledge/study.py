"""What a bot gains by studying a deck's answers, as a class has. It never sees the deck's clues."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from math import log

import numpy as np

from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.postings import Scores
from pistas.language import fold

_RELATIVES = 4
# In log-odds: how much likelier the secret is to be one of the deck's answers than any other entry at all.
_IN_THE_DECK = 4.0
# How much an answer with no entry takes of the score of an entry that only mentions its words.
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
        self._relatives = np.zeros((len(relatives), _RELATIVES), np.int32)
        self._ties = np.zeros(self._relatives.shape, np.float32)
        for at, ties in enumerate(relatives):
            self._relatives[at, : len(ties)], self._ties[at, : len(ties)] = list(ties), list(ties.values())

    def extend(self, scores: Scores) -> Scores:
        """An answer with no entry is known only by the entries that its words name, or that mention them."""
        second_hand = (scores[self._relatives] * self._ties).max(axis=1, initial=0)
        return np.concatenate([scores, second_hand]) + self.bonus


@lru_cache(maxsize=16)
def study_of(index: Index, deck: tuple[str, ...]) -> Study:
    return Study(index, deck)


def _entry_for(index: Index, answer: str) -> int | None:
    if (entry := index.by_letters.get(fold(answer).replace(" ", ""))) is not None:
        return entry
    lemmas = " ".join(word.lemma for word in index.vocabulary.read_known(answer))
    return index.find(answer) if lemmas in index.by_name else None


def _relatives(index: Index, answer: str) -> dict[int, float]:
    """The entries closest to an answer's words, and how much of each one's score it takes."""
    words = index.vocabulary.read_known(answer)
    ties = {entry: 1.0 for word in words for entry in index.by_name.get(word.lemma, ())}
    stems = np.array([index.vocabulary.stems[word.stem] for word in words], np.int32)
    word, notes = index.stems.find(stems)
    entries, hit = np.unique(index.notes.entry[notes], return_inverse=True)
    closeness = np.bincount(hit, index.word_strength[notes] * index.rarity[stems][word] ** 2)
    for entry in entries[np.argsort(-closeness, kind="stable")[:_RELATIVES]]:
        ties.setdefault(int(entry), _SECOND_HAND)
    return dict(islice(ties.items(), _RELATIVES))

"""What a Cluegiver expects its Guessers to make of each set of its clues.

It never looks into another bot's mind. It imagines bots of the strengths that the table shows, with gaps of their
own, and expects people to follow the order of the card.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pistas.bots.evidence import Evidence
from pistas.bots.index import Index
from pistas.bots.mind import Mind, confidence
from pistas.bots.ties import Rows
from pistas.games.breadcrumbs.state import MOST_CLUES
from pistas.games.game import Strength

Chances = NDArray[np.float64]
Flags = NDArray[np.bool_]

_IMAGINED = 24
_RIVALS = 32
# The chance that a clue gives a person the secret, by its place on a card. A good table solves one at about five.
_GIVES_IT_AWAY = (0.03, 0.05, 0.08, 0.12, 0.25, 0.35, 0.45, 0.6, 0.75, 0.9)
_RASH, _LUCKY = 0.04, 0.15
# How many imagined bots the order of the card is worth, and how far imagined bots speak for people.
_CARD_WORTH, _BOTS_FOR_PEOPLE = 1.5, 0.2


class Reactions(NamedTuple):
    """For each guesser and each set of clues, written as bits: is its best guess right, and would it risk it?"""

    right: Flags
    sure: Flags


def reactions(minds: Sequence[Mind], clues: Sequence[Evidence], secret: int) -> Reactions:
    sets, members = _sets(len(clues))
    right, sure = np.zeros((2, len(minds), 1 << len(clues)), bool)
    for at, mind in enumerate(minds):
        prior, heard = mind.prior(), np.array([mind.hear(clue) for clue in clues])
        # Scores add, so the entries that lead after some of the clues are among those that do best on their own.
        promise = prior + np.sort(heard, axis=0)[-2:].sum(axis=0)
        promise[secret] = np.inf
        rivals = np.argpartition(promise, -_RIVALS)[-_RIVALS:]
        scores = prior[rivals] + members @ heard[:, rivals]
        right[at, sets] = rivals[scores.argmax(axis=1)] == secret
        sure[at, sets] = confidence(scores, members.sum(axis=1)) >= mind.nerve
    return Reactions(right, sure)


def imagine(index: Index, clues: Sequence[Evidence], secret: int, guessers: Sequence[Strength | None]) -> Reactions:
    """A person, who has no strength, is imagined as the strongest bot."""
    minds = [Mind(index, guessers[at % len(guessers)] or "hard", f"imagined {at}") for at in range(_IMAGINED)]
    return reactions(minds, clues, secret)


class Audience:
    """`imagined` is None for a secret that no bot knows. `people` is their share of those still to guess."""

    def __init__(self, clues: int, imagined: Reactions | None, people: float, given: Sequence[int]) -> None:
        self._plainness = np.interp(np.linspace(0, 1, clues), np.linspace(0, 1, len(_GIVES_IT_AWAY)), _GIVES_IT_AWAY)
        nobody = np.zeros((0, 1 << clues), bool)
        right, sure = imagined or (nobody, nobody)
        self._by_the_card = people * (1 - _BOTS_FOR_PEOPLE)
        # Whoever is left did not jump at the clues so far.
        patient = ~sure[:, np.cumsum([1 << clue for clue in given], dtype=np.intp)].any(axis=1)
        self._right, self._sure = right[patient], sure[patient]

    def chances(self, before: Rows, clue: Rows, *, last: bool) -> tuple[Chances, Chances]:
        """That one who waited through the set `before` now guesses right, and that they guess wrong."""
        plain = self._plainness[clue]
        card_right = plain + (1 - plain) * _LUCKY * last
        card_wrong = (1 - card_right) * (1 if last else _RASH)

        after = before | (1 << clue)
        waited = ~self._sure[:, before]
        guesses = waited if last else waited & self._sure[:, after]
        right, total = (guesses & self._right[:, after]).sum(axis=0), waited.sum(axis=0) + _CARD_WORTH
        bots_right = (right + _CARD_WORTH * card_right) / total
        bots_wrong = (guesses.sum(axis=0) - right + _CARD_WORTH * card_wrong) / total
        share = self._by_the_card
        return share * card_right + (1 - share) * bots_right, share * card_wrong + (1 - share) * bots_wrong


@cache
def _sets(clues: int) -> tuple[Rows, NDArray[np.float32]]:
    """Each set of clues that a round can show: as bits, and as a row of ones and zeros."""
    chosen = [group for size in range(1, MOST_CLUES + 1) for group in combinations(range(clues), size)]
    sets = np.array([sum(1 << clue for clue in group) for group in chosen])
    return sets, (sets[:, None] >> np.arange(clues) & 1).astype(np.float32)

"""Picks the clue that makes an exact number of right guesses most likely, looking ahead to the end of the round."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from pistas.bots.strategies.breadcrumbs.simulation import Chances, SimulatedGuessers
from pistas.games.breadcrumbs.scoring import CLUEGIVER_POINTS


def best_clue(
    guessers: SimulatedGuessers,
    free: Sequence[int],
    given: int,
    turns: int,
    *,
    waiting: int,
    target: int,
    right: Sequence[float],
) -> int:
    """The best of the `free` clues, with `turns` to go after the set `given`.

    `right[n]` is the chance that n Guessers are right so far; only a blind Cluegiver is in doubt.
    """
    payoff = np.zeros(max(len(right), target + 2))
    payoff[0], payoff[target] = CLUEGIVER_POINTS["nobody"], CLUEGIVER_POINTS["hit"]
    # values[set of clues, Guessers still waiting, Guessers right]. The last column is any number past the target.
    values = np.broadcast_to(payoff, (given + sum(1 << clue for clue in free) + 1, waiting + 1, len(payoff)))
    for depth in reversed(range(turns)):
        groups = list(combinations(free, depth))
        sets = np.array([given + sum(1 << clue for clue in group) for group in groups])
        clues = np.array([clue for group in groups for clue in free if clue not in group])
        before = np.repeat(sets, len(free) - depth)
        chances = guessers.chances(before, clues, last=depth == turns - 1)
        expected = _expect(values[before | (1 << clues)], *chances)
        values = np.empty(values.shape)
        values[sets] = expected.reshape(len(sets), -1, *expected.shape[1:]).max(axis=1)
    return free[int(np.argmax(expected[:, waiting, : len(right)] @ right))]


def _expect(values: Chances, right: Chances, wrong: Chances) -> Chances:
    """The value of a clue before its Guessers react, from the values after. They are taken one at a time."""
    right, wrong = right[:, None, None], wrong[:, None, None]
    one_more = np.minimum(np.arange(values.shape[2]) + 1, values.shape[2] - 1)
    expected = np.empty_like(values)
    for guessers in range(values.shape[1]):
        expected[:, guessers] = values[:, 0]
        gone, still_waiting = values[:, :-1], values[:, 1:]
        values = right * gone[:, :, one_more] + wrong * gone + (1 - right - wrong) * still_waiting
    return expected

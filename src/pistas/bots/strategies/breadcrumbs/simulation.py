"""What a Cluegiver expects its Guessers to make of each set of its clues.

It never reads another bot's state. It simulates bots of the strengths and characters that the table shows, with luck
of their own, and expects people to get more from each clue than from the one before it in the list.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pistas.bots.knowledge.guesser import Guesser, weigh
from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.lexicon import FEWEST_ENTRIES
from pistas.bots.knowledge.postings import Flags, Rows
from pistas.games.breadcrumbs.state import MOST_CLUES
from pistas.games.game import Strength
from pistas.table.cast import Character

Chances = NDArray[np.float64]

_SIMULATED_BOTS = 6
_RIVALS = FEWEST_ENTRIES
# Simulated people: how much the first and the last clue of a card tell, where 1 is enough to guess on. The card may
# prove easier or harder than that for the whole table.
_FIRST_CLUE, _LAST_CLUE = 0.08, 2.2
_EASES = (0.6, 0.8, 1.0, 1.25, 1.6)
_PEOPLE_AT_EACH_EASE = 48
# Neither kind of simulated guesser is ever trusted alone.
_LEAST_SHARE, _MOST_SHARE = 0.06, 0.9


class Reactions(NamedTuple):
    """For each guesser and each set of clues, written as bits: is its best guess right, and would it risk it?"""

    right: Flags
    sure: Flags


class Profile(NamedTuple):
    """All that the table shows of a bot. None stands for a person."""

    strength: Strength
    character: Character | None = None
    deck: tuple[str, ...] = ()


def reactions(guessers: Sequence[Guesser], clues: Sequence[str], secret: int) -> Reactions:
    sets, members = _sets(len(clues))
    right, sure = np.zeros((2, len(guessers), 1 << len(clues)), bool)
    whole = np.array([guessers[0].clue_scores(clue, whole=True)[1] for clue in clues])
    for at, guesser in enumerate(guessers):
        prior = guesser.prior() + guesser.study.bonus[: whole.shape[1]]
        # Scores add, so the entries that lead after some of the clues are among those that do best on their own.
        promise = prior + np.sort(whole, axis=0)[-2:].sum(axis=0)
        promise[secret] = np.inf
        rivals = np.argpartition(promise, -_RIVALS)[-_RIVALS:]
        own = np.array([guesser.clue_scores(clue)[1, rivals] for clue in clues])
        start = prior[rivals]
        scores, chance = weigh(start + members @ own, start + members @ whole[:, rivals], members.sum(axis=1))
        right[at, sets], sure[at, sets] = rivals[scores.argmax(axis=1)] == secret, chance >= guesser.threshold
    return Reactions(right, sure)


def simulate_bots(
    index: Index, candidates: tuple[str, ...], secret: int, guessers: Sequence[Profile | None]
) -> Reactions:
    """Bots like each of the guessers. A person counts as a strong one."""
    kinds = [_simulate(index, candidates, secret, profile or Profile("hard")) for profile in guessers]
    return Reactions(np.vstack([kind.right for kind in kinds]), np.vstack([kind.sure for kind in kinds]))


@lru_cache(maxsize=64)
def _simulate(index: Index, candidates: tuple[str, ...], secret: int, profile: Profile) -> Reactions:
    strength, character, deck = profile
    bots = [Guesser(index, strength, f"simulated {at}", character, deck) for at in range(_SIMULATED_BOTS)]
    return reactions(bots, candidates, secret)


class SimulatedGuessers:
    """Simulated guessers who, like the real ones still waiting, did not jump at the clues so far."""

    def __init__(
        self, clues: int, bots: Reactions | None, given: Sequence[int], waiting: Sequence[Profile | None], gone: int
    ) -> None:
        """`bots` is None for a secret that no bot knows. `gone` is how many have guessed."""
        so_far = np.cumsum([1 << clue for clue in given], dtype=np.intp)
        self._right, self._sure = _people(clues)
        patient = ~self._sure[:, so_far].any(axis=1)
        # How many have guessed by now says how easy this card is.
        wait = (patient.reshape(len(_EASES), -1).sum(axis=1) + 0.5) / (_PEOPLE_AT_EACH_EASE + 1)
        ease = wait ** (len(waiting) - 1) * (1 - wait) ** gone
        self._weights = _shares(patient * np.repeat(ease, _PEOPLE_AT_EACH_EASE))
        if bots:
            people = min(max(waiting.count(None) / len(waiting), _LEAST_SHARE), _MOST_SHARE)
            patient = ~np.any(bots.sure[:, so_far], axis=1)
            self._weights = np.concatenate([self._weights * people, _shares(patient.astype(np.float64)) * (1 - people)])
            self._right, self._sure = np.vstack([self._right, bots.right]), np.vstack([self._sure, bots.sure])

    def chances(self, before: Rows, clue: Rows, *, last: bool) -> tuple[Chances, Chances]:
        """That one who waited through the set `before` now guesses right, and that they guess wrong."""
        after = before | (1 << clue)
        waited = ~self._sure[:, before]
        guesses = waited if last else waited & self._sure[:, after]
        total = self._weights @ waited + 1e-9
        right = self._weights @ (guesses & self._right[:, after]) / total
        return right, 1 - right if last else self._weights @ guesses / total - right


def _shares(weights: Chances) -> Chances:
    return weights / (float(weights.sum()) or 1)


@cache
def _people(clues: int) -> Reactions:
    """People differ in wit and in which clues speak to them. Some add clues up, and some need one that clicks."""
    random, count = np.random.default_rng(0), _PEOPLE_AT_EACH_EASE * len(_EASES)
    wit = np.repeat(_EASES, _PEOPLE_AT_EACH_EASE)[:, None] * random.lognormal(0, 0.45, (count, 1))
    told = np.geomspace(_FIRST_CLUE, _LAST_CLUE, clues) * wit * random.lognormal(0, 0.5, (count, clues))
    power = random.choice([1, 1, 2, 4], (count, 1))
    insight = (told**power @ (np.arange(1 << clues)[:, None] >> np.arange(clues) & 1).T) ** (1 / power)
    return Reactions(insight >= random.uniform(0.6, 1.05, (count, 1)), insight >= 1)


@cache
def _sets(clues: int) -> tuple[Rows, NDArray[np.float32]]:
    """Each set of clues that a round can show: as bits, and as a row of ones and zeros."""
    chosen = [group for size in range(1, MOST_CLUES + 1) for group in combinations(range(clues), size)]
    sets = np.array([sum(1 << clue for clue in group) for group in chosen])
    return sets, (sets[:, None] >> np.arange(clues) & 1).astype(np.float32)

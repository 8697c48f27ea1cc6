"""One guesser: how it ranks the answers for some clues, and how sure it is."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np

from pistas.bots.knowledge.confidence import confidence
from pistas.bots.knowledge.features import Knows, features_of
from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.matching import match_clue
from pistas.bots.knowledge.postings import Scores
from pistas.bots.knowledge.study import study_of
from pistas.bots.knowledge.traits import Traits, knows_all
from pistas.bots.knowledge.weights import OBLIQUE, PLAIN, Weights
from pistas.games.game import Strength
from pistas.language import holds_answer, same_guess
from pistas.table.cast import Character

RULED_OUT = -1e4
BEST = 5
# A card with no more clues than this has no room for oblique ones, so it is read as a plain list.
_SHORT_CARD = 5
_EARLY_CLUES, _GIVEN_AWAY = 5, 0.8
# A card runs from oblique to plain. Each of its clues is scored by so much of the one set of weights
# and so much of the other.
ALONG_A_CARD = (*[(0.8, 0.0)] * 3, (0.6, 0.0), (1.0, 0.2), *[(0.3, 0.9)] * 4, (0.0, 1.6))
# What a bot does not know should leave it unsure, and never make it absurd. So it chooses among the few answers that
# fit best by the whole lexicon, and doubts one that is far behind there.
_SENSIBLE, _SENSELESS = 8, 30
_DOUBTED_BEYOND = 3


class Ranking(NamedTuple):
    guesses: list[str]
    """The best first."""
    confidence: float
    """The chance that the first is right."""


class Guesser:
    def __init__(
        self,
        index: Index,
        strength: Strength = "hard",
        seed: str | None = None,
        character: Character | None = None,
        deck: tuple[str, ...] = (),
    ) -> None:
        """`deck` is the answers that it has studied."""
        self.index, self.traits = index, Traits(index, strength, character, seed)
        self.threshold, self.study = self.traits.threshold, study_of(index, deck)

    def prior(self, weights: Weights = PLAIN) -> Scores:
        return sum((weights.prior[name] * row for name, row in self.index.prior.items()), self.traits.leanings)

    def clue_scores(self, clue: str, *, whole: bool = False) -> Scores:
        """An oblique and a plain row, each with a score for every entry. With `whole`, by the whole lexicon."""
        if whole or self.traits.knows_all:
            return _by_the_whole_lexicon(self.index, clue)
        return _clue_scores(self.index, clue, self.traits.knows)

    def told_by(self, clues: Sequence[str], card_size: int = 0, *, whole: bool = False) -> dict[int, Scores]:
        """What each new clue adds to each entry's score, by the clue's index."""
        told: dict[int, Scores] = {}
        for at, clue in enumerate(clues):
            if clue and clue not in clues[:at]:
                mix = (0.0, 1.0)
                if card_size > _SHORT_CARD:
                    mix = ALONG_A_CARD[ceil(len(ALONG_A_CARD) * min((at + 1) / card_size, 1)) - 1]
                told[at] = np.array(mix, np.float32) @ self.clue_scores(clue, whole=whole)
        return told

    def score(self, clues: Sequence[str], card_size: int = 0, *, whole: bool = False) -> Scores:
        """Scores add, so an answer that fits every clue beats one strong link."""
        prior = self.prior(OBLIQUE if card_size > _SHORT_CARD else PLAIN)
        return self.study.extend(sum(self.told_by(clues, card_size, whole=whole).values(), prior))

    def rank(self, clues: Sequence[str], tried: Sequence[str] = (), *, card_size: int = 0, best: int = BEST) -> Ranking:
        """The `best` guesses that have not been `tried`. With `card_size`, the clues are the first of such a card."""
        if card_size > _SHORT_CARD and len(clues) <= _EARLY_CLUES:
            # A deck of the players' own may give itself away at once.
            ranking = self._rank(clues, tried, 0, best)
            if ranking.confidence >= _GIVEN_AWAY:
                return ranking
        return self._rank(clues, tried, card_size, best)

    def _rank(self, clues: Sequence[str], tried: Sequence[str], card_size: int, best: int) -> Ranking:
        own, whole = self.score(clues, card_size), self.score(clues, card_size, whole=True)
        contenders = []
        for at in np.argsort(-whole, kind="stable"):
            if self._is_out(at, clues, tried):
                own[at] = whole[at] = RULED_OUT
            else:
                contenders.append(at)
            if len(contenders) >= max(best, _SENSIBLE):
                break
        count, weights = len(set(clues) - {""}) * 1.0, PLAIN
        if card_size > _SHORT_CARD:
            # The weights were fitted to full cards, so a clue counts by how far along its card it stands.
            count, weights = count * max(len(ALONG_A_CARD) / card_size, 1), OBLIQUE
        scores, chance = weigh(own, whole, count, weights)
        ranked = sorted(contenders, key=lambda at: -scores[at])[:best]
        return Ranking([self.study.answers[at] for at in ranked], float(chance))

    def _is_out(self, at: int, clues: Sequence[str], tried: Sequence[str]) -> bool:
        answer, lang = self.study.answers[at], self.index.lang
        if at >= len(self.index.answers) and any(holds_answer(clue, answer, lang=lang) for clue in clues):
            return True
        return any(same_guess(old, answer, lang=lang) for old in tried)


def weigh(own: Scores, whole: Scores, clues: float | Scores, weights: Weights = PLAIN) -> tuple[Scores, Scores]:
    """For each row of scores: those to choose by, and the chance that the best is right."""
    least = np.partition(whole, -_SENSIBLE)[..., -_SENSIBLE, None]
    scores = own - np.float32(_SENSELESS) * (whole < least)
    choice = scores.argmax(axis=-1)[..., None]
    behind = whole.max(axis=-1) - np.take_along_axis(whole, choice, -1)[..., 0]
    behind = np.maximum(behind - _DOUBTED_BEYOND, own.max(axis=-1) - np.take_along_axis(own, choice, -1)[..., 0])
    # Not knowing the rivals is no reason to be surer.
    chance = np.minimum(confidence(own, clues, weights), confidence(whole, clues, weights))
    return scores, chance * np.exp(-behind)


def _clue_scores(index: Index, clue: str, knows: Knows) -> Scores:
    matched = match_clue(index, clue)
    features = features_of(index, matched, knows)
    weights = np.array([[each.clue[name] for name in features] for each in (OBLIQUE, PLAIN)], np.float32)
    scores: Scores = weights @ np.array(list(features.values()), np.float32)
    scores[:, matched.spelled] = RULED_OUT
    return scores


@lru_cache(maxsize=64)
def _by_the_whole_lexicon(index: Index, clue: str) -> Scores:
    return _clue_scores(index, clue, knows_all)

"""What is worth remembering of a game of Breadcrumbs."""

from collections.abc import Iterator

from pistas.games.breadcrumbs.state import MOST_CLUES, Round, State
from pistas.games.feats import most_often
from pistas.games.game import Award, Miss

EARLY = 2
"""A right guess is bold up to this clue."""


def awards(state: State) -> Iterator[Award]:
    rounds = _revealed(state)
    found = [(attempt, round_) for round_ in rounds for attempt in round_.attempts if attempt.right]
    if early := [(attempt, round_) for attempt, round_ in found if attempt.clue <= EARLY]:
        attempt, round_ = min(early, key=lambda find: (find[0].clue, _followers(find[1])))
        yield Award("bold", attempt.player, attempt.clue, round_.card.answer)
    if hits := [round_ for round_ in rounds if round_.outcome == "hit"]:
        # The longer a trail ran, the more chances it had to let one too many through.
        best = max(hits, key=lambda round_: (len(round_.clues), round_.target))
        yield Award("aim", best.cluegiver, best.target, best.card.answer)
    yield from most_often("nose", (attempt.player for attempt, _ in found), at_least=2)


def misses(state: State) -> Iterator[Miss]:
    for round_ in _revealed(state):
        for attempt in round_.attempts:
            if attempt.text and not (attempt.right or attempt.close):
                yield Miss(attempt.player, attempt.text, round_.card.answer)


def audience_points(state: State) -> int:
    return MOST_CLUES + 1 - len(state.round.clues)


def _revealed(state: State) -> tuple[Round, ...]:
    return (*state.past, state.round) if state.phase == "reveal" else state.past


def _followers(round_: Round) -> int:
    return sum(attempt.right for attempt in round_.attempts)

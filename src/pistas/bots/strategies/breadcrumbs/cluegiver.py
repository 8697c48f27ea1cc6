"""Which clue the Cluegiver gives next."""

from collections.abc import Sequence
from math import comb

from pistas.bots.brain import BotView
from pistas.bots.knowledge.index import Index, index_of
from pistas.bots.strategies.breadcrumbs.clue_sources import candidate_lists, is_legal
from pistas.bots.strategies.breadcrumbs.lookahead import best_clue
from pistas.bots.strategies.breadcrumbs.simulation import Profile, SimulatedGuessers, simulate_bots
from pistas.games.breadcrumbs.state import MOST_CLUES
from pistas.games.breadcrumbs.view import BreadcrumbsHand, BreadcrumbsView

_UNSEEN_GUESS_IS_RIGHT = 0.75


def next_clue(view: BotView) -> str | None:
    game, hand, index = view.game, view.hand, index_of(view.table.lang)
    assert isinstance(game, BreadcrumbsView) and isinstance(hand, BreadcrumbsHand) and hand.secret and hand.target
    bots = {
        each.id: Profile(each.strength, each.character, view.studied) for each in view.table.players if each.strength
    }
    if game.options.blind_cluegiver:
        made, p = len(game.guessed), _UNSEEN_GUESS_IS_RIGHT
        right = [comb(made, n) * p**n * (1 - p) ** (made - n) for n in range(made + 1)]
    else:
        count = sum(attempt.right for attempt in hand.guesses)
        right = [float(n == count) for n in range(len(hand.guesses) + 1)]
    waiting = [bots.get(player) for player in game.guessers if player not in game.guessed]
    picks = (
        pick(
            index, hand.secret, clues, game.clues, accept=view.accept, target=hand.target, right=right, waiting=waiting
        )
        for clues in candidate_lists(index, hand.secret, view.card_clues, view.table.code)
    )
    return next(filter(None, picks), None)


def pick(
    index: Index,
    secret: str,
    candidates: tuple[str, ...],
    given: Sequence[str],
    *,
    accept: Sequence[str] = (),
    target: int,
    right: Sequence[float],
    waiting: Sequence[Profile | None],
) -> str | None:
    """A legal clue from `candidates`, which run from oblique to plain.

    `right` is the chance of each number of right guesses so far, from none to all. `waiting` has None for a person.
    """
    used = [candidates.index(clue) for clue in dict.fromkeys(given) if clue and clue in candidates]
    free = [
        at for at, clue in enumerate(candidates) if at not in used and is_legal(clue, secret, accept, given, index.lang)
    ]
    if not free:
        return None
    entry = index.find(secret)
    bots = None if entry is None else simulate_bots(index, candidates, entry, waiting)
    guessers = SimulatedGuessers(len(candidates), bots, used, waiting, gone=len(right) - 1)
    turns = min(MOST_CLUES - len(given), len(free))
    bits = sum(1 << clue for clue in used)
    return candidates[best_clue(guessers, free, bits, turns, waiting=len(waiting), target=target, right=right)]

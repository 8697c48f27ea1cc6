"""What a round pays."""

from pistas.games.breadcrumbs.events import Scored
from pistas.games.breadcrumbs.state import Outcome, Round, State

CLUEGIVER_POINTS: dict[Outcome, int] = {"hit": 3, "nobody": -1, "timeout": -1}


def outcome(round_: Round) -> Outcome:
    right = sum(attempt.right for attempt in round_.attempts)
    if right == 0:
        return "excused" if round_.excused else "nobody"
    if right != round_.target:
        return "missed"
    return "forfeited" if round_.abandoned or round_.illegal_clue is not None else "hit"


def guesser_points(round_: Round) -> dict[str, int]:
    """3 for the first right guess, 2 for the second and 1 for any later one; or the same for each clue."""
    right = [attempt for attempt in round_.attempts if attempt.right]
    clues = sorted({attempt.clue for attempt in right})
    points = dict.fromkeys(round_.guessers, 0)
    for order, attempt in enumerate(right):
        ahead = clues.index(attempt.clue) if round_.ranking == "clue" else order
        points[attempt.player] = max(3 - ahead, 1)
    return points


def score(state: State, round_: Round, result: Outcome | None = None) -> Scored:
    """Counts from the scores before the round, so that a dispute can score it again."""
    result = result or outcome(round_)
    points = {round_.cluegiver: CLUEGIVER_POINTS.get(result, 0), **guesser_points(round_)}
    scores = {player: before + points.get(player, 0) for player, before in state.progress[-1].items()}
    if state.options.variant == "box":
        scores = {player: max(total, 0) for player, total in scores.items()}
    return Scored(result, points, scores)

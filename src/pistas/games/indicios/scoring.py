"""What a card pays."""

from math import ceil

from msgspec import Struct

from pistas.cards.card import CLUES_PER_CARD
from pistas.games.indicios.events import Scored
from pistas.games.indicios.state import Outcome, State, Turn


class Points(Struct, frozen=True):
    readers: int
    guessers: int


FAILURE = Points(readers=10, guessers=-3)


def split(clues_read: int, clue_count: int = CLUES_PER_CARD) -> Points:
    """The points for a solved card: one to the readers for each clue, and never less than one to the guessers.

    The clues of a shorter card spread over the same ten points, each scoring as the middle of its share.
    """
    as_clue = ceil(CLUES_PER_CARD * (2 * clues_read - 1) / (2 * clue_count))
    return Points(readers=as_clue, guessers=max(CLUES_PER_CARD - as_clue, 1))


def score(state: State, outcome: Outcome, *, clue: int = 0) -> Scored:
    """Counts from the scores before the card, so that a dispute can score it again."""
    paid = split(clue, state.turn.clue_count) if outcome == "solved" else FAILURE
    points: dict[str, int] = {state.turn.reading: paid.readers, state.turn.guessing: paid.guessers}
    scores = {team: max(before + points[team], 0) for team, before in state.progress[-1].items()}
    return Scored(outcome, points, scores)


def solved_at(turn: Turn) -> int | None:
    return next((answer.clue for answer in turn.answers if answer.right), None)

"""What a card pays."""

from msgspec import Struct

from pistas.cards.card import CLUES_PER_CARD
from pistas.games.game import Tally
from pistas.games.indicios.events import Scored
from pistas.games.indicios.state import Outcome, State, Turn


class Points(Struct, frozen=True):
    readers: int
    guessers: int


FAILURE = Points(readers=10, guessers=-3)


def split(clues_read: int) -> Points:
    """The points for a solved card: one to the readers for each clue, and never less than one to the guessers."""
    return Points(readers=clues_read, guessers=max(CLUES_PER_CARD - clues_read, 1))


def score(state: State, outcome: Outcome, *, clue: int = 0, time_left: int | None = None) -> Scored:
    """Counts from the scores before the card, so that a dispute can score it again."""
    paid = split(clue) if outcome == "solved" else FAILURE
    points: dict[str, int] = {state.turn.reading: paid.readers, state.turn.guessing: paid.guessers}
    scores = {team: max(before + points[team], 0) for team, before in state.progress[-1].items()}
    return Scored(outcome, points, scores, time_left)


def solved_at(turn: Turn) -> int | None:
    return next((answer.clue for answer in turn.answers if answer.right), None)


def tally(state: State, player: str) -> Tally:
    turns = (*state.past, state.turn) if state.phase == "reveal" else state.past
    guessed = [solved_at(turn) for turn in turns if player in turn.guessers]
    solved = [clue for clue in guessed if clue]
    return Tally(guessed=len(guessed), solved=len(solved), clues_to_solve=sum(solved))

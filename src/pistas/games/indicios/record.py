"""What is kept of a game of Indicios: each player's figures, each card's fate, and what people typed."""

from collections.abc import Sequence

from pistas.games.game import Played, Seat, Tally
from pistas.games.indicios.scoring import solved_at
from pistas.games.indicios.state import State


def tally(state: State, player: str) -> Tally:
    turns = (*state.past, state.turn) if state.phase == "reveal" else state.past
    guessed = [solved_at(turn) for turn in turns if player in turn.guessers]
    solved = [clue for clue in guessed if clue]
    return Tally(guessed=len(guessed), solved=len(solved), clues_to_solve=sum(solved))


def played(state: State, seats: Sequence[Seat]) -> Played:
    turn = state.turn
    if state.phase != "reveal":
        return Played("unfinished")
    people = any(seat.id in turn.guessers and not seat.bot for seat in seats)
    # A card that ran out with nobody at it says nothing of the card.
    telling = people and bool(turn.card.clues) and bool(turn.answers or turn.shown > 1)
    upheld = tuple(answer.text for answer in turn.answers if answer.right and answer.overturned and answer.text)
    clue = solved_at(turn)
    return Played("solved", clue, telling, upheld) if clue else Played("unsolved", telling=telling)


def written(state: State, player: str) -> list[tuple[str, str]]:
    texts: list[tuple[str, str]] = []
    for turn in (*state.past, state.turn):
        texts += [("suggestion", text) for writer, text in turn.suggestions.items() if writer == player]
        texts += [("guess", answer.text) for answer in turn.answers if answer.player == player]
    return texts

"""What is kept of a game of Breadcrumbs: each player's figures, each card's fate, and what people typed."""

from collections.abc import Sequence

from pistas.games.breadcrumbs.state import State
from pistas.games.game import DealtCard, Part, Played, Seat, Tally


def tally(state: State, player: str) -> Tally:
    rounds = (*state.past, state.round) if state.phase == "reveal" else state.past
    given = [round_ for round_ in rounds if round_.cluegiver == player and round_.outcome != "void"]
    attempts = [attempt for round_ in rounds for attempt in round_.attempts if attempt.player == player]
    solved_at = [attempt.clue for attempt in attempts if attempt.right]
    return Tally(
        targets=len(given),
        targets_hit=sum(round_.outcome == "hit" for round_ in given),
        guessed=len(attempts),
        solved=len(solved_at),
        clues_to_solve=sum(solved_at),
    )


def played(state: State, seats: Sequence[Seat]) -> Played:
    round_ = state.round
    if state.phase != "reveal" or not round_.clues:
        return Played("unfinished")
    right = [attempt for attempt in round_.attempts if attempt.right]
    upheld = tuple(attempt.text for attempt in right if attempt.overturned)
    return Played("solved", right[0].clue, upheld=upheld) if right else Played("unsolved")


def parts(state: State, lang: str) -> tuple[DealtCard, list[Part]]:
    round_ = state.round
    if not round_.clues:
        return round_.card, []
    met = [Part(round_.cluegiver, "gave_clues", typed=tuple(filter(None, round_.clues)))]
    for attempt in round_.attempts:
        if attempt.right:
            met.append(Part(attempt.player, "right", attempt.clue, (attempt.text,)))
        else:
            met.append(
                Part(attempt.player, "wrong", typed=(attempt.text,)) if attempt.text else Part(attempt.player, "silent")
            )
    return round_.card, met


def written(state: State, player: str) -> list[tuple[str, str]]:
    texts: list[tuple[str, str]] = []
    for round_ in (*state.past, state.round):
        texts += [("clue", clue) for clue in round_.clues if clue and round_.cluegiver == player]
        texts += [("guess", attempt.text) for attempt in round_.attempts if attempt.text and attempt.player == player]
    return texts

"""What is worth remembering of a game of Indicios."""

from collections.abc import Iterator

from pistas.games.feats import most_often
from pistas.games.game import Award, Miss
from pistas.games.indicios.scoring import split
from pistas.games.indicios.state import STRIKES, State, Turn

EARLY = 4
"""A right answer is bold up to this clue."""


def awards(state: State) -> Iterator[Award]:
    """An answer given aloud is its team's."""
    solved = [(answer, turn) for turn in _revealed(state) for answer in turn.answers if answer.right]
    if early := [(answer, turn) for answer, turn in solved if answer.clue <= EARLY and answer.clue < turn.clue_count]:
        answer, turn = min(early, key=lambda solve: solve[0].clue)
        yield Award("bold", answer.player or turn.guessing, answer.clue, turn.card.answer)
    yield from most_often("nose", (answer.player for answer, _ in solved if answer.player), at_least=2)
    if saved := [(answer, turn) for answer, turn in solved if turn.strikes == STRIKES - 1]:
        answer, turn = max(saved, key=lambda solve: solve[0].clue)
        yield Award("rescue", answer.player or turn.guessing, turn.strikes, turn.card.answer)


def misses(state: State) -> Iterator[Miss]:
    for turn in _revealed(state):
        for answer in turn.answers:
            if answer.player and answer.text and not (answer.right or answer.close):
                yield Miss(answer.player, answer.text, turn.card.answer)


def audience_points(state: State) -> int:
    return split(state.turn.shown, state.turn.clue_count).guessers


def _revealed(state: State) -> tuple[Turn, ...]:
    return (*state.past, state.turn) if state.phase == "reveal" else state.past

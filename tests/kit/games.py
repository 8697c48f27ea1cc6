"""What the conformance suite must know of each game. A new game adds its own entry to `SAMPLES`."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from pistas.games.game import DealtCard


class Sample(NamedTuple):
    options: dict[str, list]
    """The values to draw from. The suite plays several rounds, so none may make the game shorter than four."""
    moves: tuple[str, ...]
    """Those of ordinary play, the ones that end a round first."""
    phases: int
    """How many a game passes through before it is over, with the lobby."""
    secret: Callable
    """From the game's state."""
    swap: Callable
    """Gives the state with other secrets, the seat that may know them, and the seats shown only their own guess."""


def _swap_breadcrumbs(state):
    round_ = state.round
    attempts = tuple(replace(a, text="cambiado", right=not a.right) for a in round_.attempts)
    other = replace(round_, card=DealtCard("Cambio", ("x",)), target=round_.target + 1, attempts=attempts)
    return replace(state, round=other), round_.cluegiver, {attempt.player for attempt in attempts}


def _swap_indicios(state):
    turn = state.turn
    clues = turn.card.clues[: turn.shown] + ("cambiada",) * (10 - turn.shown)
    other = replace(turn, card=DealtCard("Cambio", ("x",), "otra", clues))
    return replace(state, turn=other), turn.roles.reader if turn.shown and not state.options.public else None, set()


SAMPLES = {
    "breadcrumbs": Sample(
        options={"variant": ["standard", "box"], "ranking": ["order", "clue"], "blind_cluegiver": [False, True]},
        moves=("guess", "clue", "wait"),
        phases=4,
        secret=lambda state: state.round.card.answer,
        swap=_swap_breadcrumbs,
    ),
    "indicios": Sample(
        options={"goal": [20, 40], "captains": [None, True, False], "spoken": [False, False, True]},
        moves=("guess", "mark", "open_card", "next_clue"),
        phases=3,
        secret=lambda state: state.turn.card.answer,
        swap=_swap_indicios,
    ),
}

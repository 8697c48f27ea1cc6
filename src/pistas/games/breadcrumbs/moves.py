"""The moves of Breadcrumbs, and who may make which."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from pistas.games.breadcrumbs.state import State
from pistas.games.game import Allowed, Seat, ids
from pistas.games.moves import Appeal, Guess, Index, Move

LONGEST_CLUE = 160


class Clue(Move, frozen=True, tag="clue"):
    holds = "step"
    text: Annotated[str, Meta(max_length=LONGEST_CLUE)]


class SayClue(Move, frozen=True, tag="say_clue"):
    """The Cluegiver has said the clue aloud."""

    holds = "step"


class Wait(Move, frozen=True, tag="wait"):
    holds = "step"


class Swap(Move, frozen=True, tag="swap"):
    holds = "step"


class Challenge(Move, frozen=True, tag="challenge"):
    """Asks the Guessers to rule `clues[clue]` illegal."""

    holds = "step"
    clue: Index


MOVES = (Clue, SayClue, Guess, Wait, Swap, Appeal, Challenge)


def can(state: State, seats: Sequence[Seat]) -> Allowed:
    round_ = state.round
    if state.phase == "reveal":
        if not round_.clues:
            return {}
        # Silence is recorded last, so if anyone guessed, the first attempt has a text.
        appeal = ("appeal",) if round_.attempts and round_.attempts[0].text else ()
        return dict.fromkeys(ids(seats), appeal) | dict.fromkeys(round_.guessers, (*appeal, "challenge"))
    allowed: dict[str, tuple[str, ...]] = dict.fromkeys(round_.remaining, ("guess",)) if round_.clues else {}
    if state.phase == "clue":
        clue = ("clue",) if state.options.public or state.options.pace else ("clue", "say_clue")
        keeps_it = round_.clues or round_.swapped or any(seat.bot for seat in seats if seat.id == round_.cluegiver)
        allowed[round_.cluegiver] = clue if keeps_it else (*clue, "swap")
    elif not round_.last_call:
        allowed |= dict.fromkeys(awaited(state), ("guess", "wait"))
    return allowed


def why_not(state: State, player: str, move: Move) -> str:
    round_ = state.round
    if isinstance(move, Guess | Wait) and player in round_.guessers:
        if state.phase == "reveal":
            return "too_late"
        if player not in round_.remaining:
            return "already_guessed"
        if round_.last_call:
            return "must_guess"
    return "not_now"


def awaited(state: State) -> tuple[str, ...]:
    round_ = state.round
    if state.phase == "clue":
        return (round_.cluegiver,)
    if not round_.waiting:
        return round_.remaining
    return tuple([player for player in round_.remaining if player not in round_.waiting])


def cue(state: State, seat: Seat) -> str:
    if state.phase == "reveal" or seat.id not in awaited(state):
        return ""
    return f"{state.deal}.{state.step}"

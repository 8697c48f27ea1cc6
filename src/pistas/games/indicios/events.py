"""The facts of an Indicios game, and the state that they add up to."""

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.games.game import DealtCard, Team
from pistas.games.indicios.state import TEAMS, Answer, Outcome, Roles, State, Turn


class Rolled(Event, frozen=True, tag="indicios.rolled"):
    dice: dict[str, int]


class Dealt(Event, frozen=True, tag="indicios.dealt"):
    reading: Team
    roles: Roles
    card: DealtCard
    again: bool = False
    """It takes the place of a void card, whose points are taken back."""


class RolesChanged(Event, frozen=True, tag="indicios.roles_changed"):
    roles: Roles


class ClueShown(Event, frozen=True, tag="indicios.clue_shown"):
    pass


class Answered(Event, frozen=True, tag="indicios.answered"):
    player: str | None
    text: str
    right: bool
    close: bool = False


class Suggested(Event, frozen=True, tag="indicios.suggested"):
    player: str
    text: str


class Undone(Event, frozen=True, tag="indicios.undone"):
    """The card is back in play, with this many clues and answers."""

    shown: int
    answers: int


class Overturned(Event, frozen=True, tag="indicios.overturned"):
    guess: int
    right: bool


class Scored(Event, frozen=True, tag="indicios.scored"):
    outcome: Outcome
    points: dict[str, int]
    scores: dict[str, int]
    time_left: int | None = None
    """In stored logs only."""


EVENTS = (Rolled, Dealt, RolesChanged, ClueShown, Answered, Suggested, Undone, Overturned, Scored)


def evolve(state: State, event: Event) -> State:
    turn = state.turn
    match event:
        case ClueShown():
            return replace(state, turn=replace(turn, shown=turn.shown + 1), step=state.step + 1)
        case Answered():
            answer = Answer(event.player, event.text, event.right, turn.shown, event.close)
            # The reader's taps are steps, so that a double tap marks one answer.
            step = state.step + (event.player is None)
            return replace(state, turn=replace(turn, answers=(*turn.answers, answer)), step=step)
        case Suggested():
            suggestions = {**turn.suggestions, event.player: event.text}
            return replace(state, turn=replace(turn, suggestions=suggestions))
        case Scored():
            turn = replace(turn, outcome=event.outcome, points=event.points)
            step = state.step + (state.phase != "reveal")
            return replace(state, turn=turn, scores=event.scores, phase="reveal", step=step)
        case Dealt():
            return _deal(state, event)
        case RolesChanged():
            return replace(state, turn=replace(turn, roles=event.roles))
        case Undone():
            turn = replace(turn, shown=event.shown, answers=turn.answers[: event.answers], outcome=None)
            return replace(state, turn=turn, scores=state.progress[-1], phase="guess", step=state.step + 1)
        case Overturned():
            answers = list(turn.answers)
            answers[event.guess] = replace(answers[event.guess], right=event.right, overturned=True)
            return replace(state, turn=replace(turn, answers=tuple(answers), appealed=True))
        case Rolled():
            return replace(state, dice=event.dice, scores=dict.fromkeys(TEAMS, 0))
    raise TypeError(f"not an Indicios event: {event!r}")


def _deal(state: State, event: Dealt) -> State:
    turn = Turn(reading=event.reading, roles=event.roles, card=event.card)
    dealt = replace(state, turn=turn, phase="guess", deal=state.deal + 1, step=0)
    if event.again:
        return replace(dealt, scores=state.progress[-1])
    past = (*state.past, state.turn) if state.deal else ()
    return replace(dealt, past=past, progress=(*state.progress, state.scores))

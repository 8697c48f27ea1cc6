"""The facts of a Breadcrumbs game, and the state that they add up to."""

from msgspec.structs import replace

from pistas.games.breadcrumbs.state import Attempt, Outcome, Ranking, Round, State
from pistas.games.events import Event
from pistas.games.game import DealtCard


class Dealt(Event, frozen=True, tag="breadcrumbs.dealt"):
    cluegiver: str
    guessers: tuple[str, ...]
    queue: tuple[str, ...]
    answer: str
    accept: tuple[str, ...]
    target: int
    ranking: Ranking
    reject: tuple[str, ...] = ()


class Swapped(Event, frozen=True, tag="breadcrumbs.swapped"):
    answer: str
    accept: tuple[str, ...]
    reject: tuple[str, ...] = ()


class ClueGiven(Event, frozen=True, tag="breadcrumbs.clue_given"):
    text: str


class Guessed(Event, frozen=True, tag="breadcrumbs.guessed"):
    player: str
    text: str
    right: bool
    close: bool = False


class Waited(Event, frozen=True, tag="breadcrumbs.waited"):
    player: str


class ClueAsked(Event, frozen=True, tag="breadcrumbs.clue_asked"):
    pass


class GuesserLeft(Event, frozen=True, tag="breadcrumbs.guesser_left"):
    player: str
    target: int
    excused: bool


class Abandoned(Event, frozen=True, tag="breadcrumbs.abandoned"):
    pass


class Overturned(Event, frozen=True, tag="breadcrumbs.overturned"):
    guess: int
    right: bool


class ChallengeUpheld(Event, frozen=True, tag="breadcrumbs.challenge_upheld"):
    clue: int


class Scored(Event, frozen=True, tag="breadcrumbs.scored"):
    outcome: Outcome
    points: dict[str, int]
    scores: dict[str, int]


EVENTS = (
    Dealt,
    Swapped,
    ClueGiven,
    Guessed,
    Waited,
    ClueAsked,
    GuesserLeft,
    Abandoned,
    Overturned,
    ChallengeUpheld,
    Scored,
)


def evolve(state: State, event: Event) -> State:
    round_ = state.round
    match event:
        case Guessed() | Waited() | Swapped() | GuesserLeft() | Overturned() | ChallengeUpheld():
            return replace(state, round=amend(round_, event))
        case ClueGiven():
            round_ = replace(round_, clues=(*round_.clues, event.text), waiting=())
            return replace(state, round=round_, phase="guess", step=state.step + 1)
        case ClueAsked():
            return replace(state, round=replace(round_, waiting=()), phase="clue", step=state.step + 1)
        case Abandoned():
            round_ = replace(round_, abandoned=True, waiting=())
            return replace(state, round=round_, phase="guess", step=state.step + 1)
        case Scored():
            round_ = replace(round_, outcome=event.outcome, points=event.points)
            step = state.step + (state.phase != "reveal")
            return replace(state, round=round_, scores=event.scores, phase="reveal", step=step)
        case Dealt():
            return _deal(state, event)
    raise TypeError(f"not a Breadcrumbs event: {event!r}")


def amend(round_: Round, event: Event) -> Round:
    """The events that change a round and nothing else."""
    match event:
        case Guessed():
            attempt = Attempt(event.player, event.text, event.right, len(round_.clues), event.close)
            remaining = _without(round_.remaining, event.player)
            return replace(round_, attempts=(*round_.attempts, attempt), remaining=remaining)
        case Waited():
            return replace(round_, waiting=(*round_.waiting, event.player))
        case Swapped():
            return replace(round_, card=_card(event), swapped=True)
        case GuesserLeft():
            return replace(
                round_,
                guessers=_without(round_.guessers, event.player),
                remaining=_without(round_.remaining, event.player),
                target=event.target,
                excused=event.excused,
            )
        case Overturned():
            attempts = list(round_.attempts)
            attempts[event.guess] = replace(attempts[event.guess], right=event.right, overturned=True)
            return replace(round_, attempts=tuple(attempts))
        case ChallengeUpheld():
            return replace(round_, illegal_clue=event.clue)
    raise TypeError(f"not an event within a round: {event!r}")


def _deal(state: State, event: Dealt) -> State:
    scores = {**state.scores, **{p: state.scores.get(p, 0) for p in (event.cluegiver, *event.guessers)}}
    round_ = Round(
        cluegiver=event.cluegiver,
        guessers=event.guessers,
        remaining=event.guessers,
        card=_card(event),
        target=event.target,
        ranking=event.ranking,
    )
    return replace(
        state,
        phase="clue",
        deal=state.deal + 1,
        step=0,
        scores=scores,
        progress=(*state.progress, scores),
        queue=event.queue,
        round=round_,
        past=(*state.past, state.round) if state.deal else (),
    )


def _card(event: Dealt | Swapped) -> DealtCard:
    return DealtCard(event.answer, event.accept, reject=event.reject)


def _without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    place = players.index(player)
    return players[:place] + players[place + 1 :]

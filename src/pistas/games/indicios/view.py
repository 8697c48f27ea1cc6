"""What people see of Indicios. Each field is put in on purpose; nothing is ever taken out of the state."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from pistas.games.game import GameView, Hand, Hands, Seat, Team
from pistas.games.indicios.scoring import Points, solved_at, split
from pistas.games.indicios.state import TEAMS, Answer, IndiciosOptions, Outcome, State, Turn
from pistas.language import fold

MOST_SUGGESTIONS = 6


class IndiciosGuess(Struct, omit_defaults=True):
    """`player` is null for an answer given aloud. `clue` is how many clues were showing."""

    player: str | None
    text: str
    right: bool
    clue: int
    points: int
    close: bool = False


class IndiciosReveal(Struct):
    answer: str
    target: None
    reading: Team
    clues: tuple[str, ...]
    """All of them, or none for a card whose clues the reader made up."""
    guesses: list[IndiciosGuess]
    outcome: Outcome
    solved_at: int | None
    points: Mapping[str, int]


class IndiciosView(GameView, kw_only=True, tag="indicios"):
    """A clue that the reader makes up is an empty text in `clues`."""

    options: IndiciosOptions
    dice: Mapping[str, int] | None
    reading: Team | None
    reader: str | None
    strikes: int
    clue_count: int
    reveal: IndiciosReveal | None
    guessers: tuple[str, ...] = ()
    captain: str | None = None
    answers: tuple[Answer, ...] = ()
    """The team's answers to this card so far."""
    worth: Points | None = None
    """What a right answer would pay now."""
    previous: IndiciosReveal | None = None
    """The card before, in play by turns, where a player may have missed its reveal. Its clues are left out."""


class Suggestion(Struct, frozen=True):
    text: str
    players: tuple[str, ...]


class IndiciosHand(Hand):
    card: tuple[str, ...] = ()
    """All its clues, for the reader, until the reveal shows them to all."""
    suggestions: tuple[Suggestion, ...] = ()
    """The guessing team's own, the most backed first."""


def public(state: State, seats: Sequence[Seat]) -> IndiciosView:
    turn = state.turn
    return IndiciosView(
        options=state.options,
        round=len(state.progress),
        scores=state.scores or dict.fromkeys(TEAMS, 0),
        clues=turn.card.clues[: turn.shown] or ("",) * turn.shown,
        dice=state.dice,
        reading=turn.reading if state.deal else None,
        reader=turn.roles.reader or None,
        guessers=turn.guessers,
        captain=turn.roles.captain,
        strikes=turn.strikes,
        clue_count=turn.clue_count,
        answers=turn.answers,
        worth=split(turn.shown, turn.clue_count) if state.phase == "guess" and turn.shown else None,
        reveal=_reveal(turn) if state.phase == "reveal" else None,
        previous=_previous(state) if state.options.pace and state.past and state.phase != "reveal" else None,
    )


def replayed(state: State, seats: Sequence[Seat]) -> IndiciosView:
    return public(replace(state, past=()), seats)


def hands(state: State) -> Hands:
    turn = state.turn
    own: dict[str, Hand] = {}
    if turn.suggestions:
        own = dict.fromkeys(turn.guessers, IndiciosHand(None, None, (), _grouped(turn)))
    if turn.shown and not state.options.public:
        own[turn.roles.reader] = IndiciosHand(turn.card.answer, None, turn.card.clues * (state.phase != "reveal"))
    return own, IndiciosHand(None, None)


def _grouped(turn: Turn) -> tuple[Suggestion, ...]:
    alike: dict[str, list[tuple[str, str]]] = {}
    for player, text in turn.suggestions.items():
        alike.setdefault(fold(text), []).append((player, text))
    for answer in turn.answers:
        alike.pop(fold(answer.text), None)
    ranked = sorted(alike.values(), key=len, reverse=True)[:MOST_SUGGESTIONS]
    return tuple(Suggestion(group[0][1], tuple(player for player, _ in group)) for group in ranked)


def _previous(state: State) -> IndiciosReveal:
    return replace(_reveal(state.past[-1]), clues=())


def _reveal(turn: Turn) -> IndiciosReveal:
    assert turn.outcome is not None
    first_right = next((answer for answer in turn.answers if answer.right), None)
    return IndiciosReveal(
        answer=turn.card.answer,
        target=None,
        reading=turn.reading,
        clues=turn.card.clues,
        guesses=[
            IndiciosGuess(a.player, a.text, a.right, a.clue, turn.points[turn.guessing] * (a is first_right), a.close)
            for a in turn.answers
        ],
        outcome=turn.outcome,
        solved_at=solved_at(turn),
        points=turn.points,
    )

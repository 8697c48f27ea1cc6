"""What people see of Breadcrumbs. Each field is put in on purpose; nothing is ever taken out of the state."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from pistas.games.breadcrumbs.state import Attempt, BreadcrumbsOptions, Outcome, Ranking, Round, State
from pistas.games.breadcrumbs.turns import to_come
from pistas.games.game import GameView, Hand, Hands, Seat, ids


class BreadcrumbsGuess(Struct, omit_defaults=True):
    """`text` is empty for a Guesser who stayed silent. `clue` is how many clues were showing."""

    player: str
    text: str
    right: bool
    clue: int
    points: int
    close: bool = False


class BreadcrumbsReveal(Struct):
    answer: str
    target: int
    cluegiver: str
    clues: tuple[str, ...]
    guesses: list[BreadcrumbsGuess]
    outcome: Outcome
    cluegiver_points: int
    ranking: Ranking
    illegal_clue: int | None


class BreadcrumbsView(GameView, kw_only=True, tag="breadcrumbs"):
    options: BreadcrumbsOptions
    cluegiver: str | None
    reveal: BreadcrumbsReveal | None
    rounds: int | None = None
    """How many rounds the game will have; the box variant does not know."""
    guessers: tuple[str, ...] = ()
    guessed: tuple[str, ...] = ()
    last_call: bool = False
    """No more clues will come."""
    target: int | None = None
    """Only with `open_target`."""
    previous: BreadcrumbsReveal | None = None
    """The round before, in play by turns, where a player may have missed its reveal."""


class BreadcrumbsHand(Hand):
    guess: str | None = None
    """A Guesser's own guess, without its verdict."""
    guesses: tuple[Attempt, ...] = ()
    """The Cluegiver's sight of the guesses so far."""


def public(state: State, seats: Sequence[Seat]) -> BreadcrumbsView:
    round_, options = state.round, state.options
    return BreadcrumbsView(
        options=options,
        round=state.deal,
        rounds=None if options.variant == "box" else state.deal + len(to_come(state, seats)),
        scores=state.scores or dict.fromkeys(ids(seats), 0),
        clues=round_.clues,
        cluegiver=round_.cluegiver or None,
        guessers=round_.guessers,
        guessed=tuple([attempt.player for attempt in round_.attempts]),
        last_call=round_.last_call,
        target=round_.target if options.open_target and state.deal else None,
        reveal=_reveal(round_) if state.phase == "reveal" else None,
        previous=_reveal(state.past[-1]) if options.pace and state.past and state.phase != "reveal" else None,
    )


def replayed(state: State, seats: Sequence[Seat]) -> BreadcrumbsView:
    return public(replace(state, past=()), seats)


def hands(state: State) -> Hands:
    round_, options = state.round, state.options
    target = round_.target if options.open_target and state.deal else None
    own = {attempt.player: BreadcrumbsHand(None, target, attempt.text) for attempt in round_.attempts}
    seen = () if options.blind_cluegiver else round_.attempts
    own[round_.cluegiver] = BreadcrumbsHand(round_.card.answer, round_.target, None, seen)
    return own, BreadcrumbsHand(None, target)


def _reveal(round_: Round) -> BreadcrumbsReveal:
    return BreadcrumbsReveal(
        answer=round_.card.answer,
        target=round_.target,
        cluegiver=round_.cluegiver,
        clues=round_.clues,
        guesses=[
            BreadcrumbsGuess(a.player, a.text, a.right, a.clue, round_.points[a.player], a.close)
            for a in round_.attempts
        ],
        outcome=round_.outcome,
        cluegiver_points=round_.points[round_.cluegiver],
        ranking=round_.ranking,
        illegal_clue=round_.illegal_clue,
    )

"""The moves of Indicios, and who may make which."""

from pistas.decks.card import CLUES_PER_CARD
from pistas.games.game import Seat
from pistas.games.indicios.state import State
from pistas.games.moves import Appeal, Guess, GuessText, Move


class NextClue(Move, frozen=True, tag="next_clue"):
    holds = "step"


class Suggest(Move, frozen=True, tag="suggest"):
    holds = "round"
    text: GuessText


class GiveUp(Move, frozen=True, tag="give_up"):
    holds = "round"


class OpenCard(Move, frozen=True, tag="open_card"):
    """In play by turns, shows clue one and starts the card's minute."""

    holds = "step"


class Mark(Move, frozen=True, tag="mark"):
    """In spoken play, the reader's verdict on an answer given aloud."""

    holds = "step"
    right: bool


class Undo(Move, frozen=True, tag="undo"):
    """Takes back the reader's last tap."""

    holds = "step"


class Void(Move, frozen=True, tag="void"):
    """Asks both teams to draw another card in place of this one."""

    holds = "round"


MOVES = (Guess, NextClue, Suggest, GiveUp, OpenCard, Mark, Undo, Appeal, Void)


def can(state: State, seat: Seat) -> tuple[str, ...]:
    turn, player = state.turn, seat.id
    may_dispute = not seat.bot and (player in turn.guessers or player in turn.roles.readers)
    void = ("void",) if turn.shown and may_dispute else ()
    reads_aloud = state.options.spoken and player == turn.roles.reader
    if state.phase == "reveal":
        appeal = ("appeal",) if turn.answers and may_dispute else ()
        undo = ("undo",) if reads_aloud and turn.outcome != "timeout" and not turn.appealed else ()
        return undo + appeal + void
    more = ("next_clue",) if turn.shown < CLUES_PER_CARD else ()
    if reads_aloud:
        undo = ("undo",) if turn.answers or turn.shown > 1 else ()
        return (*more, "mark", "give_up", *undo, *void)
    if state.options.spoken or player not in turn.guessers:
        return void
    if not turn.shown:
        return ("open_card",) if player in turn.roles.answering else ()
    if player in turn.roles.answering:
        return ("guess", *more, "give_up", *void)
    return ("suggest", *void)


def why_not(state: State, player: str, move: Move) -> str:
    turn = state.turn
    if isinstance(move, Guess | NextClue | GiveUp | Suggest) and player in turn.guessers:
        if state.phase == "reveal":
            return "too_late"
        if isinstance(move, NextClue) and turn.shown == CLUES_PER_CARD:
            return "no_more_clues"
        if turn.shown and not state.options.spoken and player not in turn.roles.answering:
            return "captain_only"
    return "not_now"


def awaited(state: State) -> tuple[str, ...]:
    roles = state.turn.roles
    return (roles.reader,) if state.options.spoken else roles.answering


def silent(state: State) -> tuple[str, ...]:
    """A team that tried and ran out of time has not missed its turn."""
    opened_unasked = 0 if state.options.pace else 1
    return () if state.turn.answers or state.turn.shown > opened_unasked else awaited(state)


def cue(state: State, seat: Seat) -> str:
    turn = state.turn
    if state.phase == "reveal" or not can(state, seat):
        return ""
    return f"{state.deal}.{turn.shown}.{turn.strikes}.{seat.id in turn.roles.answering:d}"

"""The moves of Indicios, and who may make which."""

from collections.abc import Sequence

from pistas.games.game import Allowed, Seat
from pistas.games.indicios.state import State, Turn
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
    """Takes back the reader's last tap. Once the answer has been shown, another card takes this one's place."""

    holds = "step"


class Void(Move, frozen=True, tag="void"):
    """Asks both teams to draw another card in place of this one."""

    holds = "round"


MOVES = (Guess, NextClue, Suggest, GiveUp, OpenCard, Mark, Undo, Appeal, Void)


def can(state: State, seats: Sequence[Seat]) -> Allowed:
    turn, allowed = state.turn, _with_the_card(state)
    if state.phase == "reveal" and allowed and not _still_facing(turn, seats):
        allowed = {}
    disputes: tuple[str, ...] = ("void",) if turn.shown else ()
    if state.phase == "reveal" and turn.answers:
        disputes = ("appeal", *disputes)
    return allowed | {player: allowed.get(player, ()) + disputes for player in (*turn.guessers, *turn.roles.readers)}


def _still_facing(turn: Turn, seats: Sequence[Seat]) -> bool:
    """A result can be taken back only with its own reader and guessers, on their own teams."""
    teams = {seat.id: seat.team for seat in seats}
    return teams.get(turn.roles.reader) == turn.reading and turn.guessing in map(teams.get, turn.guessers)


def _with_the_card(state: State) -> dict[str, tuple[str, ...]]:
    turn, roles = state.turn, state.turn.roles
    if state.phase == "reveal":
        may_undo = state.options.spoken and turn.outcome != "timeout" and not turn.appealed
        return {roles.reader: ("undo",)} if may_undo else {}
    more = ("next_clue",) if turn.shown < turn.clue_count else ()
    if state.options.spoken:
        undo = ("undo",) if turn.answers or turn.shown > 1 else ()
        return {roles.reader: (*more, "mark", "give_up", *undo)}
    if not turn.shown:
        return dict.fromkeys(roles.answering, ("open_card",))
    return dict.fromkeys(roles.guessers, ("suggest",)) | dict.fromkeys(roles.answering, ("guess", *more, "give_up"))


def why_not(state: State, player: str, move: Move) -> str:
    turn = state.turn
    if isinstance(move, Guess | NextClue | GiveUp | Suggest) and player in turn.guessers:
        if state.phase == "reveal":
            return "too_late"
        if isinstance(move, NextClue) and turn.shown == turn.clue_count:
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
    if state.phase == "reveal" or seat.id not in _with_the_card(state):
        return ""
    return f"{state.deal}.{turn.shown}.{len(turn.answers)}.{seat.id in turn.roles.answering:d}"

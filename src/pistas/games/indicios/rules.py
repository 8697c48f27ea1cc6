"""How a card of Indicios is played."""

from pistas.games.events import ClockSet, VoteCalled
from pistas.games.game import Context, Events, Team, clock, jury
from pistas.games.indicios import events as e
from pistas.games.indicios.moves import GiveUp, Mark, NextClue, OpenCard, Suggest, Undo, Void
from pistas.games.indicios.roles import recast
from pistas.games.indicios.scoring import score
from pistas.games.indicios.state import STRIKES, Outcome, State
from pistas.games.indicios.turns import deal_again, lacks, open_card
from pistas.games.moves import Appeal, Guess, Move
from pistas.games.text import guess_text, judged
from pistas.language import same_guess
from pistas.refusal import Refusal

LEAST_MS_AFTER_UNDO = 5000


def decide(state: State, player: str, move: Move, context: Context) -> Events:
    turn = state.turn
    match move:
        case NextClue():
            return [e.ClueShown()]
        case Guess():
            text, right = judged(move.text, turn.card.answer, turn.card.accept, state.options, context)
            if not right and any(same_guess(old.text, text, lang=context.lang) for old in turn.answers):
                return ()
            return _answer(state, e.Answered(player, text, right), context)
        case Mark():
            return _answer(state, e.Answered(None, "", move.right), context)
        case Suggest():
            return [e.Suggested(player, guess_text(move.text))]
        case GiveUp():
            return _end(state, "gave_up", context)
        case OpenCard():
            return [e.RolesChanged(recast(state, context, player) or turn.roles), *open_card(state, context)]
        case Undo():
            return _undo(state, context)
        case Appeal():
            if move.guess >= len(turn.answers):
                raise Refusal("bad_request", "There is no such guess to appeal.")
            rivals = _jury(state, context, turn.reading if player in turn.guessers else turn.guessing)
            return [VoteCalled("appeal", player, (rivals,), f"appeal:{move.guess}", str(move.guess))]
        case Void():
            juries = tuple(_jury(state, context, team) for team in (turn.reading, turn.guessing))
            return [VoteCalled("void", player, juries, "void")]
    raise Refusal("not_now")


def follow(state: State, context: Context) -> Events:
    if state.phase == "reveal":
        return ()
    roles = recast(state, context)
    if roles is None:
        # Walking out on a card that is going badly is giving up. Otherwise the newcomers get a card of their own.
        turn = state.turn
        walked_out = all(seat.id not in turn.guessers or seat.team != turn.guessing for seat in context.seats)
        begun = turn.answers or turn.shown > 1
        return _end(state, "gave_up", context) if walked_out and begun else deal_again(state, context)
    return () if roles == state.turn.roles else [e.RolesChanged(roles)]


def expire(state: State, context: Context) -> Events:
    return _end(state, "timeout", context)


def carry(state: State, motion: VoteCalled, context: Context) -> Events:
    if motion.kind == "void":
        return () if lacks(state, context.seats) else deal_again(state, context)
    index = int(motion.subject)
    answers = state.turn.answers
    right = not answers[index].right
    # The card is scored as of the first answer that now stands as right.
    clues = [answer.clue for i, answer in enumerate(answers) if (right if i == index else answer.right)]
    rescored = score(state, "solved", clue=clues[0]) if clues else score(state, "overturned")
    return [e.Overturned(index, right), rescored]


def _answer(state: State, answered: e.Answered, context: Context) -> Events:
    if answered.right:
        return [answered, *_end(state, "solved", context)]
    if state.turn.strikes + 1 == STRIKES:
        return [answered, *_end(state, "strikes", context)]
    return [answered]


def _end(state: State, outcome: Outcome, context: Context) -> Events:
    left = context.deadline - context.now if state.options.spoken and context.deadline else None
    return [score(state, outcome, clue=state.turn.shown, time_left=left), ClockSet()]


def _undo(state: State, context: Context) -> Events:
    turn = state.turn
    shown, answers = turn.shown, len(turn.answers)
    if turn.outcome == "gave_up":
        undone = e.Undone(shown, answers)
    elif turn.answers and turn.answers[-1].clue == shown:
        undone = e.Undone(shown, answers - 1)
    else:
        undone = e.Undone(shown - 1, answers)
    if state.phase != "reveal":
        return [undone]
    if turn.time_left is None:
        return [undone, clock(context, state.options.clock)]
    return [undone, ClockSet(deadline=context.now + max(turn.time_left, LEAST_MS_AFTER_UNDO))]


def _jury(state: State, context: Context, team: Team) -> tuple[str, ...]:
    """Those who played the card for this team or, if they have all gone, whoever has taken their place."""
    turn = state.turn
    own, other = (turn.roles.readers, turn.guessers) if team == turn.reading else (turn.guessers, turn.roles.readers)
    played = [seat for seat in context.seats if seat.id in own]
    since = [seat for seat in context.seats if seat.team == team and seat.id not in other]
    if not (played or since):
        raise Refusal("empty_team", "Nobody is left on the other team to agree.")
    return jury(context, played) or jury(context, since)

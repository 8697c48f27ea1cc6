"""How a card of Indicios is played."""

from collections.abc import Iterator

from pistas.games.events import ClockSet, VoteCalled
from pistas.games.game import Context, Events, Played, Team, appeal, jury
from pistas.games.indicios import events as e
from pistas.games.indicios.moves import GiveUp, Mark, NextClue, OpenCard, Suggest, Undo, Void
from pistas.games.indicios.roles import recast
from pistas.games.indicios.scoring import score
from pistas.games.indicios.state import CLOSE_ANSWERS, STRIKES, Outcome, State
from pistas.games.indicios.turns import deal_again, lacks, open_card
from pistas.games.moves import Appeal, Guess, Move
from pistas.games.text import as_shown, guess_text, judged
from pistas.language import same_guess
from pistas.refusal import Refusal


def decide(state: State, player: str, move: Move, context: Context) -> Events:
    turn = state.turn
    match move:
        case NextClue():
            return [e.ClueShown()]
        case Guess():
            return _guess(state, player, move.text, context)
        case Mark():
            return _answer(state, e.Answered(None, "", move.right))
        case Suggest():
            return [e.Suggested(player, as_shown(guess_text(move.text), state.options, context.lang))]
        case GiveUp():
            return _end(state, "gave_up")
        case OpenCard():
            return [e.RolesChanged(recast(state, context, player) or turn.roles), *open_card(state, context)]
        case Undo():
            return _undo(state, context)
        case Appeal():
            if move.guess >= len(turn.answers):
                raise Refusal("bad_request", "There is no such guess to appeal.")
            rivals = _jury(state, context, turn.reading if player in turn.guessers else turn.guessing)
            return [appeal(move.guess, player, rivals)]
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
        return _end(state, "gave_up") if walked_out and begun else deal_again(state, context, Played("unfinished"))
    return () if roles == state.turn.roles else [e.RolesChanged(roles)]


def expire(state: State, context: Context) -> Events:
    return _end(state, "timeout")


def motions_due(state: State, context: Context) -> Iterator[VoteCalled]:
    """A card that was lost after a close answer goes to the other team or, if that is all bots, to the people."""
    turn = state.turn
    for index, answer in enumerate(turn.answers):
        if answer.close and answer.player and turn.outcome != "solved":
            readers = jury(seat for seat in context.seats if seat.id in turn.roles.readers)
            if asked := readers or jury(context.seats):
                yield appeal(index, answer.player, asked, unasked=True)


def carry(state: State, motion: VoteCalled, context: Context) -> Events:
    if motion.kind == "void":
        return () if lacks(state, context.seats) else deal_again(state, context, Played("voided"))
    index = int(motion.subject)
    answers = state.turn.answers
    right = not answers[index].right
    # The card is scored as of the first answer that now stands as right.
    clues = [answer.clue for i, answer in enumerate(answers) if (right if i == index else answer.right)]
    rescored = score(state, "solved", clue=clues[0]) if clues else score(state, "overturned")
    return [e.Overturned(index, right), rescored]


def _guess(state: State, player: str, typed: str, context: Context) -> Events:
    """A repeat is free. Past its two close answers a team is told only "wrong", so that it cannot fish."""
    answers = state.turn.answers
    text, verdict = judged(typed, state.turn.card, state.options, context.lang)
    if verdict != "right" and any(same_guess(old.text, text, lang=context.lang) for old in answers):
        return ()
    close = verdict == "close" and sum(old.close for old in answers) < CLOSE_ANSWERS
    return _answer(state, e.Answered(player, text, verdict == "right", close))


def _answer(state: State, answered: e.Answered) -> Events:
    if answered.right:
        return [answered, *_end(state, "solved")]
    if not answered.close and state.turn.strikes + 1 == STRIKES:
        return [answered, *_end(state, "strikes")]
    return [answered]


def _end(state: State, outcome: Outcome) -> Events:
    return [score(state, outcome, clue=state.turn.shown), ClockSet()]


def _undo(state: State, context: Context) -> Events:
    turn = state.turn
    if state.phase == "reveal":
        return deal_again(state, context, Played("unfinished"))
    if turn.answers and turn.answers[-1].clue == turn.shown:
        return [e.Undone(turn.shown, len(turn.answers) - 1)]
    return [e.Undone(turn.shown - 1, len(turn.answers))]


def _jury(state: State, context: Context, team: Team) -> tuple[str, ...]:
    """Those who played the card for this team or, if they have all gone, whoever has taken their place."""
    turn = state.turn
    own, other = (turn.roles.readers, turn.guessers) if team == turn.reading else (turn.guessers, turn.roles.readers)
    played = [seat for seat in context.seats if seat.id in own]
    since = [seat for seat in context.seats if seat.team == team and seat.id not in other]
    if not (played or since):
        raise Refusal("empty_team", "Nobody is left on the other team to agree.")
    return jury(played) or jury(since)

"""How a round of Breadcrumbs is played."""

from collections.abc import Iterator

from pistas.games.breadcrumbs import events as e
from pistas.games.breadcrumbs.moves import Challenge, Clue, SayClue, Swap, Wait, awaited
from pistas.games.breadcrumbs.scoring import score
from pistas.games.breadcrumbs.state import Round, State
from pistas.games.breadcrumbs.turns import step_seconds
from pistas.games.events import ClockSet, VoteCalled
from pistas.games.game import Context, Events, Played, appeal, clock, ids, jury
from pistas.games.moves import Appeal, Guess, Move
from pistas.games.text import judged, tidy
from pistas.language import clue_fault, is_rude, spelled_name
from pistas.refusal import Refusal


def decide(state: State, player: str, move: Move, context: Context) -> Events:
    round_ = state.round
    match move:
        case Guess():
            text, verdict = judged(move.text, round_.card, state.options, context.lang)
            return [e.Guessed(player, text, right=verdict == "right", close=verdict == "close")]
        case Wait():
            return [e.Waited(player)]
        case Clue():
            return [e.ClueGiven(_legal_clue(state, move.text, context.lang)), _next_step(state, context)]
        case SayClue():
            return [e.ClueGiven(""), _next_step(state, context)]
        case Swap():
            card = context.draw("answer", instead=Played("swapped"))
            return [e.Swapped(card.answer, card.accept, card.reject), _next_step(state, context)]
        case Appeal():
            if move.guess >= len(round_.attempts) or not round_.attempts[move.guess].text:
                raise Refusal("bad_request", "There is no such guess to appeal.")
            return [appeal(move.guess, player, _others(player, context))]
        case Challenge():
            if move.clue >= len(round_.clues):
                raise Refusal("bad_request", "There is no such clue to challenge.")
            guessers = jury(seat for seat in context.seats if seat.id in round_.guessers)
            return [VoteCalled("challenge", player, (guessers,), "challenge", str(move.clue))]
    raise Refusal("not_now")


def follow(state: State, context: Context) -> Events:
    if state.phase == "reveal":
        return ()
    round_ = state.round
    seated = set(ids(context.seats))
    if not seated.issuperset(round_.remaining):
        return [_guesser_left(round_, next(player for player in round_.remaining if player not in seated))]
    if not round_.guessers or (round_.cluegiver not in seated and not round_.clues):
        return [score(state, round_, "void"), ClockSet()]
    if not round_.remaining:
        return [score(state, round_), ClockSet()]
    if round_.cluegiver not in seated and not round_.abandoned:
        return [e.Abandoned(), _next_step(state, context)]
    if round_.waiting and not awaited(state):
        return [e.ClueAsked(), _next_step(state, context)]
    return ()


def expire(state: State, context: Context) -> Events:
    round_ = state.round
    if state.phase == "clue":
        if not round_.clues:
            return [score(state, round_, "timeout"), ClockSet()]
        return [e.Abandoned(), _next_step(state, context)]
    if round_.last_call:
        return [e.Guessed(player, "", right=False) for player in round_.remaining]
    return [e.ClueAsked(), _next_step(state, context)]


def motions_due(state: State, context: Context) -> Iterator[VoteCalled]:
    """A close guess goes to the others. A person alone with bots is asked about their own."""
    for index, attempt in enumerate(state.round.attempts):
        if attempt.close and (asked := _others(attempt.player, context) or jury(context.seats)):
            yield appeal(index, attempt.player, asked, unasked=True)


def carry(state: State, motion: VoteCalled, context: Context) -> Events:
    index = int(motion.subject)
    ruling = (
        e.Overturned(index, not state.round.attempts[index].right)
        if motion.kind == "appeal"
        else e.ChallengeUpheld(index)
    )
    return [ruling, score(state, e.amend(state.round, ruling))]


def _others(player: str, context: Context) -> tuple[str, ...]:
    return jury(seat for seat in context.seats if seat.id != player)


def _legal_clue(state: State, typed: str, lang: str) -> str:
    text, card = tidy(typed), state.round.card
    earlier = [clue for clue in state.round.clues if clue]
    if fault := clue_fault(text, card.answer, card.accept, earlier, lang=lang):
        name = spelled_name(text, card.answer, card.accept, lang=lang)
        raise Refusal(fault, f"“{name}” counts as a name for it." if name else "", about=name)
    if state.options.public and is_rude(text, lang):
        raise Refusal("clue_rude", about=next((word for word in text.split() if is_rude(word, lang)), text))
    return text


def _guesser_left(round_: Round, player: str) -> e.GuesserLeft:
    """A target that is now out of range is lowered, and the -1 is waived."""
    highest = len(round_.guessers) - 2
    if round_.target > highest:
        return e.GuesserLeft(player, target=max(highest, 1), excused=True)
    return e.GuesserLeft(player, round_.target, round_.excused)


def _next_step(state: State, context: Context) -> ClockSet:
    return clock(context, step_seconds(state))

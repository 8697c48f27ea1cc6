"""When to speak: from a hunch and a view to a guesser's move, in either game."""

from pistas.bots.brain import BotView
from pistas.bots.mind import Hunch
from pistas.bots.seat import envelope
from pistas.games.breadcrumbs.moves import Wait
from pistas.games.breadcrumbs.view import BreadcrumbsView
from pistas.games.indicios.moves import GiveUp, NextClue, Suggest
from pistas.games.indicios.state import STRIKES
from pistas.games.indicios.view import IndiciosHand, IndiciosView
from pistas.games.moves import Guess, Move
from pistas.language import fold

# Another clue moves one point from the guessers to the readers, and a third strike costs the card. So a hunch is
# worth an answer at long odds while there are strikes to spare, and only near certainty is worth the last one.
# These multiply the bot's nerve, by the strikes so far.
_WORTH_AN_ANSWER = (0.25, 0.45, 1.2)
_WORTH_SAYING = 0.3


def respond(sight: BotView, hunch: Hunch, nerve: float) -> Move | None:
    can, game, sent = sight.you.can, sight.game, envelope(sight)
    if isinstance(game, BreadcrumbsView):
        if game.last_call or hunch.confidence >= nerve:
            return Guess(hunch.guesses[0], **sent)
        return Wait(**sent) if "wait" in can else None
    if not isinstance(game, IndiciosView):
        return None
    if "suggest" in can:
        return Suggest(hunch.guesses[0], **sent) if _worth_saying(sight, hunch) else None
    if "next_clue" in can and not worth_an_answer(hunch.confidence, game.strikes, nerve):
        return NextClue(**sent)
    if not any(game.clues):
        return GiveUp(**sent)
    return Guess(hunch.guesses[0], **sent)


def worth_an_answer(confidence: float, strikes: int, nerve: float) -> bool:
    return confidence >= nerve * _WORTH_AN_ANSWER[min(strikes, STRIKES - 1)]


def _worth_saying(sight: BotView, hunch: Hunch) -> bool:
    suggestions = sight.hand.suggestions if isinstance(sight.hand, IndiciosHand) else ()
    said = {fold(suggestion.text) for suggestion in suggestions if sight.you.id in suggestion.players}
    return hunch.confidence >= _WORTH_SAYING and fold(hunch.guesses[0]) not in said

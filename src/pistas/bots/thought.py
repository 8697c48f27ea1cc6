"""The built-in bot's move for a view. The same view always gives the same move."""

from pistas.bots.brain import BotView
from pistas.bots.cluegiver import next_clue
from pistas.bots.guesser import respond
from pistas.bots.knowledge import index_of
from pistas.bots.mind import Hunch, Mind
from pistas.bots.seat import Advice, envelope, identity, strength_of, wrong_answers
from pistas.games.breadcrumbs.moves import Clue
from pistas.games.indicios.moves import OpenCard
from pistas.games.indicios.view import IndiciosView
from pistas.games.moves import Move
from pistas.language import same_guess


def choose(sight: BotView, advice: Advice | None = None) -> Move | None:
    can = sight.you.can
    if "open_card" in can:
        return OpenCard(**envelope(sight))
    if "clue" in can:
        text = next_clue(index_of(sight.table.lang), sight)
        return Clue(text, **envelope(sight)) if text else None
    if "guess" in can or "suggest" in can:
        mind = Mind(index_of(sight.table.lang), strength_of(sight), identity(sight))
        hunch = mind.think(sight.game.clues, wrong_answers(sight), card=isinstance(sight.game, IndiciosView))
        return respond(sight, _advised(hunch, advice, sight) if advice else hunch, mind.nerve)
    return None


def _advised(own: Hunch, advice: Advice, sight: BotView) -> Hunch:
    """Models are as sure after one clue as after five, so their word counts in full only where the lexicon agrees."""
    if same_guess(own.guesses[0], advice.guess, lang=sight.table.lang):
        return Hunch([advice.guess], max(own.confidence, advice.confidence))
    return Hunch([advice.guess], advice.confidence * (1 - 0.5 ** len(sight.game.clues)))

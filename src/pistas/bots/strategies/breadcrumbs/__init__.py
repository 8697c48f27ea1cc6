"""Breadcrumbs: give a clue, spend the one guess, or wait."""

from msgspec import Struct

from pistas.bots.brain import BotView
from pistas.bots.llm.question import Question
from pistas.bots.strategies.breadcrumbs.clue_sources import ask_for_clue, model_clue
from pistas.bots.strategies.breadcrumbs.cluegiver import next_clue
from pistas.bots.strategies.model_guess import ask_for_guess, with_model_guess
from pistas.bots.strategies.strategy import Strategy, guesser_of, move_fields
from pistas.games.breadcrumbs.moves import Clue, Wait
from pistas.games.breadcrumbs.view import BreadcrumbsView
from pistas.games.moves import Guess, Move


def choose(view: BotView, reply: Struct | None) -> Move | None:
    game, can, fields = view.game, view.you.can, move_fields(view)
    assert isinstance(game, BreadcrumbsView)
    if "clue" in can:
        text = model_clue(reply, view) or next_clue(view)
        return Clue(text, **fields) if text else None
    if "guess" not in can:
        return None
    guesser = guesser_of(view)
    ranking = with_model_guess(guesser.rank(game.clues), reply, view)
    if game.last_call or ranking.confidence >= guesser.threshold:
        return Guess(ranking.guesses[0], **fields)
    return Wait(**fields) if "wait" in can else None


def question(view: BotView) -> Question[Struct] | None:
    if "clue" in view.you.can:
        return ask_for_clue(view)
    return ask_for_guess(view) if "guess" in view.you.can else None


STRATEGY = Strategy(choose, question)

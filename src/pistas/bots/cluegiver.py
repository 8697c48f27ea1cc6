"""Chooses the next clue of a card so that an exact number of Guessers get it."""

from pistas.bots.index import Index
from pistas.bots.sight import Sight
from pistas.language import clue_fault


def next_clue(index: Index, sight: Sight) -> str | None:
    given, secret = sight.game.clues, sight.you.secret or ""
    script = sight.script[2 * len(given) :] + sight.script
    return next((clue for clue in script if not clue_fault(clue, secret, (), given, lang=index.lang)), None)

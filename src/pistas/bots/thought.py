"""The built-in bot's move for a view. The same view always gives the same move."""

from pistas.bots.cluegiver import next_clue
from pistas.bots.guesser import respond
from pistas.bots.knowledge import index_of
from pistas.bots.mind import Mind
from pistas.bots.seat import envelope, identity, strength_of, wrong_answers
from pistas.bots.sight import Sight
from pistas.games.breadcrumbs.moves import Clue
from pistas.games.indicios.moves import OpenCard
from pistas.games.moves import Move


def choose(sight: Sight) -> Move | None:
    can = sight.you.can
    if "open_card" in can:
        return OpenCard(**envelope(sight))
    if "clue" in can:
        text = next_clue(index_of(sight.table.lang), sight)
        return Clue(text, **envelope(sight)) if text else None
    if "guess" in can or "suggest" in can:
        mind = Mind(index_of(sight.table.lang), strength_of(sight), identity(sight))
        return respond(sight, mind.think(sight.game.clues, wrong_answers(sight)), mind.nerve)
    return None

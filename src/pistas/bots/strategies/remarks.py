"""What a bot has to say in any game: why it guessed as it did, and how it takes a reveal."""

from pistas.bots.brain import BotView
from pistas.bots.knowledge.reasons import lead_to
from pistas.bots.strategies.strategy import guesser_of, move_fields, own_player
from pistas.games.moves import Guess, Move
from pistas.table.cast import Reason, Temper
from pistas.table.moves import Emoji, React

# When it was right, when it was wrong, and when it did not guess and nobody was right.
_FEELS: dict[Temper, tuple[Emoji, Emoji, Emoji]] = {
    "bold": ("😂", "😭", "😮"),
    "steady": ("❤️", "😮", "😮"),
    "careful": ("❤️", "🤔", "🤔"),
}


def reason(view: BotView, move: Move, card_size: int = 0) -> Reason | None:
    """For a guess that came from the lexicon."""
    if not isinstance(move, Guess):
        return None
    clue, link, field = lead_to(move.text, view.game.clues, guesser_of(view), card_size)
    character = own_player(view).character
    return Reason(view.you.id, move.text, clue, link, field if character and field in character.strong else None)


def reaction(view: BotView) -> React | None:
    """It is a good sport: a person's right guess comes before its own luck."""
    if not (character := own_player(view).character) or not (reveal := getattr(view.game, "reveal", None)):
        return None
    right = {guess.player: guess.right for guess in reveal.guesses}
    won, lost, baffled = _FEELS[character.temper]
    if any(right.get(player.id) for player in view.table.players if not player.bot):
        return React("👏", **move_fields(view))
    if view.you.id in right:
        return React(won if right[view.you.id] else lost, **move_fields(view))
    return React("👏" if any(right.values()) else baffled, **move_fields(view))

"""All that a bot is given, and what is asked of it."""

from typing import Protocol

from msgspec import Struct

from pistas.games.game import GameView, Hand
from pistas.games.moves import Move
from pistas.table.cast import Reason
from pistas.table.views.public import TableView, You


class BotView(Struct, frozen=True):
    """The view that a person in the bot's seat would get."""

    table: TableView
    game: GameView
    you: You
    hand: Hand
    now: int
    card_clues: tuple[str, ...] = ()
    """The clues of the card that `hand.secret` names. Empty whenever the view holds no secret."""
    accept: tuple[str, ...] = ()
    """That card's alternatives, which a clue may not spell out either."""
    studied: tuple[str, ...] = ()
    """All the answers of a deck of the players' own. Nothing here says which is dealt."""


class Brain(Protocol):
    def prepare(self, lang: str) -> None:
        """A bot has sat down, so start loading what it will need. Returns at once."""

    async def choose(self, view: BotView) -> Move | None:
        """A move for this view, or None to do nothing until it changes. It never blocks the event loop."""

    async def explain(self, view: BotView, move: Move) -> Reason | None:
        """What led to the move that `choose` gave, if it is a guess and the truth can be told."""

    async def close(self) -> None: ...

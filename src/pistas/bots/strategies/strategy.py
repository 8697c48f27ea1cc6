"""What a game's strategy is, and what every one reads from its view."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict
from zlib import crc32

from msgspec import Struct

from pistas.bots.brain import BotView
from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import index_of
from pistas.bots.llm.question import Question
from pistas.games.moves import Move
from pistas.table.context import PlayerView


class Strategy(NamedTuple):
    choose: Callable[[BotView, Struct | None], Move | None]
    """Takes the model's reply to `question`, if there is one. The same view and reply always give the same move."""
    question: Callable[[BotView], Question[Struct] | None] = lambda view: None
    """What to ask a language model, on a server that has one."""
    card_size: Callable[[BotView], int] = lambda view: 0
    """How many clues there will be, if they are a card's, which run from oblique to plain."""


class MoveFields(TypedDict):
    id: str
    prompt: str


def move_fields(view: BotView, attempt: int = 0) -> MoveFields:
    """`attempt` tells apart two moves under one prompt, or the second would be taken for a resend."""
    return {"id": f"bot:{view.table.prompt}:{attempt}", "prompt": view.table.prompt}


def guesser_of(view: BotView) -> Guesser:
    """What a bot knows stays the same for as long as it sits at the table."""
    own = own_player(view)
    return Guesser(index_of(view.table.lang), own.strength or "normal", _identity(view), own.character, view.studied)


def own_player(view: BotView) -> PlayerView:
    return next(player for player in view.table.players if player.id == view.you.id)


def question_seed(view: BotView) -> int:
    return crc32(f"{_identity(view)}:{view.table.prompt}".encode()) >> 1


def _identity(view: BotView) -> str:
    return f"{view.table.code}:{view.you.id}"

"""What a bot reads from its view, and how it signs a move."""

from typing import NamedTuple, TypedDict

from pistas.bots.brain import BotView
from pistas.games.game import Strength
from pistas.games.indicios.view import IndiciosView


class Advice(NamedTuple):
    """A model's guess, and how sure it says it is."""

    guess: str
    confidence: float


class Envelope(TypedDict):
    id: str
    prompt: str


def envelope(sight: BotView) -> Envelope:
    """The id differs for each cue: a strike brings a new one under the same prompt."""
    return {"id": f"bot:{sight.table.prompt}:{len(wrong_answers(sight))}", "prompt": sight.table.prompt}


def strength_of(sight: BotView) -> Strength:
    return next((player.strength for player in sight.table.players if player.id == sight.you.id), None) or "normal"


def identity(sight: BotView) -> str:
    """Seeds what a bot knows, which stays the same for as long as it sits at the table."""
    return f"{sight.table.code}:{sight.you.id}"


def wrong_answers(sight: BotView) -> list[str]:
    answers = sight.game.answers if isinstance(sight.game, IndiciosView) else ()
    return [answer.text for answer in answers if not answer.right]

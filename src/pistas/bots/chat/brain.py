"""Asks the model for ideas, and leaves the decision, and every gap, to the built-in bot."""

from pistas.bots.brain import BotView
from pistas.bots.built_in import BuiltInBrain
from pistas.bots.chat import questions
from pistas.bots.chat.endpoint import Endpoint
from pistas.bots.seat import Advice, envelope
from pistas.games.breadcrumbs.moves import Clue
from pistas.games.moves import Move

PATIENCE_S = 4.0
# No one reply may take more of a running clock than this.
_SHARE_OF_THE_CLOCK = 1 / 8


class ChatBrain:
    def __init__(self, endpoint: Endpoint, patience: float = PATIENCE_S) -> None:
        self._endpoint, self._patience, self._built_in = endpoint, patience, BuiltInBrain()

    async def choose(self, sight: BotView) -> Move | None:
        can, now, seconds = sight.you.can, sight.now, self._patience
        if sight.table.deadline:
            seconds = min(seconds, (sight.table.deadline - now) / 1000 * _SHARE_OF_THE_CLOCK)
        advice = None
        # A card's own clues are true and graded, which a model's may not be.
        if "clue" in can and not sight.script:
            text = await self._endpoint.ask(questions.ask_for_clue(sight), now=now, seconds=seconds)
            if text and (clue := questions.legal_clue(text, sight)):
                return Clue(clue, **envelope(sight))
        elif ("guess" in can or "suggest" in can) and any(sight.game.clues):
            text = await self._endpoint.ask(questions.ask_for_guess(sight), now=now, seconds=seconds)
            if text and (reply := questions.sensible_guess(text, sight)):
                advice = Advice(reply.guess, reply.confidence)
        return await self._built_in.choose(sight, advice)

    async def close(self) -> None:
        await self._endpoint.close()
        await self._built_in.close()

"""Drafts the clues of a card, for a deck's owner to review."""

import asyncio
from collections.abc import Sequence

from msgspec import Struct

from pistas.bots.llm.endpoint import Endpoint, ModelError
from pistas.bots.llm.question import Question
from pistas.cards.card import CLUES_PER_CARD
from pistas.games.text import tidy
from pistas.language import clue_fault, is_rude

# A model on a home computer answers one request at a time, and the bots at the tables need their turn.
MOST_AT_ONCE = 2
_LONGEST_CLUE = 160
_TOKENS = 600
_TASK = (
    f"You write a card for a family guessing game. Give {CLUES_PER_CARD} clues to the `answer`, in the sense that its "
    "`category` suggests, from the most oblique to the plainest. Each is one short, true sentence that tells something "
    "new. No clue holds the answer, one of its `other_names`, or a word of their family."
)


class DraftReply(Struct):
    clues: list[str]


class ClueDrafter:
    def __init__(self, url: str, model: str) -> None:
        """Takes `--bot-url` and `--bot-model`, and connects to nothing until it is asked."""
        self._endpoint, self._turns = Endpoint(url, model), asyncio.Semaphore(MOST_AT_ONCE)

    async def draft(self, answer: str, lang: str, category: str = "", accept: Sequence[str] = ()) -> tuple[str, ...]:
        """One to ten legal clues, the hardest first. Waits for a model that must load. Raises ModelError."""
        facts = {"answer": answer, "category": category, "other_names": list(accept)}
        question = Question(
            task=_TASK, example='{"clues": ["...", "..."]}', lang=lang, facts=facts, reply=DraftReply, tokens=_TOKENS
        )
        async with self._turns:
            reply = await self._endpoint.ask(question)
        # In a thread, because the first check in a language loads its dictionary.
        if clues := await asyncio.to_thread(_legal, reply.clues, answer, accept, lang):
            return clues
        raise ModelError("none of its clues was legal")

    async def close(self) -> None:
        await self._endpoint.close()


def _legal(drafted: list[str], answer: str, accept: Sequence[str], lang: str) -> tuple[str, ...]:
    """Of too many clues the last are kept, because a card must end in its plainest."""
    clues: list[str] = []
    for clue in map(tidy, drafted[-2 * CLUES_PER_CARD :]):
        if len(clue) <= _LONGEST_CLUE and not is_rude(clue) and not clue_fault(clue, answer, accept, clues, lang=lang):
            clues.append(clue)
    return tuple(clues[-CLUES_PER_CARD:])

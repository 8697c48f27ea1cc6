"""A language model's guess, in any game: how it is asked for, and how far it is believed."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from pistas.bots.brain import BotView
from pistas.bots.knowledge.guesser import Ranking
from pistas.bots.llm.question import Question
from pistas.bots.strategies.strategy import question_seed
from pistas.games.text import tidy
from pistas.language import holds_answer, is_blank, is_rude, same_guess

_MOST_WORDS = 8
_TASK = (
    "You play a party game. Name the one secret thing that all the `clues` describe, in a word or a short name. "
    "It is none of `wrong_answers`, and no clue contains it. "
    "Any `close_answers` were nearly right: give a longer or shorter form of one, or another name for it."
)


class GuessReply(Struct):
    guess: Annotated[str, Meta(max_length=80)]
    confidence: Annotated[float, Meta(ge=0, le=1)]


def ask_for_guess(view: BotView, wrong: Sequence[str] = (), close: Sequence[str] = ()) -> Question[GuessReply] | None:
    if not (clues := [clue for clue in view.game.clues if clue]):
        return None
    return Question(
        task=_TASK,
        example='{"guess": "...", "confidence": a number from 0 to 1}',
        lang=view.table.lang,
        facts={"clues": clues, "wrong_answers": list(wrong), "close_answers": list(close)},
        reply=GuessReply,
        seed=question_seed(view),
    )


def with_model_guess(own: Ranking, reply: Struct | None, view: BotView, tried: Sequence[str] = ()) -> Ranking:
    """Models are as sure after one clue as after five, so their word counts in full only where the lexicon agrees."""
    if not isinstance(reply, GuessReply) or _is_senseless(guess := tidy(reply.guess), view, tried):
        return own
    if same_guess(own.guesses[0], guess, lang=view.table.lang):
        return Ranking([guess], max(own.confidence, reply.confidence))
    return Ranking([guess], reply.confidence * (1 - 0.5 ** len(view.game.clues)))


def _is_senseless(guess: str, view: BotView, tried: Sequence[str]) -> bool:
    lang = view.table.lang
    return (
        is_blank(guess)
        or len(guess.split()) > _MOST_WORDS
        or is_rude(guess)
        or any(holds_answer(clue, guess, lang=lang) for clue in view.game.clues)
        or any(same_guess(old, guess, lang=lang) for old in tried)
    )

"""Indicios: answer, suggest, or ask for the next clue."""

from msgspec import Struct

from pistas.bots.brain import BotView
from pistas.bots.knowledge.guesser import Ranking
from pistas.bots.knowledge.index import Index
from pistas.bots.llm.question import Question
from pistas.bots.strategies.model_guess import ask_for_guess, with_model_guess
from pistas.bots.strategies.strategy import Strategy, guesser_of, move_fields
from pistas.cards.card import CLUES_PER_CARD
from pistas.games.indicios.moves import GiveUp, NextClue, OpenCard, Suggest
from pistas.games.indicios.state import STRIKES
from pistas.games.indicios.view import IndiciosHand, IndiciosView
from pistas.games.moves import Guess, Move
from pistas.language import fold, verdict

# Another clue moves a point from the guessers to the readers, and a third strike costs the card. So a guess is
# worth an answer at long odds while there are strikes to spare, and only near certainty is worth the last one.
# These multiply the bot's threshold, by the strikes so far.
_WORTH_AN_ANSWER = (0.25, 0.45, 1.2)
_WORTH_SAYING = 0.3
# After a close answer: how far down the ranking to look for another name for it, and how likely that is to be right.
_OTHER_NAME_WITHIN, _OTHER_NAME_IS_RIGHT = 20, 0.5


def choose(view: BotView, reply: Struct | None) -> Move | None:
    game, can = view.game, view.you.can
    assert isinstance(game, IndiciosView)
    wrong, close = _tried(game)
    fields = move_fields(view, attempt=len(wrong) + len(close))
    if "open_card" in can:
        return OpenCard(**fields)
    if not _is_guessing(view):
        return None
    guesser = guesser_of(view)
    ranking = guesser.rank(game.clues, wrong + close, card_size=game.clue_count, best=_OTHER_NAME_WITHIN)
    ranking = with_model_guess(_other_name_first(ranking, close, guesser.index), reply, view, wrong + close)
    if "suggest" in can:
        return Suggest(ranking.guesses[0], **fields) if _worth_saying(view, ranking) else None
    if "next_clue" in can and not worth_an_answer(ranking.confidence, guesser.threshold, game.strikes, game.clue_count):
        return NextClue(**fields)
    if not any(game.clues):
        return GiveUp(**fields)
    return Guess(ranking.guesses[0], **fields)


def question(view: BotView) -> Question[Struct] | None:
    assert isinstance(view.game, IndiciosView)
    return ask_for_guess(view, *_tried(view.game)) if _is_guessing(view) else None


def worth_an_answer(confidence: float, threshold: float, strikes: int, clue_count: int) -> bool:
    """Each clue of a short card moves more points, so a spare strike is risked sooner."""
    haste = clue_count / CLUES_PER_CARD if strikes < STRIKES - 1 else 1
    return confidence >= threshold * haste * _WORTH_AN_ANSWER[min(strikes, STRIKES - 1)]


def _is_guessing(view: BotView) -> bool:
    return "guess" in view.you.can or "suggest" in view.you.can


def _tried(game: IndiciosView) -> tuple[list[str], list[str]]:
    """The team's wrong answers, and its close ones."""
    missed = [answer for answer in game.answers if not answer.right]
    return [answer.text for answer in missed if not answer.close], [answer.text for answer in missed if answer.close]


def _other_name_first(ranking: Ranking, close: list[str], index: Index) -> Ranking:
    for place, guess in enumerate(ranking.guesses):
        if any(_may_be_one_thing(guess, answer, index) for answer in close):
            return Ranking([guess], max(_OTHER_NAME_IS_RIGHT, 0 if place else ranking.confidence))
    return ranking


def _may_be_one_thing(guess: str, answer: str, index: Index) -> bool:
    """One is a longer form of the other, or the judge would not tell them apart."""
    shorter, longer = sorted(({word.stem for word in index.vocabulary.read(text)} for text in (guess, answer)), key=len)
    return bool(shorter and shorter <= longer) or verdict(guess, answer, lang=index.lang) != "wrong"


def _worth_saying(view: BotView, ranking: Ranking) -> bool:
    suggestions = view.hand.suggestions if isinstance(view.hand, IndiciosHand) else ()
    said = {fold(suggestion.text) for suggestion in suggestions if view.you.id in suggestion.players}
    return ranking.confidence >= _WORTH_SAYING and fold(ranking.guesses[0]) not in said


def card_size(view: BotView) -> int:
    assert isinstance(view.game, IndiciosView)
    return view.game.clue_count


STRATEGY = Strategy(choose, question, card_size)

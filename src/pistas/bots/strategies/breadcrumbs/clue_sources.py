"""Where a Cluegiver's clues come from: the lexicon, its card, the secret's spelling, or a language model."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Annotated

from msgspec import Meta, Struct

from pistas.bots.brain import BotView
from pistas.bots.knowledge.guesser import Guesser
from pistas.bots.knowledge.index import Index
from pistas.bots.knowledge.language_data import language_data
from pistas.bots.llm.question import Question
from pistas.bots.strategies.breadcrumbs.short_clues import short_clues
from pistas.bots.strategies.strategy import question_seed
from pistas.cards.card import CLUES_PER_CARD
from pistas.games.breadcrumbs.moves import LONGEST_CLUE
from pistas.games.breadcrumbs.view import BreadcrumbsHand
from pistas.games.text import tidy
from pistas.language import clue_fault, is_rude

_TASK = (
    "You play a party game. Give one short, true, new clue to the `secret`, without using its words. "
    "`card_clues`, if there are any, show which sense is meant. "
    "Exactly `target` guessers should get it: be plain if `right_so_far` is far below that, and oblique if it is not."
)


class ClueReply(Struct):
    clue: Annotated[str, Meta(max_length=LONGEST_CLUE)]


def candidate_lists(index: Index, secret: str, card_clues: Sequence[str], seed: str) -> Iterator[tuple[str, ...]]:
    """Lists of clues, each from oblique to plain. A list is used only when those before it have no legal clue left."""
    yield _from_lexicon(index, secret, card_clues, seed)
    yield _from_card(card_clues)
    yield _from_spelling(secret, index.lang)


def is_legal(clue: str, secret: str, accept: Sequence[str], given: Sequence[str], lang: str) -> bool:
    earlier = [old for old in given if old]
    return len(clue) <= LONGEST_CLUE and clue_fault(clue, secret, accept, earlier, lang=lang) is None


def ask_for_clue(view: BotView) -> Question[ClueReply] | None:
    """Only once the card has no clue left: its own are true and graded, which a model's may not be."""
    hand, lang = view.hand, view.table.lang
    assert isinstance(hand, BreadcrumbsHand) and hand.secret
    if any(is_legal(clue, hand.secret, view.accept, view.game.clues, lang) for clue in _from_card(view.card_clues)):
        return None
    facts = {
        "secret": hand.secret,
        "card_clues": view.card_clues,
        "clues_given": view.game.clues,
        "target": hand.target,
        "right_so_far": sum(attempt.right for attempt in hand.guesses),
    }
    return Question(
        task=_TASK, example='{"clue": "..."}', lang=lang, facts=facts, reply=ClueReply, seed=question_seed(view)
    )


def model_clue(reply: Struct | None, view: BotView) -> str | None:
    if not isinstance(reply, ClueReply) or is_rude(clue := tidy(reply.clue)):
        return None
    return clue if is_legal(clue, view.hand.secret or "", view.accept, view.game.clues, view.table.lang) else None


def _from_card(clues: Sequence[str]) -> tuple[str, ...]:
    """A card may hold a longer clue than a Cluegiver may give."""
    return tuple(shorten(clue, LONGEST_CLUE, placeholder="…") if len(clue) > LONGEST_CLUE else clue for clue in clues)


def _from_lexicon(index: Index, secret: str, card: Sequence[str], seed: str) -> tuple[str, ...]:
    """None if the card seems to mean another sense of the word."""
    if (entry := index.find(secret)) is None:
        return ()
    if card and index.answers[entry] not in Guesser(index).rank(card, card_size=len(card)).guesses:
        return ()
    return short_clues(index, entry, CLUES_PER_CARD, seed)


def _from_spelling(secret: str, lang: str) -> tuple[str, ...]:
    words = secret.upper().split()
    letters = [letter for letter in "".join(words) if letter.isalnum()] or ["?"]
    facts = {"first": letters[0], "middle": letters[len(letters) // 2], "last": letters[-1]}
    templates = language_data(lang).spelling_clues
    return tuple(clue.format(words=len(words), letters=len(letters), **facts) for clue in templates)

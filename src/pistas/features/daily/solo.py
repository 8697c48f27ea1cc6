"""One card of Indicios, played alone and with no clock."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pistas.cards.card import CLUES_PER_CARD, Card
from pistas.games.game import DealtCard
from pistas.games.indicios.scoring import split
from pistas.games.indicios.state import CLOSE_ANSWERS, STRIKES
from pistas.games.text import guess_text
from pistas.language import same_guess, verdict
from pistas.refusal import Refusal

Outcome = Literal["solved", "strikes", "gave_up"]


class SoloAnswer(Struct, frozen=True):
    text: str
    clue: int
    """How many clues were showing."""
    right: bool
    close: bool = False
    """It may well name the answer, and cost no strike."""


class Play(Struct, frozen=True):
    """One person's way through one card."""

    shown: int = 1
    answers: tuple[SoloAnswer, ...] = ()
    outcome: Outcome | None = None

    @property
    def strikes(self) -> int:
        return sum(not (answer.right or answer.close) for answer in self.answers)

    @property
    def points(self) -> int:
        """What the card pays, or would pay now. A lost card pays nothing, since a score stops at zero."""
        return split(self.shown).guessers if self.outcome in (None, "solved") else 0


class SoloView(Struct, kw_only=True):
    """Until there is an `outcome`, `answer` is null and `clues` has only those read."""

    clues: tuple[str, ...]
    shown: int
    most_clues: int
    answers: tuple[SoloAnswer, ...]
    strikes: int
    points: int
    """What a right answer pays now, or what the card paid."""
    outcome: Outcome | None
    answer: str | None


def for_everyone(cards: Iterable[Card]) -> list[Card]:
    """People in any country play the same card, so it is never one that only some know."""
    return [card for card in cards if len(card.clues) == CLUES_PER_CARD and not card.regions]


def dealt(card: Card) -> DealtCard:
    return DealtCard(card.answer, card.accept, clues=card.clues, reject=card.reject)


def next_clue(play: Play, shown: int, most: int = CLUES_PER_CARD) -> Play:
    """`shown` is how many clues the player was looking at, so a second tap shows no second clue."""
    if play.outcome or shown != play.shown:
        return play
    if shown >= most:
        raise Refusal("no_more_clues")
    return replace(play, shown=shown + 1)


def guess(play: Play, card: DealtCard, typed: str, lang: str) -> Play:
    """A repeat is free. Once the close answers are spent, another is a strike like any other, and is shown as one."""
    if play.outcome:
        return play
    text = guess_text(typed)
    judged = verdict(text, card.answer, card.accept, card.reject, lang=lang)
    right = judged == "right"
    if not right and any(old.text == text or same_guess(old.text, text, lang=lang) for old in play.answers):
        return play
    close = judged == "close" and sum(old.close for old in play.answers) < CLOSE_ANSWERS
    play = replace(play, answers=(*play.answers, SoloAnswer(text, play.shown, right, close)))
    return replace(play, outcome="solved" if right else "strikes" if play.strikes == STRIKES else None)


def give_up(play: Play) -> Play:
    return play if play.outcome else replace(play, outcome="gave_up")


def view(play: Play, card: DealtCard, most: int = CLUES_PER_CARD) -> SoloView:
    return SoloView(
        clues=card.clues if play.outcome else card.clues[: play.shown],
        shown=play.shown,
        most_clues=most,
        answers=play.answers,
        strikes=play.strikes,
        points=play.points,
        outcome=play.outcome,
        answer=card.answer if play.outcome else None,
    )

"""The daily card: one card of Indicios a day, the same for everyone, played alone and with no clock."""

import hmac
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from pistas.cards.card import CLUES_PER_CARD, Card
from pistas.games.game import DAY_MS
from pistas.games.indicios.scoring import split
from pistas.games.indicios.state import STRIKES
from pistas.games.text import guess_text
from pistas.language import same_guess, verdict
from pistas.refusal import Refusal

GRACE_MS = 3_600_000
"""Midnight UTC falls in the American evening, so a card that is open then can still be finished."""
CLOSE_ANSWERS = 2

Outcome = Literal["solved", "strikes", "gave_up"]


class DailyCard(Struct, frozen=True):
    """What is stored of a day's card. Stored ones must always open, so a new field needs a default."""

    answer: str
    accept: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()


class DailyAnswer(Struct, frozen=True):
    text: str
    clue: int
    """How many clues were showing."""
    right: bool
    close: bool = False
    """It may well name the answer, and cost no strike."""


class Play(Struct, frozen=True):
    """One person's way through one day's card."""

    shown: int = 1
    answers: tuple[DailyAnswer, ...] = ()
    outcome: Outcome | None = None

    @property
    def strikes(self) -> int:
        return sum(not (answer.right or answer.close) for answer in self.answers)

    @property
    def points(self) -> int:
        """What the card pays, or would pay now. A lost card pays nothing, since a score stops at zero."""
        return split(self.shown).guessers if self.outcome in (None, "solved") else 0


class DailyRecord(Struct, frozen=True):
    played: int
    solved: int
    streak: int
    """Days solved in a row. Today's card breaks it only by being lost."""
    best_streak: int


def day_of(now: int) -> int:
    return now // DAY_MS


def is_open(day: int, now: int) -> bool:
    return day_of(now - GRACE_MS) <= day <= day_of(now)


def draw(cards: Sequence[Card], dealt: Sequence[str], lap: int, secret: bytes) -> tuple[int, DailyCard]:
    """The next card and its lap of the deck, given the answers `dealt` so far in `lap`, oldest first.

    The whole server plays it, so it is never one that only some regions know.
    Each card has its own place in the order, so adding or removing one does not move the others.
    """
    clued, spent = [card for card in cards if len(card.clues) == CLUES_PER_CARD and not card.regions], set(dealt)
    fresh = [card for card in clued if card.answer not in spent]
    if not fresh:
        lap += 1
        fresh = [card for card in clued if card.answer not in dealt[-1:]] or clued
    card = min(fresh, key=lambda card: hmac.digest(secret, f"daily {lap} {card.answer}".encode(), "sha256"))
    return lap, DailyCard(card.answer, card.accept, card.clues, card.reject)


def next_clue(play: Play, shown: int) -> Play:
    """`shown` is how many clues the player was looking at, so a second tap shows no second clue."""
    if play.outcome or shown != play.shown:
        return play
    if shown == CLUES_PER_CARD:
        raise Refusal("no_more_clues")
    return replace(play, shown=shown + 1)


def guess(play: Play, card: DailyCard, typed: str, lang: str) -> Play:
    """A repeat is free. Once the close answers are spent, another is a strike like any other, and is shown as one."""
    if play.outcome:
        return play
    text = guess_text(typed)
    judged = verdict(text, card.answer, card.accept, card.reject, lang=lang)
    right = judged == "right"
    if not right and any(old.text == text or same_guess(old.text, text, lang=lang) for old in play.answers):
        return play
    close = judged == "close" and sum(old.close for old in play.answers) < CLOSE_ANSWERS
    play = replace(play, answers=(*play.answers, DailyAnswer(text, play.shown, right, close)))
    return replace(play, outcome="solved" if right else "strikes" if play.strikes == STRIKES else None)


def give_up(play: Play) -> Play:
    return play if play.outcome else replace(play, outcome="gave_up")


def record(outcomes: Mapping[int, Outcome], today: int) -> DailyRecord:
    """From the outcome of each day that was played to its end."""
    run_ending: dict[int, int] = {}
    for day in sorted(day for day, outcome in outcomes.items() if outcome == "solved"):
        run_ending[day] = run_ending.get(day - 1, 0) + 1
    streak = run_ending.get(today if today in outcomes else today - 1, 0)
    return DailyRecord(len(outcomes), len(run_ending), streak, max(run_ending.values(), default=0))

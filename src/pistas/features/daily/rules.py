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
from pistas.language import is_right, same_guess
from pistas.refusal import Refusal

GRACE_MS = 3_600_000
"""Midnight UTC falls in the American evening, so a card that is open then can still be finished."""

Outcome = Literal["solved", "strikes", "gave_up"]


class DailyAnswer(Struct, frozen=True):
    text: str
    clue: int
    """How many clues were showing."""
    right: bool


class Play(Struct, frozen=True):
    """One person's way through one day's card."""

    shown: int = 1
    answers: tuple[DailyAnswer, ...] = ()
    outcome: Outcome | None = None

    @property
    def strikes(self) -> int:
        return sum(not answer.right for answer in self.answers)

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


def draw(cards: Sequence[Card], dealt: Sequence[str], lap: int, secret: bytes) -> tuple[int, Card]:
    """The next card and its lap of the deck, given the answers `dealt` so far in `lap`, oldest first.

    Each card has its own place in the order, so adding or removing one does not move the others.
    """
    clued, spent = [card for card in cards if card.clues], set(dealt)
    fresh = [card for card in clued if card.answer not in spent]
    if not fresh:
        lap += 1
        fresh = [card for card in clued if card.answer not in dealt[-1:]] or clued
    return lap, min(fresh, key=lambda card: hmac.digest(secret, f"daily {lap} {card.answer}".encode(), "sha256"))


def next_clue(play: Play, shown: int) -> Play:
    """`shown` is how many clues the player was looking at, so a second tap shows no second clue."""
    if play.outcome or shown != play.shown:
        return play
    if shown == CLUES_PER_CARD:
        raise Refusal("no_more_clues")
    return replace(play, shown=shown + 1)


def guess(play: Play, card: Card, typed: str, lang: str) -> Play:
    """A repeat of a wrong answer is free."""
    if play.outcome:
        return play
    text = guess_text(typed)
    right = is_right(text, card.answer, card.accept, lang=lang)
    if not right and any(old.text == text or same_guess(old.text, text, lang=lang) for old in play.answers):
        return play
    play = replace(play, answers=(*play.answers, DailyAnswer(text, play.shown, right)))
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

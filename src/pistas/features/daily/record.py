"""One person's streak and totals, and how a day's card went for the others."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from pistas.cards.card import CLUES_PER_CARD
from pistas.features.daily.days import Calendar
from pistas.features.daily.solo import Outcome

DATE_LINE_MINUTES = 12 * 60


class DayPlayed(Struct, frozen=True):
    day: int
    outcome: Outcome | None
    shown: int
    late: bool
    """It was played from the archive, and counts for no streak."""
    utc_offset: int | None
    """The player's, in minutes. Null for a play from when every day began at midnight UTC."""


class Tallies(Struct, frozen=True):
    solved_at: list[int]
    """How many were solved at clue one, at clue two, and so on."""
    lost: int


class DailyRecord(Struct, frozen=True):
    played: int
    solved: int
    streak: int
    """Days solved in a row. A card that can still be finished on time breaks it only by being lost."""
    best_streak: int


def tallies(counts: Iterable[tuple[Outcome | None, int, int]]) -> Tallies:
    """From how many plays had each outcome with each number of clues showing."""
    solved_at, lost = [0] * CLUES_PER_CARD, 0
    for outcome, shown, plays in counts:
        if outcome == "solved":
            solved_at[shown - 1] += plays
        elif outcome:
            lost += plays
    return Tallies(solved_at, lost)


def record(days: Sequence[DayPlayed], calendar: Calendar) -> DailyRecord:
    """`days` are in order. The last may be tomorrow, for someone who has since gone west."""
    finished = [day for day in days if day.outcome]
    streak, best, last = 0, 0, None
    for played in (day for day in finished if not day.late):
        carried = streak if last and played.day <= _due_after(last, played.utc_offset) else 0
        streak, last = carried + 1 if played.outcome == "solved" else 0, played
        best = max(best, streak)
    alive = last is not None and calendar.first_on_time <= _due_after(last, calendar.utc_offset)
    return DailyRecord(len(finished), sum(day.outcome == "solved" for day in finished), streak * alive, best)


def _due_after(last: DayPlayed, utc_offset: int | None) -> int:
    """The day that keeps a streak. Someone who plays every morning skips a date when their calendar jumps ahead."""
    if utc_offset is None:
        return last.day + 1
    jumped = utc_offset > 0 if last.utc_offset is None else utc_offset - last.utc_offset >= DATE_LINE_MINUTES
    return last.day + 1 + jumped

"""The bodies of the routes under `/daily`."""

from msgspec import Struct

from pistas.features.daily.record import DailyRecord, DayPlayed, Tallies
from pistas.features.daily.solo import SoloView
from pistas.games.moves import GuessText


class DailyMove(Struct, tag_field="type"):
    day: int
    """The `day` that the player was looking at."""


class DailyGuess(DailyMove, tag="guess"):
    text: GuessText


class DailyNextClue(DailyMove, tag="next_clue"):
    shown: int
    """How many clues the player was looking at."""


class DailyGiveUp(DailyMove, tag="give_up"):
    pass


class DailyView(SoloView, kw_only=True):
    """`GET /daily/{lang}`"""

    lang: str
    day: int
    """The card's date, as days since 1970."""
    today: int
    now: int
    next_at: int
    """When `today` ends."""
    late: bool
    """The card is from the archive, and counts for no streak."""
    still_open: int | None
    """Yesterday, while its card is unfinished and can still be finished on time."""
    record: DailyRecord
    yours: Tallies
    """Over all the cards that you have finished."""
    others: Tallies | None
    """How this card went for everyone else, once you have finished it."""


class DailyArchive(Struct):
    """`GET /daily/{lang}/archive`. Any day from `first_day` to `today` can be opened."""

    first_day: int
    today: int
    played: list[DayPlayed]


AnyDailyMove = DailyGuess | DailyNextClue | DailyGiveUp

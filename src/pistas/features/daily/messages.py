"""The bodies of the routes under `/daily`."""

from msgspec import Struct

from pistas.features.daily.rules import DailyAnswer, DailyRecord, Outcome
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


class DailyView(Struct):
    """`GET /daily/{lang}`. Until there is an `outcome`, `answer` is null and `clues` has only those read."""

    lang: str
    day: int
    """Days since 1970, in UTC."""
    now: int
    next_at: int
    clues: tuple[str, ...]
    shown: int
    answers: tuple[DailyAnswer, ...]
    strikes: int
    points: int
    """What a right answer pays now, or what the card paid."""
    outcome: Outcome | None
    answer: str | None
    record: DailyRecord


AnyDailyMove = DailyGuess | DailyNextClue | DailyGiveUp

"""How each built-in card has gone on this server, and what that says about it."""

from collections.abc import Iterator
from math import sqrt

from msgspec import Struct
from msgspec.structs import astuple

from pistas.cards.card import Level
from pistas.runtime import Change
from pistas.store.database import Database, Statement, sql
from pistas.table.events import CardEnded

EARLY_CLUE = 2
UNSOLVED_AS_CLUE = 11
PLAYS_FOR_A_LEVEL = 20
EASY_UP_TO_CLUE = 4.5
HARD_FROM_CLUE = 7.5


class Totals(Struct, frozen=True):
    plays: int = 0
    voided: int = 0
    """Or swapped for another."""
    up: int = 0
    down: int = 0
    telling: int = 0
    """The plays in which people guessed from the card's own clues. The counts below are of those."""
    solved: int = 0
    early: int = 0
    clues: int = 0
    """The sum of the clues at which it was solved."""

    @property
    def level(self) -> Level | None:
        """By the clue at which it falls on average, once there are plays enough to tell."""
        if self.telling < PLAYS_FOR_A_LEVEL:
            return None
        mean = (self.clues + UNSOLVED_AS_CLUE * (self.telling - self.solved)) / self.telling
        return "easy" if mean <= EASY_UP_TO_CLUE else "hard" if mean >= HARD_FROM_CLUE else "normal"


def likely_range(times: int, out_of: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays honest with few plays."""
    z, share = 1.96, times / out_of
    middle, spread = share + z**2 / (2 * out_of), z * sqrt(share * (1 - share) / out_of + z**2 / (4 * out_of**2))
    scale = 1 + z**2 / out_of
    return max((middle - spread) / scale, 0), min((middle + spread) / scale, 1)


def count(_: Change, end: CardEnded) -> Iterator[Statement]:
    """The totals outlive the tables whose plays they add up."""
    played = end.played
    if not end.card_id or played.outcome == "unfinished":
        return
    solved = played.telling and played.outcome == "solved"
    this_play = Totals(
        plays=1,
        voided=int(played.outcome in ("voided", "swapped")),
        up=end.up,
        down=end.down,
        telling=int(played.telling),
        solved=int(solved),
        early=int(solved and played.clue <= EARLY_CLUE),
        clues=played.clue * solved,
    )
    yield sql(_ADD, end.card_id, *astuple(this_play))


async def read(db: Database) -> dict[str, Totals]:
    return {card: Totals(*counts) for card, *counts in await db.fetch("SELECT * FROM card_totals")}


_SUMS = ", ".join(f"{name} = card_totals.{name} + excluded.{name}" for name in Totals.__struct_fields__)
_ADD = f"INSERT INTO card_totals VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (card) DO UPDATE SET {_SUMS}"

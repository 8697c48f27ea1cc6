"""The body of the leaderboard."""

from msgspec import Struct


class Leader(Struct):
    place: int
    name: str
    rating: int
    games: int
    you: bool


class Leaderboard(Struct):
    """`GET /leaderboard?game=`. Pass `next` back as `after` for the next page."""

    leaders: list[Leader]
    next: str | None

"""The body of a report."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pistas.games.moves import SeatId

Reason = Literal["offensive", "cheating", "spoiling", "mistaken", "other"]


class NewReport(Struct):
    """`POST /tables/{code}/reports`. A card is the one with that `answer`, or else the latest."""

    kind: Literal["player", "card"]
    reason: Reason
    player: SeatId | None = None
    answer: Annotated[str, Meta(max_length=500)] | None = None
    note: Annotated[str, Meta(max_length=500)] = ""

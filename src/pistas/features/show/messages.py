"""What the routes of faces and awards take and give."""

from typing import Annotated

from msgspec import Meta, Struct

ANIMALS = ("fox", "owl", "frog", "cat", "bear", "rabbit", "penguin", "pig", "lion", "panda", "octopus", "mouse")

Face = Annotated[str, Meta(pattern=f"^({'|'.join(ANIMALS)})-[0-7]$(?!\\n)")]
"""An animal, and one of eight colours."""


class Wear(Struct):
    """With no face, the seat gets the one that its owner chose last, if any."""

    face: Face | None = None


class KeptAward(Struct):
    kind: str
    times: int


class KeptAwards(Struct):
    awards: list[KeptAward]

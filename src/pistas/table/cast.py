"""Who the bots are. Players are shown all of it, so that they can aim a clue at one."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from pistas.games.game import Seat

CharacterId = Literal["miga", "lupa", "chispa", "eco", "farol", "brujula", "trebol", "pixel"]
Field = Literal["nature", "film", "sport", "science", "cooking", "travel", "history", "home"]
Temper = Literal["bold", "steady", "careful"]


class Character(Struct, frozen=True):
    """A bot gets the sly clues of its `strong` fields, and only the plainest of its `weak` ones."""

    id: CharacterId
    name: str
    strong: tuple[Field, ...]
    weak: tuple[Field, ...]
    temper: Temper
    """How soon it risks a guess."""


# They sit down in this order, so neighbours differ. Each field is strong in two and weak in two.
CAST = (
    Character("miga", "Miga", ("cooking", "home"), ("sport", "science"), "steady"),
    Character("lupa", "Lupa", ("science", "nature"), ("film", "travel"), "careful"),
    Character("chispa", "Chispa", ("sport", "film"), ("nature", "history"), "bold"),
    Character("eco", "Eco", ("film", "history"), ("cooking", "science"), "steady"),
    Character("farol", "Farol", ("history", "home"), ("sport", "nature"), "careful"),
    Character("brujula", "Brújula", ("travel", "sport"), ("home", "film"), "steady"),
    Character("trebol", "Trébol", ("nature", "cooking"), ("history", "travel"), "bold"),
    Character("pixel", "Píxel", ("science", "travel"), ("cooking", "home"), "bold"),
)
_BY_ID: dict[str, Character] = {character.id: character for character in CAST}


class Reason(Struct, frozen=True, omit_defaults=True):
    """What led a bot to a guess."""

    player: str
    guess: str
    clue: int | None
    """The index of the clue that told it most. Null if none told it anything."""
    link: str = ""
    """What it knew of its guess that the clue called to mind, where that says more than the clue does."""
    field: Field | None = None
    """The field of that knowledge, if it is one of its strong ones."""


def character_of(seat: Seat) -> Character | None:
    """A bot that was stored without a character has one by its seat's number."""
    if not seat.bot:
        return None
    return _BY_ID.get(seat.character) or CAST[int(seat.id.removeprefix("p")) % len(CAST)]


def next_character(seats: Iterable[Seat], wanted: CharacterId | None = None) -> Character:
    """The first that is not at the table, from `wanted` on, or else from the last to sit down."""
    seated = list(filter(None, map(character_of, seats)))
    start = CAST.index(_BY_ID[wanted]) if wanted else CAST.index(seated[-1]) + 1 if seated else 0
    return min((*CAST[start:], *CAST[:start]), key=seated.count)

"""Who the bots are. Players are shown all of it, so that they can aim a clue at one."""

from typing import Literal

from msgspec import Struct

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

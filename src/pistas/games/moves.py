"""What every move has, and the moves that more than one game uses."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

GuessText = Annotated[str, Meta(max_length=120)]
Index = Annotated[int, Meta(ge=0)]
SeatId = Annotated[str, Meta(max_length=16)]


class Move(Struct, frozen=True, kw_only=True, tag_field="type"):
    """`id` makes a resend safe, `prompt` is what the player was looking at, `as` a seat on their device."""

    id: Annotated[str, Meta(min_length=1, max_length=200)]
    prompt: Annotated[str, Meta(max_length=64)] | None = None
    seat: SeatId | None = field(default=None, name="as")

    holds: ClassVar[Literal["step", "round", "always"]] = "always"
    """How long after its prompt the move is still good."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Guess(Move, frozen=True, tag="guess"):
    holds = "round"
    text: GuessText


class Appeal(Move, frozen=True, tag="appeal"):
    """Asks the others to overturn the verdict on `reveal.guesses[guess]`."""

    holds = "step"
    guess: Index

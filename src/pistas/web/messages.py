"""The messages of the socket, and of every refusal."""

from typing import Annotated

from msgspec import Meta, Struct

from pistas.refusal import Refusal
from pistas.table.codec import encode

RetryId = Annotated[str, Meta(min_length=1, max_length=200)]


class Hello(Struct):
    """The socket's first frame. A null token watches; a locked table then asks for its `screen_pass`."""

    token: Annotated[str, Meta(max_length=200)] | None
    screen_pass: Annotated[str, Meta(max_length=200)] | None = None
    patches: bool = False
    """An update may then come as its difference from the last."""


class Ack(Struct):
    ack: str


class Problem(Struct, omit_defaults=True):
    """`about` is the word at fault in a clue, or the limit that a name has passed."""

    code: str
    message: str
    about: str | None = None


class Failure(Struct, omit_defaults=True):
    """The body of every refusal. On the socket, `id` names the move; one about the socket itself has none."""

    error: Problem
    id: str | None = None


def failure(refusal: Refusal, move_id: str | None = None) -> bytes:
    return encode(Failure(Problem(refusal.code, refusal.message, refusal.about), move_id))

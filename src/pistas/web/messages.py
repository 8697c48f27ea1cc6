"""The bodies of the requests and answers that play a game. The client's types are generated from these."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from pistas.games.game import Team
from pistas.games.moves import SeatId
from pistas.hall.door import Ticket
from pistas.refusal import Refusal
from pistas.table.codec import encode
from pistas.table.moves import DeckId, Name

RetryId = Annotated[str, Meta(min_length=1, max_length=200)]


class NewTable(Struct):
    """`POST /tables`. With `solo`, bots fill the table and the game starts at once."""

    game: str
    lang: str
    name: Name
    options: dict[str, Any] | None = None
    deck: DeckId | None = None
    id: RetryId | None = None
    solo: bool = False


class NewPlayer(Struct):
    """`POST /tables/{code}/players`"""

    name: Name
    id: RetryId | None = None


class QuickPlay(Struct):
    """`POST /quick-play`"""

    game: str
    lang: str
    name: Name


class NewClaim(Struct):
    """`POST /tables/{code}/claims`. Its token gets 403 `claim_pending` until the seat moves, 401 if denied."""

    player: SeatId


class Hello(Struct):
    """The socket's first frame. A null token watches."""

    token: Annotated[str, Meta(max_length=200)] | None


class Ack(Struct):
    ack: str


class Problem(Struct):
    code: str
    message: str


class Failure(Struct, omit_defaults=True):
    """The body of every refusal. On the socket, `id` names the move; one about the socket itself has none."""

    error: Problem
    id: str | None = None


class ChatLine(Struct):
    seq: int
    player: str
    name: str
    text: str
    team: Team | None
    held: bool
    """Only its writer can read it until the reveal."""


class ChatLog(Struct):
    """`GET /tables/{code}/chat`: the latest lines that the caller may read, oldest first."""

    lines: list[ChatLine]


class ServerInfo(Struct):
    """`GET /server`"""

    version: str
    url: str
    """Where phones can reach this server, ending in a slash. `GET /tables/{code}/qr.svg` draws `url` + `t/CODE`."""
    public_play: bool
    profiles: bool
    needs_create_key: bool
    """Creating a table or a deck then needs the header `Pistas-Create-Key`."""
    bots_play_any_deck: bool


def failure(refusal: Refusal, move_id: str | None = None) -> bytes:
    return encode(Failure(Problem(refusal.code, refusal.message), move_id))


MESSAGES = (NewTable, NewPlayer, QuickPlay, NewClaim, Ticket, Hello, Ack, Failure, ChatLog, ServerInfo)

"""The bodies of the requests and answers that play a game."""

from typing import Any

from msgspec import Struct

from pistas.games.game import Strength, Team
from pistas.games.moves import SeatId
from pistas.table.moves import DeckId, Name
from pistas.web.messages import RetryId


class NewTable(Struct):
    """`POST /tables`. With `solo`, bots of that `strength` fill the table and the game starts at once."""

    game: str
    lang: str
    name: Name
    options: dict[str, Any] | None = None
    deck: DeckId | None = None
    id: RetryId | None = None
    solo: bool = False
    strength: Strength = "normal"


class NewPlayer(Struct):
    """`POST /tables/{code}/players`"""

    name: Name
    id: RetryId | None = None


class NewClaim(Struct):
    """`POST /tables/{code}/claims`. Its token gets 403 `claim_pending` until the seat moves, 401 if denied."""

    player: SeatId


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

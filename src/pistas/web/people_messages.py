"""The bodies of the routes for profiles, lists, records and reports."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from pistas.games.moves import SeatId
from pistas.people.accounts import SignedIn
from pistas.people.listings import MyTables, PublicTables
from pistas.people.moderation import Reason
from pistas.people.ratings import Leaderboard
from pistas.people.record import PastGames, Stats
from pistas.people.replays import Replay
from pistas.table.moves import Name

Secret = Annotated[str, Meta(max_length=200)]


class Credentials(Struct):
    """`POST /profiles` and `POST /sessions`"""

    name: Name
    password: Secret


class Recovery(Struct):
    """`POST /recoveries`. `password` is the new one."""

    name: Name
    recovery_code: Secret
    password: Secret


class PasswordChange(Struct):
    """`POST /me/password`"""

    password: Secret
    new_password: Secret


class Confirmation(Struct):
    """`POST /me/recovery-code` and `DELETE /me`. A guest has no password."""

    password: Secret = ""


class RecoveryCode(Struct):
    recovery_code: str


class Me(Struct):
    """`GET /me`. A guest has no name."""

    name: str | None
    banned: bool


class Session(Struct):
    id: str
    device: str
    began_at: int
    used_at: int
    current: bool


class Sessions(Struct):
    """`GET /sessions`"""

    sessions: list[Session]


class NewReport(Struct):
    """`POST /tables/{code}/reports`. A card is the one with that `answer`, or else the latest."""

    kind: Literal["player", "card"]
    reason: Reason
    player: SeatId | None = None
    answer: Annotated[str, Meta(max_length=500)] | None = None
    note: Annotated[str, Meta(max_length=500)] = ""


MESSAGES = (
    *(Credentials, Recovery, PasswordChange, Confirmation, RecoveryCode, SignedIn, Me, Sessions),
    *(PublicTables, MyTables, PastGames, Stats, Leaderboard, Replay, NewReport),
)

"""The bodies of the routes for profiles and sessions."""

from typing import Annotated

from msgspec import Meta, Struct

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


class SignedIn(Struct):
    """Send `key` as `Pistas-Key` from now on. A recovery code is shown this once."""

    name: str
    key: str
    recovery_code: str | None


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

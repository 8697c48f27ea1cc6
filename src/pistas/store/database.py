"""What the rest of Pistas asks of a database. Queries are written once, with `$1` parameters, and run on both."""

from collections.abc import Awaitable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from msgspec import Struct

from pistas.store.cluster import Cluster

Row = Sequence[Any]


class Unusable(Exception):
    """The database cannot be opened. The message is one plain line for the operator."""


class Unavailable(Exception):
    """The database did not answer, or could not write. A write may or may not have been committed."""


class Conflict(Exception):
    """Another write came first, and nothing of this one was kept."""


class Statement(Struct, frozen=True):
    sql: str
    args: tuple[Any, ...] = ()
    must_change: bool = False
    """If it changes no row, the whole write is a `Conflict`."""
    routine: bool = False
    """It deletes nobody's text, so the files need no scrubbing after it."""


def sql(text: str, *args: Any, must_change: bool = False, routine: bool = False) -> Statement:
    return Statement(text, args, must_change, routine)


def marks(count: int) -> str:
    """The parameters for `IN (...)`, which neither database lets be empty."""
    return ", ".join(f"${n + 1}" for n in range(count)) or "NULL"


class Entry(Struct, frozen=True, gc=False):
    """One row of a table's log, and the statements that are committed with it or not at all."""

    table_id: int
    seq: int
    at: int
    move: int | None
    """A digest of the player and the move's id."""
    events: bytes
    due: int | None
    dealt: str | None
    effects: Sequence[Statement] = ()


class Database(Protocol):
    @property
    def cluster(self) -> Cluster | None:
        """None when this process has the database to itself."""

    async def fetch(self, query: str, *args: Any) -> Sequence[Row]: ...

    async def write(self, *statements: Statement) -> None:
        """All or nothing, and durable on return. A broken unique constraint is a `Conflict`."""

    def append(self, entry: Entry) -> Awaitable[bool]:
        """Durable on return; False if that seq is taken or an effect conflicts. Many entries share one commit."""

    def exclusive(self, name: str) -> AbstractAsyncContextManager[Any]:
        """A lock across all nodes."""

    async def scrub(self) -> None:
        """Takes what `write` has deleted out of the database's files, as far as a client can."""

    async def close(self) -> None: ...

"""How a feature says which of its rows are one person's, so that they are exported, adopted and erased with the rest.

An owner is a guest's id or a profile's.
"""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pistas.store.database import Database


class PersonalData(NamedTuple):
    export: Callable[[Database, str], Awaitable[Mapping[str, Any]]]
    """Named parts of the owner's export. A part that is too large to hold whole is an async iterator of its items."""
    adopt: Sequence[str]
    """Statements that give the rows of guest `$1` to profile `$2`."""
    erase: Sequence[str]
    """Statements that erase what names owner `$1`."""


async def records(db: Database, columns: str, source: str, owner: str) -> list[dict[str, Any]]:
    """The rows of `SELECT columns FROM source`, by their columns' names."""
    names = [column.split()[-1].rpartition(".")[2] for column in columns.split(",")]
    return [dict(zip(names, row, strict=True)) for row in await db.fetch(f"SELECT {columns} FROM {source}", owner)]


def adopt_all(table: str) -> str:
    return f"UPDATE {table} SET owner = $2 WHERE owner = $1"


def adopt_unless_held(table: str, *key: str) -> tuple[str, str]:
    """For a table where an owner has one row for each value of `key`. Where both have one, the profile's stays."""
    same = "".join(f" AND kept.{column} = {table}.{column}" for column in key)
    clash = f"EXISTS (SELECT 1 FROM {table} AS kept WHERE kept.owner = $2{same})"
    return f"DELETE FROM {table} WHERE owner = $1 AND {clash}", adopt_all(table)

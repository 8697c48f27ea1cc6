"""Where everything lasts: one interface, on SQLite or PostgreSQL."""

from importlib.util import find_spec
from pathlib import Path

from pistas.store.database import Database, Unusable


def is_postgres(location: str) -> bool:
    return location.startswith(("postgres://", "postgresql://"))


def require_postgres() -> None:
    if find_spec("asyncpg") is None:
        raise Unusable("PostgreSQL needs the `postgres` extra of this package.")


async def open_database(location: str, *, serving: bool = False) -> Database:
    """Opens a file or a `postgresql://` URL and brings its schema up to date, or raises `Unusable`.

    Only one process at a time may be `serving` a file; tools may open it beside that one.
    """
    if is_postgres(location):
        require_postgres()
        from pistas.store.backends.postgres import Postgres

        return await Postgres.open(location)
    if "://" in location:
        raise Unusable("The database must be a file's path or a postgresql:// URL.")
    from pistas.store.backends.sqlite import SQLite

    return SQLite(Path(location), serving=serving)

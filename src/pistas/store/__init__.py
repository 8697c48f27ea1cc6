"""Where everything lasts: one interface, on SQLite or PostgreSQL."""

from pathlib import Path

from pistas.store.database import Database, Unusable


def is_postgres(location: str) -> bool:
    return location.startswith(("postgres://", "postgresql://"))


async def open_database(location: str, *, serving: bool = False) -> Database:
    """Opens a file or a `postgresql://` URL and brings its schema up to date, or raises `Unusable`.

    Only one process at a time may be `serving` a file; tools may open it beside that one.
    """
    if is_postgres(location):
        try:
            from pistas.store.postgres import Postgres
        except ImportError:
            raise Unusable("PostgreSQL needs the `postgres` extra of this package.") from None
        return await Postgres.open(location)
    if "://" in location:
        raise Unusable("The database must be a file's path or a postgresql:// URL.")
    from pistas.store.sqlite import SQLite

    return SQLite(Path(location), serving=serving)

"""What every `pistas admin` command needs: the database, and a safe way to print."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from pistas.settings import default_database
from pistas.store import is_postgres, open_database
from pistas.store.database import Conflict, Database, Statement, Unavailable, Unusable

DB_HELP = "A SQLite file or a postgresql:// URL.  [default: PISTAS_DB, or the server's default]"


def with_database(command: Callable[..., Awaitable[None]]) -> Callable[..., None]:
    """Gives an async command the option `--db`, and calls it with that database open as its first argument."""

    async def run(location: str, arguments: dict[str, Any]) -> None:
        database = await open_database(location)
        try:
            await command(database, **arguments)
        finally:
            await database.close()

    @click.option("--db", help=DB_HELP)
    @wraps(command)
    def callback(db: str | None, **arguments: Any) -> None:
        group = click.get_current_context().parent
        location = db or (group and group.params["db"]) or default_database()
        if not is_postgres(location) and "://" not in location and not Path(location).expanduser().is_file():
            raise click.ClickException(f"There is no database at {location}; name the server's with --db.")
        try:
            asyncio.run(run(location, arguments))
        except Unusable as error:
            raise click.ClickException(str(error)) from None
        except Unavailable as error:
            raise click.ClickException(f"The database did not answer: {error}.") from None

    return callback


async def change(db: Database, statements: Sequence[Statement], if_missing: str) -> None:
    """Fails with `if_missing` when a statement that must change a row finds none."""
    try:
        await db.write(*statements)
    except Conflict:
        raise click.ClickException(if_missing) from None


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def say(line: str) -> None:
    """Players wrote some of this, and a terminal obeys what it is shown."""
    click.echo(printable(line))

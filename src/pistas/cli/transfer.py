"""What `backup`, `restore` and `copy` share."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import click

from pistas.settings import default_database
from pistas.store.database import Unavailable, Unusable
from pistas.store.transfer import Counts

database_option = click.option(
    "--db",
    envvar="PISTAS_DB",
    default=default_database,
    help="A SQLite file or a postgresql:// URL.  [default: as for `pistas serve`]",
)


def run(work: Coroutine[Any, Any, Counts]) -> str:
    """Does the work, and words what was moved."""
    try:
        counts = asyncio.run(work)
    except (Unusable, Unavailable) as error:
        raise click.ClickException(str(error)) from None
    return f"{sum(counts.values()):,} rows (tables: {counts['tables']:,}, finished games: {counts['games']:,})"

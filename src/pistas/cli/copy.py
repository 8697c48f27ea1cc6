"""`pistas copy`"""

import click

from pistas.cli.transfer import run
from pistas.store import transfer


@click.command()
@click.argument("source")
@click.argument("target")
def copy(source: str, target: str) -> None:
    """Copy a database to a new or empty one, as from SQLite to PostgreSQL.

    SOURCE and TARGET are each a file or a postgresql:// URL. Stop the source's server first, or the moves that are
    made after the copy stay behind.
    """
    click.echo(f"Copied {run(transfer.copy(source, target))}.")

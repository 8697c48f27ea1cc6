"""`pistas restore`"""

import click

from pistas.cli.transfer import database_option, run
from pistas.store import transfer


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False))
@database_option
def restore(file: str, db: str) -> None:
    """Fill a new or empty database from a backup FILE."""
    click.echo(f"Restored {run(transfer.copy(file, db))}.")

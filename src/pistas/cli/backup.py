"""`pistas backup`"""

from pathlib import Path

import click

from pistas.cli.transfer import database_option, run
from pistas.store import transfer


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@database_option
def backup(file: Path, db: str) -> None:
    """Save the whole database to a new FILE, even while it is being served."""
    click.echo(f"Saved {run(transfer.back_up(db, file))} to {file}.")

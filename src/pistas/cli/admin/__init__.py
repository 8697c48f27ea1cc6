"""`pistas admin`, which works beside a running server. Each feature's commands are a file of this folder."""

import click

from pistas.cli.admin import cards, moderation
from pistas.cli.admin.common import DB_HELP

_FEATURES = (moderation, cards)


@click.group(commands=[command for feature in _FEATURES for command in feature.COMMANDS])
@click.option("--db", envvar="PISTAS_DB", help=DB_HELP)
def admin(db: str | None) -> None:
    """Read reports, ban people, and remove decks and games."""

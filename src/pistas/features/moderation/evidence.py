"""What a reported player wrote at a table, as the lines that the operator will read."""

from pistas.features.moderation import queries
from pistas.features.replays import log
from pistas.store.database import Database
from pistas.table.events import Configured
from pistas.table.evolve import evolve
from pistas.table.state import Table

LINES_KEPT = 100
"""Of chat, and as many again of clues and guesses."""


async def gather(db: Database, table_id: int, player: str) -> list[str]:
    said = [f"said: {text}" for text in await queries.said_by(db, table_id, player, LINES_KEPT)]
    return said + (await _played(db, table_id, player))[-LINES_KEPT:]


def merged(kept: str, fresh: list[str]) -> str:
    """The player may have erased their chat since the first report, or buried it."""
    lines = list(dict.fromkeys(filter(None, [*kept.split("\n"), *fresh])))
    return "\n".join(lines[: 4 * LINES_KEPT])


async def _played(db: Database, table_id: int, player: str) -> list[str]:
    """Over every game at the table, since a rematch clears the last one away."""
    table, lines = Table(), []
    async for events in log.rows(db, table_id):
        for event in events:
            if type(event) is Configured:
                lines += _written(table, player)
            table = evolve(table, event)
    return lines + _written(table, player)


def _written(table: Table, player: str) -> list[str]:
    if table.stage == "lobby":
        return []
    return [f"{kind}: {text}" for kind, text in table.game.written(table.play, player)]

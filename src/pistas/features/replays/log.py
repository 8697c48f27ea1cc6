"""Reading a table's log from its start, for what only its history knows."""

from collections.abc import AsyncIterator, Sequence

from pistas.games.events import Event
from pistas.store import tables
from pistas.store.database import Database
from pistas.table.codec import event_decoder
from pistas.table.events import Joined, SeatChanged

ROWS_AT_ONCE = 100
"""Between two reads the event loop serves everyone else, so a long log holds up no table."""


async def rows(db: Database, table_id: int) -> AsyncIterator[Sequence[Event]]:
    """The events of each row. A damaged log raises one of `codec.DAMAGE`."""
    seq = 0
    while page := await tables.log(db, table_id, seq, ROWS_AT_ONCE):
        for *_, encoded in page:
            yield event_decoder.decode(encoded)
        seq = page[-1][0]


async def devices(db: Database, table_id: int) -> dict[str, str]:
    """Each seat that has ever shared a device, and the seat whose device it was."""
    found: dict[str, str] = {}
    async for events in rows(db, table_id):
        for event in events:
            if isinstance(event, Joined | SeatChanged) and event.seat.via:
                found.setdefault(event.seat.id, event.seat.via)
    return found

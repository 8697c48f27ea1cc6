"""Reading a table's log, for what only its history knows."""

from collections.abc import AsyncGenerator, Sequence

from pistas.games.events import Event
from pistas.store import tables
from pistas.store.database import Database
from pistas.table.codec import event_decoder
from pistas.table.events import DevicePassed, Joined, SeatChanged

ROWS_AT_ONCE = 50
"""Between two reads the event loop serves everyone else, so a long log holds up no table."""


async def rows(db: Database, table_id: int, first: int = 1) -> AsyncGenerator[Sequence[Event], None]:
    """The events of each row. A damaged log raises one of `codec.DAMAGE`."""
    seq = first - 1
    while page := await tables.log(db, table_id, seq, ROWS_AT_ONCE):
        for *_, encoded in page:
            yield event_decoder.decode(encoded)
        seq = page[-1][0]


async def shared_devices(db: Database, table_id: int) -> dict[str, str]:
    """Each seat that has played on another's device, and the seat that held that device last."""
    holders: dict[str, str] = {}
    async for events in rows(db, table_id):
        for event in events:
            match event:
                case Joined(seat=seat) | SeatChanged(seat=seat) if seat.via:
                    holders[seat.id] = seat.via
                case DevicePassed(player=player, heir=heir):
                    holders = {s: heir if holder == player else holder for s, holder in holders.items() if s != heir}
                    holders[player] = heir
    return holders

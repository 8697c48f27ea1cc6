"""A person's own data: handing it over, and erasing it."""

from contextlib import suppress
from typing import Any

import msgspec

from pistas.hall.hall import Hall
from pistas.people.moderation import show_out
from pistas.refusal import Refusal
from pistas.store import owners, profiles


async def export(hall: Hall, owner: str) -> dict[str, Any]:
    account = await profiles.by_id(hall.db, owner)
    rows = await owners.export(hall.db, owner)
    for deck in rows["decks"]:
        deck["cards"] = msgspec.json.decode(deck["cards"])["cards"]
    for result in rows["results"]:
        result.update(won=bool(result["won"]), quit=bool(result["quit"]))
    for day in rows["daily"]:
        day["answers"] = msgspec.json.decode(day["answers"])
    return {"profile": account and {"name": account.name, "created_at": account.created_at}, **rows}


async def erase(hall: Hall, owner: str, key: str) -> None:
    """They leave their tables first, so that no game waits for someone who is no more."""
    seats = await owners.open_seats(hall.db, owner)
    for _, code, seat in seats:
        with suppress(Refusal):
            await show_out(hall, await hall.rooms.get(code), seat, "left")
    await hall.db.write(*owners.erase(owner, key))
    await hall.reread([table_id for table_id, _, _ in seats])

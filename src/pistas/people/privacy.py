"""A person's own data: handing it over, and erasing it."""

from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec

from pistas.hall.hall import Hall
from pistas.people.moderation import show_out
from pistas.refusal import Refusal
from pistas.store import decks, owners, profiles
from pistas.table.codec import encode


async def export(hall: Hall, owner: str) -> AsyncIterator[bytes]:
    """JSON in parts. Decks run to megabytes, so each is a part of its own, and is passed on as it is stored."""
    account = await profiles.by_id(hall.db, owner)
    rows = await owners.export(hall.db, owner)
    listed = rows.pop("decks")
    for result in rows["results"]:
        result.update(won=bool(result["won"]), quit=bool(result["quit"]))
    for day in rows["daily"]:
        day["answers"] = msgspec.json.decode(day["answers"])
    profile = account and {"name": account.name, "created_at": account.created_at}
    yield encode({"profile": profile, **rows})[:-1] + b',"decks":['
    comma = b""
    for deck in listed:
        if saved := await decks.find(hall.db, deck["id"]):
            yield b"%b%b,%b" % (comma, encode(deck)[:-1], saved.contents.cards.lstrip()[1:])
            comma = b","
    yield b"]}"


async def erase(hall: Hall, owner: str, key: str) -> None:
    """They leave their tables first, so that no game waits for someone who is no more."""
    seats = await owners.open_seats(hall.db, owner)
    for _, code, seat in seats:
        with suppress(Refusal):
            await show_out(hall, await hall.rooms.get(code), seat, "left")
    await hall.db.write(*owners.erase(owner, key))
    joined_meanwhile = [room.id for room in hall.rooms.by_id.values() if owner in room.owners.values()]
    await hall.reread(sorted({*joined_meanwhile, *(table_id for table_id, _, _ in seats)}))

"""The lists of open tables: the public ones, and one person's own."""

from collections import defaultdict
from contextlib import suppress

from msgspec import Struct

from pistas.hall.effects import summary
from pistas.hall.hall import Hall
from pistas.hall.room import Room
from pistas.refusal import Refusal
from pistas.store import listings
from pistas.store.database import Database, Row
from pistas.table.seating import has_room

PAGE = 20
NAMED = 7


class PublicTable(Struct):
    code: str
    game: str
    lang: str
    playing: bool
    pace: int
    names: list[str]
    """The people who have a seat."""
    present: int
    """How many of them are here now."""
    bots: int
    open: bool
    """Whether there is a seat to be had."""


class PublicTables(Struct):
    """`GET /tables`, newest first. Pass `next` back as `after` for the next page."""

    tables: list[PublicTable]
    next: str | None


class MyTable(Struct):
    """Whose turn it is, and until when, is given only for play by turns."""

    code: str
    game: str
    lang: str
    playing: bool
    pace: int
    your_turn: bool
    awaited: list[str]
    deadline: int | None
    others: list[str]


class MyTables(Struct):
    """`GET /me/tables`: first those that wait for you."""

    tables: list[MyTable]
    next: str | None
    your_turns: int
    """At how many tables it is your turn, over all the pages."""
    tables_by_turns: int
    """How many of your tables are played by turns."""


async def public_tables(hall: Hall, game: str, lang: str, before: int | None) -> PublicTables:
    """A row says only that a table was alive when it last changed, so each is asked who is really there."""
    rows = await listings.public(hall.db, game, lang, (1 << 63) - 1 if before is None else before, PAGE + 1)
    tables = []
    for _, code in rows[:PAGE]:
        with suppress(Refusal):
            room = await hall.rooms.get(code)
            await hall.writer.refresh(room, for_sure=True)
            if summary(room.table).listed:
                tables.append(_public(room))
    return PublicTables(tables, str(rows[PAGE - 1][0]) if len(rows) > PAGE else None)


async def my_tables(db: Database, owner: str, skip: int) -> MyTables:
    seats = sorted(await listings.seated_at(db, owner), key=_urgency)
    by_table: dict[int, Row] = {}
    for row in seats:
        by_table.setdefault(row[0], row)
    rows = list(by_table.values())
    page = rows[skip : skip + PAGE]
    names: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for table_id, seat, name in await listings.names(db, [row[0] for row in page]):
        names[table_id][seat] = name
    return MyTables(
        tables=[_mine(row, names[row[0]]) for row in page],
        next=str(skip + PAGE) if len(rows) > skip + PAGE else None,
        your_turns=sum(map(_is_awaited, rows)),
        tables_by_turns=sum(bool(pace) for *_, pace, _awaited, _deadline in rows),
    )


def _public(room: Room) -> PublicTable:
    table = room.table
    return PublicTable(
        code=room.code,
        game=table.kind,
        lang=table.lang,
        playing=table.stage == "playing",
        pace=table.options.pace,
        names=[room.scene.names.get(person, "") for person in table.people],
        present=len(room.scene.present.intersection(table.people)),
        bots=len(table.bots),
        open=has_room(table) and not table.locked,
    )


def _mine(row: Row, names: dict[str, str]) -> MyTable:
    _, code, seat, game, lang, stage, pace, awaited, deadline = row
    others = {other: name for other, name in names.items() if other != seat}
    waited_for = [others[other] for other in awaited.split() if other in others][:NAMED]
    named = list(others.values())[:NAMED]
    return MyTable(code, game, lang, stage == "playing", pace, _is_awaited(row), waited_for, deadline, named)


def _is_awaited(row: Row) -> bool:
    _, _, seat, *_, awaited, _ = row
    return seat in awaited.split()


def _urgency(row: Row) -> tuple[bool, int]:
    deadline = row[-1] or 0
    return (False, deadline) if _is_awaited(row) else (True, 0)

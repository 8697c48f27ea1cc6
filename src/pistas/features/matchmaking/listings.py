"""The lists of open tables: the public ones, and one person's own."""

from collections import defaultdict
from contextlib import suppress

from pistas.features.matchmaking import queries
from pistas.features.matchmaking.messages import MyTable, MyTables, PublicTable, PublicTables
from pistas.refusal import Refusal
from pistas.runtime import Runtime, Snapshot
from pistas.store.database import Database, Row
from pistas.table.rules.seating import has_room
from pistas.table.views.summary import summary

PAGE = 20
NAMED = 7


async def public_tables(runtime: Runtime, game: str, lang: str, before: int | None) -> PublicTables:
    """A row says only that a table was alive when it last changed, so each is asked who is really there."""
    rows = await queries.public(runtime.db, game, lang, (1 << 63) - 1 if before is None else before, PAGE + 1)
    tables = []
    for _, code in rows[:PAGE]:
        with suppress(Refusal):
            table = await runtime.table(code)
            await table.refresh(for_sure=True)
            now = table.snapshot()
            if summary(now.state).listed and not now.state.is_locked:
                tables.append(_public(code, now))
    return PublicTables(tables, str(rows[PAGE - 1][0]) if len(rows) > PAGE else None)


async def my_tables(db: Database, owner: str, skip: int) -> MyTables:
    seats = sorted(await queries.seated_at(db, owner), key=_urgency)
    by_table: dict[int, Row] = {}
    for row in seats:
        by_table.setdefault(row[0], row)
    rows = list(by_table.values())
    page = rows[skip : skip + PAGE]
    names: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for table_id, seat, name in await queries.names(db, [row[0] for row in page]):
        names[table_id][seat] = name
    return MyTables(
        tables=[_mine(row, names[row[0]]) for row in page],
        next=str(skip + PAGE) if len(rows) > skip + PAGE else None,
        your_turns=sum(map(_is_awaited, rows)),
        tables_by_turns=sum(bool(pace) for *_, pace, _awaited, _deadline in rows),
    )


def _public(code: str, now: Snapshot) -> PublicTable:
    table = now.state
    return PublicTable(
        code=code,
        game=table.kind,
        lang=table.lang,
        playing=table.stage == "playing",
        pace=table.options.pace,
        names=[now.names.get(person, "") for person in table.people],
        present=len(now.present.intersection(table.people)),
        bots=len(table.bots),
        open=has_room(table),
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

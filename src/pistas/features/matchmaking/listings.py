"""The lists of open tables: the public ones, and one person's own."""

import re
from collections import defaultdict
from contextlib import suppress

from pistas.features.matchmaking import lobbies, queries
from pistas.features.matchmaking.messages import MyTable, MyTables, PublicTable, PublicTables
from pistas.features.matchmaking.queries import Seating
from pistas.refusal import Refusal
from pistas.runtime import Runtime, Snapshot
from pistas.table.rules.seating import has_room
from pistas.table.views.summary import summary
from pistas.web.site import Site

PAGE = 20
NAMED = 7

_MARK = re.compile(r"([0-9])\.([0-9a-f]{1,16})")


async def public_tables(site: Site, game: str, lang: str, after: str | None) -> PublicTables:
    """A row says only that a table was alive when it last changed, so each is asked who is really there."""
    rows = await queries.public(site.db, game, lang, lobbies.bounds(site), _mark(after), PAGE + 1)
    tables = []
    for _, _, code in rows[:PAGE]:
        with suppress(Refusal):
            table = await site.runtime.table(code)
            await table.refresh(for_sure=True)
            now = table.snapshot()
            if summary(now.state).listed and not now.state.is_locked:
                tables.append(_public(code, now))
    tables.sort(key=lambda table: not table.present)
    return PublicTables(tables, "{}.{:x}".format(*rows[PAGE - 1]) if len(rows) > PAGE else None)


async def my_tables(runtime: Runtime, owner: str, skip: int) -> MyTables:
    by_table: dict[int, Seating] = {}
    for seating in sorted(await queries.seated_at(runtime.db, owner), key=_urgency):
        if seating.stage != "over" or seating.is_awaited:
            by_table.setdefault(seating.table_id, seating)
    mine = list(by_table.values())
    page = mine[skip : skip + PAGE]
    names: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for table_id, seat, name in await queries.names(runtime.db, [seating.table_id for seating in page]):
        names[table_id][seat] = name
    return MyTables(
        tables=[_mine(seating, names[seating.table_id]) for seating in page],
        next=str(skip + PAGE) if len(mine) > skip + PAGE else None,
        your_turns=sum(map(_is_to_move, mine)),
        tables_by_turns=sum(bool(seating.pace) for seating in mine),
        now=runtime.clock.now(),
    )


def _mark(after: str | None) -> queries.Mark:
    if after is None:
        return -1, 0
    found = _MARK.fullmatch(after)
    if found is None or int(found[2], 16) >= 1 << 63:
        raise Refusal("bad_request", "`after` must be the `next` of the page before.")
    return int(found[1]), int(found[2], 16)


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


def _mine(seating: Seating, names: dict[str, str]) -> MyTable:
    others = {seat: name for seat, name in names.items() if seat != seating.seat}
    awaited = seating.awaited.split() if seating.stage == "playing" else []
    return MyTable(
        code=seating.code,
        game=seating.game,
        lang=seating.lang,
        playing=seating.stage == "playing",
        over=seating.stage == "over",
        pace=seating.pace,
        your_turn=_is_to_move(seating),
        awaited=[others[seat] for seat in awaited if seat in others][:NAMED],
        deadline=seating.deadline,
        others=list(others.values())[:NAMED],
    )


def _is_to_move(seating: Seating) -> bool:
    return seating.stage == "playing" and seating.is_awaited


def _urgency(seating: Seating) -> tuple[bool, bool, int]:
    to_move = _is_to_move(seating)
    return not to_move, not seating.is_awaited, (seating.deadline or 0) if to_move else 0

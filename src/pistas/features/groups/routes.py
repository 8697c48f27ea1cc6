"""What can be read of a group. All that changes one is a move at its room."""

import asyncio
from random import SystemRandom

from aiohttp import web

from pistas.features.groups import draw, queries, records, report
from pistas.features.groups.overview import Overview, summaries
from pistas.features.groups.record_book import MyGroup, MyGroups, RecordBook, record_book
from pistas.features.groups.standings import Standings, standings
from pistas.language import LANGUAGES
from pistas.refusal import Refusal
from pistas.runtime import OpenTable
from pistas.store.database import Database
from pistas.table.events import CardEnded, Closed, GameEnded, Left
from pistas.table.group.events import GroupKept
from pistas.table.group.state import Group
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, one_of, whole_number
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

OVERVIEWS = limits.Rate("overviews of a group", 2400, 60)
REPORTS = limits.Rate("reports and draws of a group", 120, 120)

route = Routes()


@route("GET /tables/{code}/standings", "The group's points, for a member", answer=Standings, query=["season"])
async def get_standings(request: web.Request) -> web.Response:
    room, _ = await _as_member(request)
    return answer(await _standings(request.app[SITE].db, room, whole_number(request, "season")))


@route("GET /tables/{code}/overview", "How the group's tables are getting on, with no secret", answer=Overview)
async def get_overview(request: web.Request) -> web.Response:
    site = access.spend(request, OVERVIEWS)
    room = await access.table_of(request)
    await access.viewer(request, room)
    state = room.snapshot().state
    codes = [table.code for table in state.groups] or ([room.code] if state.stage == "playing" else [])
    if not codes:
        await room.bring_tables_level()
    tables = await summaries(site.runtime, room.id, codes)
    points = await _standings(site.db, room) if state.group and not codes else None
    group, name = _group(room), "" if codes else await queries.name(site.db, room.id)
    rounds = {group.round, *(game.round for game in await _games(site.db, room))} - {0} if group.planned else None
    return answer(Overview(name, group.planned, len(rounds) if rounds else group.round, tables, points))


@route("GET /tables/{code}/draw", "A seating for the next round, for the host", answer=draw.Draw, query=["by", "size"])
async def get_draw(request: web.Request) -> web.Response:
    room, db = await _as_host(request), request.app[SITE].db
    now, group, random = room.snapshot(), _group(room), SystemRandom()
    by = one_of(request, "by", ("chance", "standings"), "standings" if group.planned else "chance")
    size = whole_number(request, "size") or now.state.game.table_size
    if size < 2:
        raise Refusal("bad_request", "`size` must be 2 or more.")
    if not now.state.seats:
        raise Refusal("too_few")
    games = await _games(db, room)
    points = await asyncio.to_thread(standings, now, games, group.season)
    order = [row.player for row in points.rows]
    if group.planned and points.rounds >= group.planned:
        return answer(draw.final(now.state, order, random))
    ranked = order if by == "standings" and games else None
    return answer(await asyncio.to_thread(draw.draw, now.state, games, ranked, size, random))


@route("GET /tables/{code}/report", "Person by word, for the host", answer=report.GroupReport, query=["since"])
async def get_report(request: web.Request) -> web.Response:
    return answer(await _report(request, await _as_host(request)))


@route("GET /tables/{code}/report.csv", "The report, for a spreadsheet", answer="text/csv", query=["since", "lang"])
async def get_report_csv(request: web.Request) -> web.Response:
    room = await _as_host(request)
    lang = one_of(request, "lang", LANGUAGES, room.snapshot().state.lang)
    return web.Response(
        body=await asyncio.to_thread(report.as_csv, await _report(request, room), lang),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="pistas-{room.code}.csv"', "Cache-Control": "no-store"},
    )


@route("DELETE /tables/{code}/report", "Delete the whole report")
async def delete_report(request: web.Request) -> web.Response:
    await queries.delete_cards(request.app[SITE].db, (await _as_host(request)).id)
    return web.Response(status=204)


@route("GET /tables/{code}/group", "The group's members, open tables, decks and past games", answer=RecordBook)
async def get_group(request: web.Request) -> web.Response:
    return answer(await record_book(request.app[SITE].runtime, *await _as_member(request)))


@route("GET /me/groups", "The lasting groups that you are in", answer=MyGroups)
async def my_groups(request: web.Request) -> web.Response:
    site = access.spend(request, limits.LISTS)
    rows = await queries.kept_by(site.db, await identity.owner(request), site.runtime.clock.now())
    return answer(MyGroups([MyGroup(*row) for row in rows]))


async def _as_member(request: web.Request) -> tuple[OpenTable, str]:
    """The code of any of a group's tables stands for its room."""
    access.spend(request, limits.LISTS)
    room = await (await access.table_of(request)).room()
    if await access.seat_of(request, room, access.token_of(request)) is None:
        raise Refusal("no_token")
    seat = await access.viewer(request, room, for_sure=True)
    if seat is None or seat in room.snapshot().state.former:
        raise Refusal("not_seated")
    await room.bring_tables_level()
    return room, seat


async def _as_host(request: web.Request) -> OpenTable:
    room, seat = await _as_member(request)
    if seat != room.snapshot().state.host:
        raise Refusal("host_only")
    request.app[SITE].limits.spend(REPORTS, room.id)
    return room


def _group(room: OpenTable) -> Group:
    return room.snapshot().state.group or Group(kind="room")


async def _standings(db: Database, room: OpenTable, season: int | None = None) -> Standings:
    games = await _games(db, room, season)
    return await asyncio.to_thread(standings, room.snapshot(), games, season or _group(room).season)


async def _games(db: Database, room: OpenTable, season: int | None = None) -> list[records.GameRecord]:
    """Those of one season, or else of the present one."""
    wanted = season or _group(room).season
    return [game.record for game in await queries.games(db, room.id) if game.season == wanted]


async def _report(request: web.Request, room: OpenTable) -> report.GroupReport:
    cards = await queries.cards(request.app[SITE].db, room.id, whole_number(request, "since") or 0)
    return await asyncio.to_thread(report.report, cards, room.snapshot().names)


FEATURE = Feature(
    routes=route,
    rows={
        GameEnded: records.record_game,
        CardEnded: records.record_card,
        GroupKept: records.record_name,
        Left: records.forget_name,
        Closed: records.forget,
    },
    personal=queries.PERSONAL,
)

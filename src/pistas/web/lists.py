"""The routes that list tables, records and leaders, replay a game and take a report."""

from collections.abc import Collection

from aiohttp import web

from pistas.games import GAMES
from pistas.language import LANGUAGES
from pistas.people import listings, moderation, ratings, record, replays
from pistas.refusal import Refusal
from pistas.web import access, limits
from pistas.web.people_messages import NewReport
from pistas.web.site import SITE, Site
from pistas.web.wire import answer, read_json

routes = web.RouteTableDef()


@routes.get("/tables")
async def public_tables(request: web.Request) -> web.Response:
    site = _spend(request, limits.LISTS)
    access.require_public_play(site)
    game, lang = _one_of(request, "game", GAMES, ""), _one_of(request, "lang", LANGUAGES, "")
    return answer(await listings.public_tables(site.hall, game, lang, _after(request)))


@routes.get("/me/tables")
async def my_tables(request: web.Request) -> web.Response:
    db = _spend(request, limits.LISTS).hall.db
    return answer(await listings.my_tables(db, await access.owner(request), _after(request) or 0))


@routes.get("/me/history")
async def history(request: web.Request) -> web.Response:
    db = _spend(request, limits.LISTS).hall.db
    return answer(await record.history(db, await access.owner(request), request.query.get("after")))


@routes.get("/me/stats")
async def stats(request: web.Request) -> web.Response:
    db = _spend(request, limits.LISTS).hall.db
    return answer(await record.stats(db, await access.owner(request)))


@routes.get("/leaderboard")
async def leaderboard(request: web.Request) -> web.Response:
    site = _spend(request, limits.LISTS)
    access.require_public_play(site)
    access.require_profiles(site)
    game, viewer = _one_of(request, "game", GAMES), (await access.visitor(request)).owner
    return answer(await ratings.leaderboard(site.hall.db, game, viewer, _after(request) or 0))


@routes.get("/games/{id}")
async def replay(request: web.Request) -> web.Response:
    db = _spend(request, limits.REPLAYS).hall.db
    response = answer(await replays.replay(db, await replays.find(db, request.match_info["id"])))
    response.enable_compression()
    return response


@routes.get("/games/{id}/results.csv")
async def results(request: web.Request) -> web.Response:
    db = _spend(request, limits.LISTS).hall.db
    game = await replays.find(db, request.match_info["id"])
    return web.Response(
        body=await replays.results_csv(db, game, _one_of(request, "lang", LANGUAGES, game.lang)),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="pistas-{game.id}.csv"', "Cache-Control": "no-store"},
    )


@routes.post("/tables/{code}/reports")
async def report(request: web.Request) -> web.Response:
    body = await read_json(request, NewReport)
    room = await access.room_of(request)
    seat = await access.caller_seat(request, room)
    if seat is None:
        raise Refusal("no_token")
    hall = _spend(request, limits.REPORTS).hall
    await hall.writer.refresh(room, for_sure=True)
    if body.kind == "card":
        await moderation.report_card(hall, room, seat, body.answer, body.reason, body.note)
    else:
        await moderation.report_player(hall, room, seat, body.player or "", body.reason, body.note)
    return web.Response(status=204)


def _spend(request: web.Request, rate: limits.Rate) -> Site:
    site = request.app[SITE]
    site.limits.spend(rate, site.addresses.caller(request))
    return site


def _one_of(request: web.Request, name: str, choices: Collection[str], default: str | None = None) -> str:
    value = request.query.get(name) or default
    if value is None or (value != default and value not in choices):
        raise Refusal("bad_request", f"`{name}` must be one of: {', '.join(choices)}.")
    return value


def _after(request: web.Request) -> int | None:
    text = request.query.get("after")
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) < 1 << 62):
        raise Refusal("bad_request", "`after` must be the `next` of the page before.")
    return None if text is None else int(text)

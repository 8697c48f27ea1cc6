"""The routes of finished games."""

from collections.abc import AsyncIterator

from aiohttp import web

from pistas.features.replays import history, queries, replay, results, spreadsheet
from pistas.language import LANGUAGES
from pistas.table.codec import encode
from pistas.table.events import GameEnded, GameStarted
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, one_of, stream
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

MOST_AT_ONCE = 40
MOST_FROM_AN_ADDRESS = 32
"""A replay is in memory from when it is asked for until its last byte has been taken."""
SENT_AT_ONCE = 64 * 1024

_IN_FLIGHT = web.AppKey("replays", limits.Quota)

route = Routes()


@route("GET /me/history", "Your finished games, newest first", answer=history.PastGames, query=["after"])
async def past_games(request: web.Request) -> web.Response:
    db = access.spend(request, limits.LISTS).db
    return answer(await history.history(db, await identity.owner(request), request.query.get("after")))


@route("GET /me/stats", "Your figures at each game", answer=history.Stats)
async def stats(request: web.Request) -> web.Response:
    db = access.spend(request, limits.LISTS).db
    return answer(await history.stats(db, await identity.owner(request)))


@route("GET /games/{id}", "A finished game, step by step", answer=replay.Replay)
async def watch(request: web.Request) -> web.StreamResponse:
    site = access.spend(request, limits.REPLAYS)
    game = await replay.find(site.db, request.match_info["id"])
    response = web.StreamResponse()
    response.enable_compression()
    with request.app[_IN_FLIGHT].place_for(site.addresses.caller(request)):
        return await stream(request, response, _in_parts(encode(await replay.replay(site.db, game))))


@route("GET /games/{id}/results.csv", "A finished game's results", answer="text/csv", query=["lang"])
async def results_csv(request: web.Request) -> web.Response:
    db = access.spend(request, limits.LISTS).db
    game = await replay.find(db, request.match_info["id"])
    return web.Response(
        body=await spreadsheet.results_csv(db, game, one_of(request, "lang", LANGUAGES, game.lang)),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="pistas-{game.id}.csv"', "Cache-Control": "no-store"},
    )


async def _in_parts(body: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(body), SENT_AT_ONCE):
        yield body[start : start + SENT_AT_ONCE]


def _setup(app: web.Application) -> None:
    app[_IN_FLIGHT] = limits.Quota("replays", MOST_AT_ONCE, MOST_FROM_AN_ADDRESS if app[SITE].limits.enabled else None)


FEATURE = Feature(
    routes=route,
    setup=_setup,
    rows={GameStarted: results.note_opening, GameEnded: results.record},
    personal=queries.PERSONAL,
)

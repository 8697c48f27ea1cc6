"""The routes of finished games."""

from aiohttp import web

from pistas.features.replays import queries, record, replay, results
from pistas.language import LANGUAGES
from pistas.table.events import GameEnded
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, one_of
from pistas.web.feature import Feature
from pistas.web.routes import Routes

route = Routes()


@route("GET /me/history", "Your finished games, newest first", answer=record.PastGames, query=["after"])
async def history(request: web.Request) -> web.Response:
    db = access.spend(request, limits.LISTS).db
    return answer(await record.history(db, await identity.owner(request), request.query.get("after")))


@route("GET /me/stats", "Your figures at each game", answer=record.Stats)
async def stats(request: web.Request) -> web.Response:
    db = access.spend(request, limits.LISTS).db
    return answer(await record.stats(db, await identity.owner(request)))


@route("GET /games/{id}", "A finished game, step by step", answer=replay.Replay)
async def watch(request: web.Request) -> web.Response:
    db = access.spend(request, limits.REPLAYS).db
    response = answer(await replay.replay(db, await replay.find(db, request.match_info["id"])))
    response.enable_compression()
    return response


@route("GET /games/{id}/results.csv", "A finished game's results", answer="text/csv", query=["lang"])
async def results_csv(request: web.Request) -> web.Response:
    db = access.spend(request, limits.LISTS).db
    game = await replay.find(db, request.match_info["id"])
    return web.Response(
        body=await replay.results_csv(db, game, one_of(request, "lang", LANGUAGES, game.lang)),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="pistas-{game.id}.csv"', "Cache-Control": "no-store"},
    )


FEATURE = Feature(routes=route, rows={GameEnded: results.record}, personal=queries.PERSONAL)

"""The route of the leaderboard."""

from aiohttp import web

from pistas.features.ratings import queries, ratings
from pistas.games import GAMES
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, one_of, page_mark
from pistas.web.feature import Feature
from pistas.web.routes import Routes

route = Routes()


@route("GET /leaderboard", "The best-rated profiles", answer=ratings.Leaderboard, query=["game", "after"])
async def leaderboard(request: web.Request) -> web.Response:
    site = access.spend(request, limits.LISTS)
    access.require_public_play(site)
    access.require_profiles(site)
    game, viewer = one_of(request, "game", GAMES), (await identity.visitor(request)).owner
    return answer(await ratings.leaderboard(site.db, game, viewer, page_mark(request) or 0))


FEATURE = Feature(routes=route, jobs=[(1, lambda site: ratings.count_games(site.db))], personal=queries.PERSONAL)

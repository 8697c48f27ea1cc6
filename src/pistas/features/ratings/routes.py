"""The route of the leaderboard."""

from aiohttp import web

from pistas.features.ratings import counting, leaderboard, queries
from pistas.features.ratings.messages import Leaderboard
from pistas.games import GAMES
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, one_of, page_mark
from pistas.web.feature import Feature
from pistas.web.routes import Routes

route = Routes()


@route("GET /leaderboard", "The best-rated profiles", answer=Leaderboard, query=["game", "after"])
async def leaders(request: web.Request) -> web.Response:
    site = access.spend(request, limits.LISTS)
    access.require_public_play(site)
    access.require_profiles(site)
    game, viewer = one_of(request, "game", GAMES), (await identity.visitor(request)).owner
    return answer(await leaderboard.page(site.db, game, viewer, page_mark(request) or 0))


FEATURE = Feature(
    routes=route,
    jobs=[
        (1, lambda site: counting.count_games(site.db)),
        (3600, lambda site: counting.forget_rivals(site.db, site.runtime.clock.wall())),
    ],
    personal=queries.PERSONAL,
)

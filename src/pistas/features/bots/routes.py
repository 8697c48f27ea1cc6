"""Who can be seated."""

from aiohttp import web
from msgspec import Struct

from pistas.table.cast import CAST, Character
from pistas.web.bodies import answer
from pistas.web.feature import Feature
from pistas.web.routes import Routes

route = Routes()


class Cast(Struct):
    """`GET /bots`"""

    characters: tuple[Character, ...]


@route("GET /bots", "The bots' characters, with their fields and tempers", answer=Cast)
async def cast(request: web.Request) -> web.Response:
    return answer(Cast(CAST))


FEATURE = Feature(routes=route)

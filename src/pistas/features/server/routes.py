"""What the server says of itself."""

from functools import lru_cache
from importlib.metadata import version

from aiohttp import web
from msgspec import Struct

from pistas.features.server.openapi import description
from pistas.table.codec import encode
from pistas.web.bodies import answer
from pistas.web.feature import FEATURES, Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

route = Routes()


class ServerInfo(Struct):
    """`GET /server`"""

    version: str
    url: str
    """Where phones can reach this server, ending in a slash. `GET /tables/{code}/qr.svg` draws `url` + `t/CODE`."""
    public_play: bool
    profiles: bool
    needs_create_key: bool
    """Creating a table or a deck then needs the header `Pistas-Create-Key`."""
    bots_play_any_deck: bool


@route("GET /server", "The version, the address for phones, and which features are on", answer=ServerInfo)
async def server(request: web.Request) -> web.Response:
    site = request.app[SITE]
    settings = site.settings
    info = ServerInfo(
        version=version("pistas"),
        url=site.addresses.for_phones(request),
        public_play=settings.public_play,
        profiles=settings.profiles,
        needs_create_key=bool(settings.create_key),
        bots_play_any_deck=bool(settings.bot_url),
    )
    return answer(info)


@route("GET /openapi.json", "This API, described in OpenAPI 3.1", answer="application/json")
async def openapi(request: web.Request) -> web.Response:
    return answer(_described(request.app))


@lru_cache(maxsize=1)
def _described(app: web.Application) -> bytes:
    routes = [each for feature in app[FEATURES] for each in feature.routes]
    return encode(description(routes, app[SITE].addresses.base))


FEATURE = Feature(routes=route)

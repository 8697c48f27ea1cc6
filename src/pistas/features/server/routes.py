"""What the server says of itself."""

from functools import lru_cache
from importlib.metadata import version

from aiohttp import web
from msgspec import Struct

from pistas.features.server.openapi import description
from pistas.table.codec import encode
from pistas.web.address import stays_on_this_network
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
    local: bool
    """`url` works only on the server's own network."""
    shared: bool
    """`url` is a tunnel's, which passes through Cloudflare and changes when it is opened again."""
    joins_only: bool
    """This request came by that tunnel, whose visitors can join tables and start nothing."""
    public_play: bool
    profiles: bool
    needs_create_key: bool
    """Creating a table or a deck then needs the header `Pistas-Create-Key`."""
    bots_play_any_deck: bool


@route("GET /server", "The version, the address for phones, and which features are on", answer=ServerInfo)
async def server(request: web.Request) -> web.Response:
    site = request.app[SITE]
    settings, url = site.settings, site.addresses.for_phones(request)
    joins_only = site.addresses.is_tunnelled(request)
    info = ServerInfo(
        version=version("pistas"),
        url=url,
        local=stays_on_this_network(url),
        shared=bool(site.addresses.shared),
        joins_only=joins_only,
        public_play=settings.public_play and not joins_only,
        profiles=settings.profiles and not joins_only,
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

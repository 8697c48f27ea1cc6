"""Puts the routes together."""

from importlib.metadata import version

from aiohttp import WSCloseCode, web

from pistas.hall.hall import Hall
from pistas.people import moderation, ratings
from pistas.people.accounts import Accounts
from pistas.refusal import Refusal
from pistas.settings import Settings
from pistas.web import daily, decks, lists, profiles, socket, tables
from pistas.web.address import Addresses
from pistas.web.client import Client
from pistas.web.deck_work import WORKSHOP, Workshop
from pistas.web.limits import POLLS_PER_ADDRESS, SOCKETS_PER_ADDRESS, Crowd, Limits
from pistas.web.messages import ServerInfo
from pistas.web.site import SITE, Site
from pistas.web.wire import answer, refusals

API = "api/v1"
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

routes = web.RouteTableDef()
API_ROUTES = (
    routes,
    tables.routes,
    socket.routes,
    decks.routes,
    daily.routes,
    profiles.routes,
    lists.routes,
)


@routes.get("/server")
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


async def health(request: web.Request) -> web.Response:
    """The heartbeat is a write, so a fresh one shows that moves can be saved."""
    hall = request.app[SITE].hall
    if hall.closing:
        raise Refusal("unavailable")
    await hall.pulse.beat()
    return answer({"status": "ok"})


def make_app(settings: Settings, hall: Hall) -> web.Application:
    addresses = Addresses(settings)
    limits = Limits(hall.pulse.now, enabled=settings.rate_limit)
    connections = Crowd("sockets", settings.max_sockets, SOCKETS_PER_ADDRESS if limits.enabled else None)
    polls = Crowd("long polls", settings.max_sockets, POLLS_PER_ADDRESS if limits.enabled else None)
    site = Site(settings, hall, limits, addresses, Client(settings.client, addresses.base), connections, polls)
    app = web.Application(middlewares=[refusals])
    app[SITE] = site
    app[WORKSHOP] = Workshop(by_address=limits.enabled)
    app.on_cleanup.append(app[WORKSHOP].close)
    app[profiles.ACCOUNTS] = Accounts(hall)
    # A proxy may pass the base path on or strip it, so both are served.
    for base in dict.fromkeys([addresses.base, "/"]):
        for route in (route for table in API_ROUTES for route in table):
            assert isinstance(route, web.RouteDef)
            app.router.add_route(route.method, f"{base}{API}{route.path}", route.handler)
        app.router.add_get(f"{base}healthz", health)
    for base in dict.fromkeys([addresses.base, "/"]):
        app.router.add_get(f"{base}{{path:(?!api/|{addresses.base[1:]}api/).*}}", site.client.serve)
    app.on_response_prepare.append(_secure)
    app.on_shutdown.append(_let_everyone_go)
    return app


def start_background_work(app: web.Application) -> None:
    site = app[SITE]
    site.hall.keeper.start()
    site.hall.keeper.every(1, site.sockets.find_the_dead)
    site.hall.keeper.every(60, site.limits.forget_idle)
    site.hall.keeper.every(1, lambda: ratings.count_games(site.hall.db))
    site.hall.keeper.every(3, lambda: moderation.enforce(site.hall))


async def _secure(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        response.headers.update(SECURITY_HEADERS)


async def _let_everyone_go(app: web.Application) -> None:
    """The keeper stops first: people who are sent away by a restart have not left their tables."""
    site = app[SITE]
    await site.hall.keeper.stop()
    site.hall.release_polls()
    for open_socket in list(site.sockets):
        open_socket.close(WSCloseCode.SERVICE_RESTART)

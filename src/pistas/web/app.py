"""Makes one web application of the features."""

from collections.abc import Sequence
from functools import partial

from aiohttp import WSCloseCode, web

from pistas.refusal import Refusal
from pistas.runtime import Runtime
from pistas.settings import Settings
from pistas.web.address import Addresses
from pistas.web.bodies import answer
from pistas.web.client import Client
from pistas.web.errors import refusals
from pistas.web.feature import FEATURES, Feature
from pistas.web.limits import POLLS_PER_ADDRESS, SOCKETS_PER_ADDRESS, Limits, Quota
from pistas.web.routes import API
from pistas.web.site import SITE, Site

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def make_app(settings: Settings, runtime: Runtime, features: Sequence[Feature]) -> web.Application:
    addresses = Addresses(settings)
    limits = Limits(runtime.clock.monotonic, enabled=settings.rate_limit)
    sockets = Quota("sockets", settings.max_sockets, SOCKETS_PER_ADDRESS if limits.enabled else None)
    polls = Quota("long polls", settings.max_sockets, POLLS_PER_ADDRESS if limits.enabled else None)
    site = Site(settings, runtime, limits, addresses, Client(settings.client, addresses.base), sockets, polls)
    app = web.Application(middlewares=[refusals])
    app[SITE], app[FEATURES] = site, features
    for feature in features:
        if feature.setup:
            feature.setup(app)
        for kind, writer in feature.rows.items():
            runtime.write_rows_on(kind, writer)
    # A proxy may pass the base path on or strip it, so both are served.
    bases = dict.fromkeys([addresses.base, "/"])
    for base in bases:
        for route in (route for feature in features for route in feature.routes):
            app.router.add_route(route.method, f"{base}{API}{route.path}", route.handler)
        app.router.add_get(f"{base}healthz", _health)
    for base in bases:
        app.router.add_get(f"{base}{{path:(?!api/|{addresses.base[1:]}api/).*}}", site.client.serve)
    app.on_response_prepare.append(_secure)
    app.on_shutdown.append(_let_everyone_go)
    return app


def start_background_work(app: web.Application) -> None:
    site = app[SITE]
    site.runtime.start()
    site.runtime.every(1, site.connections.find_the_dead)
    site.runtime.every(60, site.limits.forget_idle)
    for feature in app[FEATURES]:
        for seconds, job in feature.jobs:
            site.runtime.every(seconds, partial(job, site))
        if feature.start:
            feature.start(app)


async def _health(request: web.Request) -> web.Response:
    """The heartbeat is a write, so a fresh one shows that moves can be saved."""
    runtime = request.app[SITE].runtime
    if runtime.closing:
        raise Refusal("unavailable")
    await runtime.clock.beat()
    return answer({"status": "ok"})


async def _secure(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        response.headers.update(SECURITY_HEADERS)


async def _let_everyone_go(app: web.Application) -> None:
    await app[SITE].runtime.stop()
    for connection in list(app[SITE].connections):
        connection.close(WSCloseCode.SERVICE_RESTART)
    await app[SITE].connections.flush()

"""The host's page. Only a server that is a process of its own mounts it."""

import sys

from aiohttp import web

from pistas.features.host import tunnel
from pistas.features.host.hosting import HOSTING, Hosting
from pistas.features.host.messages import HostChange, HostState
from pistas.features.host.visitors import receive_visitors, require_the_host
from pistas.refusal import Refusal
from pistas.web.bodies import answer, read_json
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

route = Routes()


@route("GET /host", "For the host's page: the addresses, and whether they work", answer=HostState)
async def state(request: web.Request) -> web.Response:
    require_the_host(request)
    hosting, addresses = request.app[HOSTING], request.app[SITE].addresses
    now = HostState(
        url=addresses.home(hosting.port),
        networks=addresses.choices(),
        reached=hosting.reached,
        sharing=hosting.sharing,
        shared_url=addresses.shared + addresses.base if addresses.shared else None,
        install=tunnel.INSTALL,
        system="windows" if sys.platform == "win32" else "mac" if sys.platform == "darwin" else "linux",
    )
    return answer(now)


@route("POST /host", "For the host's page: share, or choose a network", body=HostChange, answer=HostState)
async def change(request: web.Request) -> web.StreamResponse:
    require_the_host(request)
    hosting, addresses = request.app[HOSTING], request.app[SITE].addresses
    wanted = await read_json(request, HostChange)
    if wanted.address is not None:
        if wanted.address not in (network.address for network in addresses.choices()):
            raise Refusal("bad_request", "This machine does not have that address.")
        addresses.chosen = wanted.address
    if wanted.share is not None:
        await (hosting.share() if wanted.share else hosting.unshare())
    return await state(request)


@route("DELETE /host", "For the host's page: stop the server")
async def stop(request: web.Request) -> web.Response:
    require_the_host(request)
    request.app[HOSTING].stop.set()
    return web.Response(status=204)


def _setup(app: web.Application) -> None:
    app[HOSTING] = Hosting(app[SITE].addresses)
    app.middlewares.append(receive_visitors)


FEATURE = Feature(routes=route, setup=_setup)

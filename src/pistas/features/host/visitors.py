"""Who is calling a server on someone's own computer: its host, a device nearby, or anyone at all by the tunnel."""

import hmac
import re

from aiohttp import web
from aiohttp.typedefs import Handler

from pistas.features.host.hosting import HOSTING
from pistas.refusal import Refusal
from pistas.runtime.keys import digest
from pistas.web.address import is_local
from pistas.web.routes import API
from pistas.web.site import SITE

_FORWARDED = re.compile(r"forwarded|x-forwarded-.*|x-real-ip|via|cf-.*|cdn-loop|true-client-ip", re.IGNORECASE)
# Each needs a code, an id or the visitor's own key. A new route is closed to the tunnel until it is named here.
_FOR_GUESTS = re.compile(
    r"""\w+[ ]/tables/\{code}.*
      | GET[ ]/(server|openapi\.json|(games|decks)/\{id}.*|me(/.*)?)
      | DELETE[ ]/me
      | (PUT|DELETE)[ ]/me/notifications""",
    re.VERBOSE,
)


def require_this_machine(request: web.Request) -> None:
    """A name that is not this machine's own may have been pointed at it by another site."""
    if (
        not (is_local(request.remote or "") and is_local(request.host))
        or request.app[SITE].addresses.is_tunnelled(request)
        or any(_FORWARDED.fullmatch(name) for name in request.headers)
        or request.headers.get("Origin") not in (None, f"http://{request.host}")
    ):
        raise Refusal("not_found")


def require_the_host(request: web.Request) -> None:
    require_this_machine(request)
    if not hmac.compare_digest(digest(request.headers.get("Pistas-Host-Key", "")), digest(request.app[HOSTING].key)):
        raise Refusal("not_found")


@web.middleware
async def receive_visitors(request: web.Request, handler: Handler) -> web.StreamResponse:
    hosting = request.app[HOSTING]
    if request.app[SITE].addresses.is_tunnelled(request):
        _refuse_all_but_joining(request)
    elif not hosting.reached:
        hosting.reached = _from_another_device(request)
    if request.match_info.get("path", "").strip("/") == "host":
        require_this_machine(request)
    return await handler(request)


def _refuse_all_but_joining(request: web.Request) -> None:
    resource = request.match_info.route.resource
    path = resource.canonical.rpartition(f"/{API}") if resource else ("", "", "")
    if path[1] and not _FOR_GUESTS.fullmatch(f"{request.method} {path[2]}"):
        raise Refusal("joins_only")


def _from_another_device(request: web.Request) -> bool:
    """The host's own browser, given the address for phones, calls from that very address."""
    here = request.get_extra_info("sockname")
    return bool(here and request.remote != here[0])

"""Refusals as responses."""

from aiohttp import web
from aiohttp.typedefs import Handler

from pistas.refusal import Refusal
from pistas.store.database import Conflict, Unavailable
from pistas.web.bodies import answer
from pistas.web.messages import failure
from pistas.web.site import SITE, Site

_HTTP_REFUSALS = {404: "not_found", 405: "bad_method", 413: "too_large"}


def noted(site: Site, error: Refusal | Unavailable | Conflict) -> Refusal:
    """What the caller is told, counted for the metrics."""
    if isinstance(error, Unavailable):
        site.runtime.clock.failed(error)
    refusal = error if isinstance(error, Refusal) else Refusal("unavailable", retry_after=1)
    site.refusals[refusal.code] += 1
    return refusal


@web.middleware
async def refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (Refusal, Unavailable, Conflict) as error:
        refusal = noted(request.app[SITE], error)
    except web.HTTPClientError as error:
        refusal = noted(request.app[SITE], Refusal(_HTTP_REFUSALS.get(error.status, "bad_request")))
    response = answer(failure(refusal), refusal.status)
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response

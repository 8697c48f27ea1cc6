"""The routes by which a browser asks to be notified, and stops."""

from urllib.parse import urlsplit

from aiohttp import web

from pistas.features.notifications import outbox, services, subscriptions
from pistas.features.notifications.courier import Courier
from pistas.features.notifications.messages import PushRequest, PushStatus
from pistas.features.notifications.subscriptions import Subscription
from pistas.refusal import Refusal
from pistas.table.group.events import TableAdded
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, known_language, read_json
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE, Site

COURIER = web.AppKey("courier", Courier)

route = Routes()


@route("GET /me/notifications", "The key to subscribe with, and whether this browser has", answer=PushStatus)
async def status(request: web.Request) -> web.Response:
    site, (_, key) = access.spend(request, limits.LISTS), await _browser(request)
    server_key = (await request.app[COURIER].sealer()).server_key
    return answer(PushStatus(server_key, await subscriptions.of_key(site.db, key) is not None))


@route("PUT /me/notifications", "Have this browser notified by Web Push", body=PushRequest)
async def subscribe(request: web.Request) -> web.Response:
    site, body = access.spend(request, limits.SUBSCRIPTIONS), await read_json(request, PushRequest)
    owner, key = await _browser(request)
    if not services.is_known(body.endpoint):
        raise Refusal("bad_request", "`endpoint` must be the HTTPS address of a browser's own push service.")
    contact = urlsplit(site.addresses.for_phones(request)).hostname or "localhost"
    asked = Subscription(key, body.endpoint, body.keys.p256dh, body.keys.auth, known_language(body.lang), contact)
    try:
        (await request.app[COURIER].sealer()).seal(b"", asked)
    except ValueError:
        raise Refusal("bad_request", "Nothing can be encrypted for these `keys`.") from None
    await subscriptions.save(site.db, owner, asked, site.runtime.clock.wall())
    return web.Response(status=204)


@route("DELETE /me/notifications", "Stop notifying this browser")
async def unsubscribe(request: web.Request) -> web.Response:
    site, (_, key) = access.spend(request, limits.LISTS), await _browser(request)
    await subscriptions.end(site.db, key)
    return web.Response(status=204)


@route("DELETE /tables/{code}/notification", "This seat is looking at the table, so need not be notified")
async def withdraw(request: web.Request) -> web.Response:
    table = await access.table_of(request)
    seat = await access.seat_of(request, table, access.token_of(request))
    if seat is None:
        raise Refusal("no_token")
    await access.spend(request, limits.LISTS).db.write(outbox.withdraw(table.id, seat))
    return web.Response(status=204)


async def _browser(request: web.Request) -> tuple[str, str]:
    visitor = await identity.visitor(request)
    if not (visitor.owner and visitor.key):
        raise Refusal("no_key")
    return visitor.owner, visitor.key


async def drop_unused(site: Site) -> None:
    await subscriptions.drop_unused(site.db, site.runtime.clock.wall())


def _setup(app: web.Application) -> None:
    courier = app[COURIER] = Courier(app[SITE])
    app[SITE].runtime.write_rows_by_turns(outbox.on_turn)

    async def close(_: web.Application) -> None:
        await courier.close()

    app.on_cleanup.append(close)


FEATURE = Feature(
    routes=route,
    setup=_setup,
    start=lambda app: app[SITE].runtime.every(2, app[COURIER].set_out),
    jobs=[(3600, drop_unused)],
    rows={TableAdded: outbox.on_table_added},
    personal=subscriptions.PERSONAL,
)

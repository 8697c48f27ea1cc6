"""The route that takes a report."""

from aiohttp import web

from pistas.features.moderation import bans, queries, reports
from pistas.features.moderation.messages import NewReport
from pistas.refusal import Refusal
from pistas.web import access, limits
from pistas.web.bodies import read_json
from pistas.web.feature import Feature
from pistas.web.routes import Routes

route = Routes()


@route("POST /tables/{code}/reports", "Report a player or a card to the operator", body=NewReport)
async def report(request: web.Request) -> web.Response:
    body = await read_json(request, NewReport)
    table = await access.table_of(request)
    seat = await access.caller_seat(request, table)
    if seat is None:
        raise Refusal("no_token")
    runtime = access.spend(request, limits.REPORTS).runtime
    await table.refresh(for_sure=True)
    if body.kind == "card":
        await reports.report_card(runtime, table, seat, body)
    else:
        await reports.report_player(runtime, table, seat, body)
    return web.Response(status=204)


FEATURE = Feature(routes=route, jobs=[(3, lambda site: bans.enforce(site.runtime))], personal=queries.PERSONAL)

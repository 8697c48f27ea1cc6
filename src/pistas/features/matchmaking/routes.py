"""The routes that find a table."""

from aiohttp import web

from pistas.features.matchmaking import listings, lobbies
from pistas.features.matchmaking.messages import MyTables, PublicTables, QuickPlay
from pistas.features.matchmaking.quick_play import find_seat
from pistas.features.moderation.bans import refuse_banned
from pistas.games import GAMES
from pistas.language import LANGUAGES
from pistas.runtime import Ticket
from pistas.table.events import TimersSet
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, one_of, page_mark, read_json
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

route = Routes()


@route("POST /quick-play", "Take a seat at a public table that starts by itself", body=QuickPlay, answer=Ticket)
async def quick_play(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = await read_json(request, QuickPlay)
    access.require_public_play(site)
    access.require_create_key(request)
    visitor = await identity.visitor(request)
    await refuse_banned(site.db, visitor)
    runtime = access.spend(request, limits.TABLES).runtime
    return answer(await find_seat(runtime, body, visitor))


@route("GET /tables", "The public tables", answer=PublicTables, query=["game", "lang", "after"])
async def public_tables(request: web.Request) -> web.Response:
    site = access.spend(request, limits.LISTS)
    access.require_public_play(site)
    game, lang = one_of(request, "game", GAMES, ""), one_of(request, "lang", LANGUAGES, "")
    return answer(await listings.public_tables(site, game, lang, request.query.get("after")))


@route("GET /me/tables", "The tables at which you have a seat", answer=MyTables, query=["after"])
async def my_tables(request: web.Request) -> web.Response:
    runtime = access.spend(request, limits.LISTS).runtime
    return answer(await listings.my_tables(runtime, await identity.owner(request), page_mark(request) or 0))


FEATURE = Feature(routes=route, rows={TimersSet: lobbies.note_desertion})

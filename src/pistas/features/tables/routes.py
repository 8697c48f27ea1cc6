"""The routes that find a seat and play from it."""

from contextlib import suppress
from functools import partial

from aiohttp import web

from pistas.features.matchmaking.lobbies import refuse_too_many
from pistas.features.moderation.bans import refuse_banned
from pistas.features.tables import qr, queries
from pistas.features.tables.messages import ChatLine, ChatLog, NewClaim, NewPlayer, NewTable
from pistas.games.game import DAY_MS
from pistas.refusal import Refusal
from pistas.runtime import OpenTable, Order, Ticket
from pistas.runtime.keys import Visitor, digest, token_for
from pistas.store import clearing
from pistas.table.codec import AnyMove, move_decoder
from pistas.table.rules import attendance, chat
from pistas.table.views.updates import Patch, Update
from pistas.web import access, identity, limits, socket
from pistas.web.bodies import answer, parse, read_bytes, read_json, whole_number
from pistas.web.feature import Feature
from pistas.web.messages import Ack, Hello
from pistas.web.routes import Routes
from pistas.web.site import SITE, Site

LONG_POLL_S = 20
CHAT_LINES = 100

route = Routes()
route("GET /tables/{code}/socket", "A WebSocket: a `Hello` and moves go up, and updates come down")(socket.connect)


@route("POST /tables", "Open a table, as its host", body=NewTable, answer=Ticket)
async def create(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = await read_json(request, NewTable)
    access.require_create_key(request)
    visitor, options = await identity.visitor(request), body.options or {}
    if options.get("public"):
        access.require_public_play(site)
        await refuse_banned(site.db, visitor)
    access.spend(request, limits.TABLES)
    # A built-in deck's id is its language.
    deck = None if body.deck == body.lang else body.deck
    order = Order(
        game=body.game,
        lang=body.lang,
        name=body.name,
        options=options,
        deck=deck,
        solo=body.solo,
        strength=body.strength,
    )
    token = token_for(site.runtime.secret, body.id, order, visitor.key)

    async def open_it() -> Ticket:
        if options.get("public"):
            await refuse_too_many(site, visitor)
        return await site.runtime.open_table(order, visitor, token)

    if body.id is None:
        return answer(await open_it())
    async with site.db.exclusive(f"open {digest(token)[0]}"):
        return answer(await site.runtime.ticket_of(token) or await open_it())


@route("POST /tables/{code}/players", "Take a seat, or take back the one that you left", body=NewPlayer, answer=Ticket)
async def join(request: web.Request) -> web.Response:
    body = await read_json(request, NewPlayer)
    table, visitor = await _enter(request)
    token = token_for(request.app[SITE].runtime.secret, body.id, table.id, body.name, visitor.key)
    return answer(await table.join(body.name, visitor, token))


@route("POST /tables/{code}/claims", "Ask the host for a seat that is on another device", body=NewClaim, answer=Ticket)
async def claim(request: web.Request) -> web.Response:
    body = await read_json(request, NewClaim)
    table, visitor = await _enter(request)
    await access.viewer(request, table, for_sure=True)
    return answer(await table.claim(body.player, visitor))


@route("POST /tables/{code}/tokens", "A new token for the seat that this key already has", answer=Ticket)
async def readmit(request: web.Request) -> web.Response:
    table, visitor = await _enter(request)
    ticket = await table.readmit(visitor)
    if ticket is None:
        raise Refusal("not_seated" if visitor.owner else "no_key")
    return answer(ticket)


@route("GET /tables/{code}", "The table now, or once it has changed", answer=Update, query=["after", "rev", "wait"])
async def look(request: web.Request) -> web.Response:
    site = request.app[SITE]
    after, wait = whole_number(request, "after"), whole_number(request, "wait")
    table = await access.table_of(request)
    await access.caller_seat(request, table)
    seat = await access.viewer(request, table, for_sure=True)
    if after is not None:
        with site.polls.place_for(site.addresses.caller(request)), table.polled(seat, partial(_is_open, request)):
            await table.wait_for_news(after, request.query.get("rev"), min(wait or LONG_POLL_S, LONG_POLL_S))
        seat = await access.viewer(request, table)
    update = table.update(seat, site.client.build)
    await table.note_shown(seat)
    return answer(update)


@route("POST /tables/{code}/moves", "Make a move", body=AnyMove, answer=Update)
async def move(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = await read_bytes(request)
    table = await access.table_of(request)
    seat, token = await access.caller_seat(request, table), access.token_of(request)
    if seat is None or token is None:
        raise Refusal("no_token")
    made = parse(body, move_decoder)
    access.allow_move(site, request, table, seat, made)
    await table.submit(seat, held := digest(token), made)
    # A move that is sent again is a success, even from a seat that has since been shut out.
    access.refuse_outsiders(request, table, seat, None)
    # A host can hand over their own seat.
    update = table.update(table.holder(held), site.client.build)
    await table.note_shown(seat)
    return answer(update)


@route("GET /tables/{code}/chat", "The latest lines that the caller may read", answer=ChatLog)
async def read_chat(request: web.Request) -> web.Response:
    table = await access.table_of(request)
    await access.caller_seat(request, table)
    rows = await queries.chat(request.app[SITE].db, table.id, CHAT_LINES)
    # The rows are read first, so that none can be newer than the table that says which are held.
    seat = await access.viewer(request, table, for_sure=True)
    now = table.snapshot()
    state = now.state
    reader = state.players.get(seat) if seat and seat not in state.former else None
    lines = [
        ChatLine(seq, writer, now.names.get(writer, ""), text, team, not team and chat.is_held(state, held_in))
        for seq, writer, team, held_in, text in rows
        if seq <= now.seq and chat.may_read(state, reader, writer, team, held_in)
    ]
    return answer(ChatLog(lines))


@route("GET /tables/{code}/qr.svg", "The link to join, as a QR code", answer="image/svg+xml")
async def qr_code(request: web.Request) -> web.Response:
    access.refuse_code_guessers(request)
    site = access.spend(request, limits.QR_CODES)
    table = await access.table_of(request)
    image = await qr.svg(f"{site.addresses.for_phones(request)}t/{table.code}")
    return web.Response(body=image, content_type="image/svg+xml", headers={"Cache-Control": "no-cache"})


def _is_open(request: web.Request) -> bool:
    return request.transport is not None and not request.transport.is_closing()


async def _enter(request: web.Request) -> tuple[OpenTable, Visitor]:
    access.refuse_code_guessers(request)
    site = access.spend(request, limits.JOINS)
    table, visitor = await access.table_of(request), await identity.visitor(request)
    if table.snapshot().state.options.public:
        await refuse_banned(site.db, visitor)
    return table, visitor


async def clear_away(site: Site) -> None:
    clock, keep_days = site.runtime.clock, site.settings.keep_days
    wall = clock.wall()
    # A table's own expiry counts only the time that the server runs, which on a laptop is little.
    for code, game_id in await queries.still_showing(site.db, wall - keep_days * DAY_MS) if keep_days else ():
        with suppress(Refusal):
            await (await site.runtime.table(code)).apply(partial(attendance.close_if_left_at, game_id=game_id))
    await clearing.clear_away(site.db, clock.now(), wall, keep_days)


FEATURE = Feature(routes=route, messages=(Hello, Ack, Patch), jobs=[(60, clear_away)], personal=queries.PERSONAL)

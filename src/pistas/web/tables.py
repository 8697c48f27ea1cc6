"""The routes that find a seat and play from it."""

from aiohttp import web

from pistas.hall.door import Order
from pistas.hall.keys import digest
from pistas.hall.room import Room
from pistas.refusal import Refusal
from pistas.store import tables
from pistas.table import talk
from pistas.table.codec import encode, move_decoder
from pistas.web import access, limits, qr
from pistas.web.messages import ChatLine, ChatLog, NewClaim, NewPlayer, NewTable, QuickPlay
from pistas.web.site import SITE, Site
from pistas.web.wire import answer, parse, read_bytes, read_json, whole_number

LONG_POLL_S = 20
CHAT_LINES = 100

routes = web.RouteTableDef()


@routes.post("/tables")
async def create(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = await read_json(request, NewTable)
    access.require_create_key(request)
    options = body.options or {}
    if options.get("public"):
        access.require_public_play(site)
        await access.refuse_banned(request)
    site.limits.spend(limits.TABLES, site.addresses.caller(request))
    # A built-in deck's id is its language.
    deck = None if body.deck == body.lang else body.deck
    order = Order(game=body.game, lang=body.lang, name=body.name, options=options, deck=deck, solo=body.solo)
    return answer(await site.hall.door.open(order, await access.visitor(request), body.id))


@routes.post("/quick-play")
async def quick_play(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = await read_json(request, QuickPlay)
    access.require_public_play(site)
    access.require_create_key(request)
    await access.refuse_banned(request)
    site.limits.spend(limits.TABLES, site.addresses.caller(request))
    return answer(await site.hall.door.quick_play(body.game, body.lang, body.name, await access.visitor(request)))


@routes.post("/tables/{code}/players")
async def join(request: web.Request) -> web.Response:
    body = await read_json(request, NewPlayer)
    room = await _room_to_enter(request)
    return answer(await request.app[SITE].hall.door.join(room, body.name, await access.visitor(request), body.id))


@routes.post("/tables/{code}/claims")
async def claim(request: web.Request) -> web.Response:
    body = await read_json(request, NewClaim)
    room = await _room_to_enter(request)
    return answer(await request.app[SITE].hall.door.claim(room, body.player, await access.visitor(request)))


@routes.post("/tables/{code}/tokens")
async def readmit(request: web.Request) -> web.Response:
    hall = request.app[SITE].hall
    room = await _room_to_enter(request)
    await hall.writer.refresh(room, for_sure=True)
    visitor = await access.visitor(request)
    ticket = await hall.door.readmit(room, visitor)
    if ticket is None:
        raise Refusal("not_seated" if visitor.owner else "no_key")
    return answer(ticket)


@routes.get("/tables/{code}")
async def look(request: web.Request) -> web.Response:
    site = request.app[SITE]
    after = whole_number(request, "after")
    room = await access.room_of(request)
    await access.caller_seat(request, room)
    seat = await access.seat_after_waiting(request, room, for_sure=True)
    if after is not None:
        with site.polls.place_for(site.addresses.caller(request)):
            await site.hall.wait_for_news(room, after, request.query.get("rev"), LONG_POLL_S)
        seat = await access.seat_after_waiting(request, room)
    return answer(update(site, room, seat))


@routes.post("/tables/{code}/moves")
async def move(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = await read_bytes(request)
    room = await access.room_of(request)
    seat, token = await access.caller_seat(request, room), access.token_of(request)
    if seat is None or token is None:
        raise Refusal("no_token")
    made = parse(body, move_decoder)
    access.allow_move(site, request, room, seat, made)
    await site.hall.move(room, seat, held := digest(token), made)
    # A host can hand over their own seat.
    return answer(update(site, room, room.tokens.get(held)))


@routes.get("/tables/{code}/chat")
async def chat(request: web.Request) -> web.Response:
    hall = request.app[SITE].hall
    room = await access.room_of(request)
    await access.caller_seat(request, room)
    rows = await tables.chat(hall.db, room.id, CHAT_LINES)
    # The rows are read first, so that none can be newer than the table that says which are held.
    seat = await access.seat_after_waiting(request, room, for_sure=True)
    table = room.table
    reader = table.players.get(seat) if seat and seat not in table.former else None
    lines = [
        ChatLine(seq, writer, room.scene.names.get(writer, ""), text, team, not team and talk.is_held(table, held_in))
        for seq, writer, team, held_in, text in rows
        if seq <= room.seq and talk.may_read(table, reader, writer, team, held_in)
    ]
    return answer(ChatLog(lines))


@routes.get("/tables/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    site = request.app[SITE]
    access.refuse_code_guessers(request)
    site.limits.spend(limits.QR_CODES, site.addresses.caller(request))
    room = await access.room_of(request)
    image = await qr.svg(f"{site.addresses.for_phones(request)}t/{room.code}")
    return web.Response(body=image, content_type="image/svg+xml", headers={"Cache-Control": "no-cache"})


def update(site: Site, room: Room, seat: str | None) -> bytes:
    tail = b',"build":%b,"rev":%b}' % (encode(site.client.build), encode(room.rev))
    return room.picture().update(room.seq, site.hall.pulse.now(), seat, tail)


async def _room_to_enter(request: web.Request) -> Room:
    site = request.app[SITE]
    access.refuse_code_guessers(request)
    site.limits.spend(limits.JOINS, site.addresses.caller(request))
    room = await access.room_of(request)
    if room.table.options.public:
        await access.refuse_banned(request)
    return room

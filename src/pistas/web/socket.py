"""A table's WebSocket: moves go up, and updates come down."""

import asyncio
import sys
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from pistas.refusal import Refusal
from pistas.runtime import OpenTable
from pistas.runtime.keys import digest
from pistas.store.database import Conflict, Unavailable
from pistas.table.codec import encode, move_decoder
from pistas.table.views.patches import Shown
from pistas.web import access, limits
from pistas.web.bodies import parse
from pistas.web.connections import Connection, new_socket
from pistas.web.errors import noted
from pistas.web.messages import Ack, Hello, failure
from pistas.web.site import SITE, Site

HELLO_S = 10
REFUSAL_PAUSE_S = 0.01

_hello_decoder = msgspec.json.Decoder(Hello)
_PING, _PONG = '{"ping":true}', b'{"pong":true}'
"""A page cannot see the protocol's own pings, so it asks with these whether its network is alive."""
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_SIGNS_OF_LIFE = (*_DATA, WSMsgType.PING, WSMsgType.PONG)


async def connect(request: web.Request) -> web.StreamResponse:
    site = request.app[SITE]
    if not site.addresses.is_ours(request):
        raise Refusal("bad_origin")
    ws = new_socket()
    if not ws.can_prepare(request) or request.transport is None:
        raise Refusal("bad_request", "This address takes a WebSocket.")
    socket = Connection(ws, request.transport, site.connections)
    with site.sockets.place_for(site.addresses.caller(request)):
        try:
            await access.table_of(request)
        except Refusal as refusal:
            # Past the limit on wrong codes, the handshake must not tell a right code from a wrong one.
            if refusal.code != "too_fast":
                raise
        try:
            with suppress(ConnectionError, TimeoutError):
                await ws.prepare(request)
                site.connections.add(socket)
                await _serve(request, ws, socket)
        finally:
            site.connections.discard(socket)
    return ws


async def _serve(request: web.Request, ws: web.WebSocketResponse, socket: Connection) -> None:
    site = request.app[SITE]
    try:
        async with asyncio.timeout(HELLO_S):
            while (first := await ws.receive()).type is WSMsgType.PING:
                socket.pong(first.data)
                await asyncio.sleep(REFUSAL_PAUSE_S)
        if first.type not in _DATA:
            return
        hello = parse(first.data, _hello_decoder)
        table = await access.table_of(request)
        seat = await access.seat_of(request, table, hello.token)
        if seat and site.limits.enabled:
            _make_room_for(table, seat)
        socket.seat, socket.token = seat and sys.intern(seat), hello.token and digest(hello.token)
        socket.shown = Shown() if hello.patches else None
        with table.connected(socket):
            await table.refresh(for_sure=True)
            access.refuse_outsiders(request, table, seat, hello.screen_pass)
            table.watch(socket, site.client.build)
            await table.note_shown(seat)
            # In a task of its own, each frame wakes one coroutine and not the ten that lead here.
            await asyncio.create_task(_listen(request, ws, socket, table))
    except Refusal as refusal:
        socket.send(failure(noted(site, refusal)))
        await site.connections.flush()
        await ws.close(code=WSCloseCode.POLICY_VIOLATION)
    except (Unavailable, Conflict) as error:
        socket.send(failure(noted(site, error)))
        await site.connections.flush()
        await ws.close(code=WSCloseCode.TRY_AGAIN_LATER)


def _make_room_for(table: OpenTable, seat: str) -> None:
    """The newest socket is the one that a person is looking at, so the oldest goes."""
    theirs = table.watchers_of(seat)
    for watcher in theirs[: max(len(theirs) + 1 - limits.SOCKETS_PER_PLAYER, 0)]:
        watcher.dismiss("too_fast")


async def _listen(request: web.Request, ws: web.WebSocketResponse, socket: Connection, table: OpenTable) -> None:
    site = request.app[SITE]
    while True:
        kind, data, _ = await ws.receive()
        if kind not in _SIGNS_OF_LIFE:
            return
        was_quiet, socket.silent_s = socket.silent_s > 0, 0
        if socket.seat:
            table.hear_frame()
        if kind is WSMsgType.PING:
            socket.pong(data)
        if data == _PING:
            socket.send(_PONG)
            await table.note_shown(socket.seat)
            if not was_quiet:
                await asyncio.sleep(REFUSAL_PAUSE_S)
        elif kind not in _DATA or not await _take_move(site, request, socket, table, data):
            # What is not a move costs its sender time, so that a flood of it slows nobody else.
            await asyncio.sleep(REFUSAL_PAUSE_S)


async def _take_move(site: Site, request: web.Request, socket: Connection, table: OpenTable, data: str | bytes) -> bool:
    try:
        move = parse(data, move_decoder)
        if socket.seat is None or socket.token is None:
            raise Refusal("no_token")
        access.allow_move(site, request, table, socket.seat, move)
        seq = table.seq
        await table.submit(socket.seat, socket.token, move)
    except (Refusal, Unavailable, Conflict) as error:
        socket.send(failure(noted(site, error), _id_in(data)))
        return False
    table.bring_up_to_date(socket)
    socket.send(encode(Ack(move.id)))
    return table.seq > seq


def _id_in(data: str | bytes) -> str | None:
    """Even a malformed move is answered under its id, if it has one."""
    with suppress(ValueError, RecursionError):
        move = msgspec.json.decode(data)
        if isinstance(move, dict) and isinstance(move_id := move.get("id"), str):
            return move_id
    return None

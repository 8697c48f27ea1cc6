"""Who is asking, and whether they may."""

import hmac
import re
from urllib.parse import unquote

from aiohttp import web

from pistas.games.moves import Move
from pistas.hall.keys import Visitor, digest
from pistas.hall.room import Room
from pistas.people import moderation, sessions
from pistas.refusal import Refusal
from pistas.table.moves import Chat, Configure, React, SplitRoom
from pistas.table.split import tables_needed
from pistas.web import limits
from pistas.web.site import SITE, Site

_KEY = re.compile(r"[A-Za-z0-9_.-]{20,200}")


async def visitor(request: web.Request) -> Visitor:
    """A guest makes up their own key, and a profile's is that of a session. A program may send none."""
    key = request.headers.get("Pistas-Key")
    if key is None:
        return Visitor()
    if not _KEY.fullmatch(key):
        raise Refusal("bad_key")
    site = request.app[SITE]
    return await sessions.identify(site.hall, key, profiles_on=site.settings.profiles)


async def owner(request: web.Request) -> str:
    found = (await visitor(request)).owner
    if found is None:
        raise Refusal("no_key")
    return found


async def refuse_banned(request: web.Request) -> None:
    await moderation.refuse_banned(request.app[SITE].hall, await visitor(request))


async def room_of(request: web.Request) -> Room:
    """Wrong codes are counted, so that nobody can find tables by trying them all. A seated player is never held up."""
    site = request.app[SITE]
    try:
        return await site.hall.rooms.get(request.match_info["code"])
    except Refusal as refusal:
        if refusal.code == "no_such_table":
            site.limits.spend(limits.FAILED_CODES, site.addresses.caller(request))
        raise


def refuse_code_guessers(request: web.Request) -> None:
    """Past the limit a right code gets the same answer as a wrong one, unless it comes with a token."""
    site = request.app[SITE]
    site.limits.check(limits.FAILED_CODES, site.addresses.caller(request))


async def seat_of(request: web.Request, room: Room, token: str | None) -> str | None:
    if token is not None:
        try:
            return await request.app[SITE].hall.seat_of(room, digest(token))
        except Refusal:
            refuse_code_guessers(request)
            raise
    refuse_code_guessers(request)
    return None


def token_of(request: web.Request) -> str | None:
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        refuse_code_guessers(request)
        raise Refusal("no_token")
    return token.strip()


async def caller_seat(request: web.Request, room: Room) -> str | None:
    """The seat of the request's token, which this request shows to be present."""
    seat = await seat_of(request, room, token_of(request))
    if seat:
        request.app[SITE].hall.hear(room, seat)
    return seat


async def seat_after_waiting(request: web.Request, room: Room, *, for_sure: bool = False) -> str | None:
    """A seat can move to another device during any wait. So ask this last, and build the answer straight after."""
    hall, token = request.app[SITE].hall, token_of(request)
    await hall.writer.refresh(room, for_sure=for_sure)
    return None if token is None else await hall.seat_of(room, digest(token))


def require_create_key(request: web.Request) -> None:
    site = request.app[SITE]
    given, wanted = request.headers.get("Pistas-Create-Key", ""), site.settings.create_key
    if wanted:
        refuse_code_guessers(request)
        if not any(hmac.compare_digest(digest(form), digest(wanted)) for form in (given, unquote(given))):
            site.limits.spend(limits.FAILED_CODES, site.addresses.caller(request))
            raise Refusal("needs_create_key")


def require_public_play(site: Site) -> None:
    if not site.settings.public_play:
        raise Refusal("public_play_off")


def require_profiles(site: Site) -> None:
    if not site.settings.profiles:
        raise Refusal("profiles_off")


def allow_move(site: Site, request: web.Request, room: Room, seat: str, move: Move) -> None:
    site.limits.spend(limits.CHAT if type(move) in (Chat, React) else limits.MOVES, (room.id, seat))
    if type(move) is Configure and move.options and move.options.get("public"):
        require_public_play(site)
    if type(move) is SplitRoom:
        for _ in range(tables_needed(room.table)):
            site.limits.spend(limits.TABLES, site.addresses.caller(request))

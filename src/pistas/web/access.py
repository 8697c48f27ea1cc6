"""Whether a caller may do what they ask."""

import hmac
from urllib.parse import unquote

from aiohttp import web

from pistas.games.moves import Move
from pistas.refusal import Refusal
from pistas.runtime import OpenTable
from pistas.runtime.keys import digest
from pistas.table.group import moves as group
from pistas.table.group.split import tables_needed
from pistas.table.moves import Chat, Configure, React, Rename, SetTeam
from pistas.web import limits
from pistas.web.site import SITE, Site

PASS_HEADER = "Pistas-Screen-Pass"

_RATES: dict[type[Move], limits.Rate] = {
    Chat: limits.CHAT,
    React: limits.CHAT,
    Rename: limits.EDITS,
    SetTeam: limits.EDITS,
    group.ShareDeck: limits.EDITS,
}


def spend(request: web.Request, rate: limits.Rate) -> Site:
    """Counts the request against its address."""
    site = request.app[SITE]
    site.limits.spend(rate, site.addresses.caller(request))
    return site


async def table_of(request: web.Request, code: str = "") -> OpenTable:
    """Wrong codes are counted, so that nobody can find tables by trying them all. A seated player is never held up."""
    try:
        return await request.app[SITE].runtime.table(code or request.match_info["code"])
    except Refusal as refusal:
        if refusal.code == "no_such_table":
            spend(request, limits.FAILED_CODES)
        raise


def refuse_code_guessers(request: web.Request) -> None:
    """Past the limit a right code gets the same answer as a wrong one, unless it comes with a token."""
    site = request.app[SITE]
    site.limits.check(limits.FAILED_CODES, site.addresses.caller(request))


async def seat_of(request: web.Request, table: OpenTable, token: str | None) -> str | None:
    if token is not None:
        try:
            return await table.seat_of(digest(token))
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


async def caller_seat(request: web.Request, table: OpenTable) -> str | None:
    """The seat of the request's token, which this request shows to be present."""
    seat = await seat_of(request, table, token_of(request))
    if seat:
        table.hear_request(seat)
    return seat


async def viewer(request: web.Request, table: OpenTable, *, for_sure: bool = False) -> str | None:
    """The seat of a caller who may look at the table, or None for a screen.

    A seat can move to another device during any wait. So ask this last, and build the answer straight after.
    """
    token = token_of(request)
    await table.refresh(for_sure=for_sure)
    seat = None if token is None else await table.seat_of(digest(token))
    refuse_outsiders(request, table, seat, request.headers.get(PASS_HEADER))
    return seat


def refuse_outsiders(request: web.Request, table: OpenTable, seat: str | None, screen_pass: str | None) -> None:
    """A wrong pass counts as a wrong code."""
    if not table.may_look(seat, screen_pass):
        if screen_pass:
            spend(request, limits.FAILED_CODES)
        raise Refusal("table_locked")


def require_create_key(request: web.Request) -> None:
    given, wanted = request.headers.get("Pistas-Create-Key", ""), request.app[SITE].settings.create_key
    if wanted:
        refuse_code_guessers(request)
        if not any(hmac.compare_digest(digest(form), digest(wanted)) for form in (given, unquote(given))):
            spend(request, limits.FAILED_CODES)
            raise Refusal("needs_create_key")


def require_public_play(site: Site) -> None:
    if not site.settings.public_play:
        raise Refusal("public_play_off")


def require_profiles(site: Site) -> None:
    if not site.settings.profiles:
        raise Refusal("profiles_off")


def allow_move(site: Site, request: web.Request, table: OpenTable, seat: str, move: Move) -> None:
    site.limits.spend(_RATES.get(type(move), limits.MOVES), (table.id, seat))
    if type(move) is Configure and move.options and move.options.get("public"):
        require_public_play(site)
    if type(move) is group.SplitRoom:
        for _ in range(len(move.seating) if move.seating else tables_needed(table.snapshot().state)):
            spend(request, limits.TABLES)
    elif type(move) is group.OpenTable:
        spend(request, limits.TABLES)

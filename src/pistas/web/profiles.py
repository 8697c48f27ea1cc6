"""The routes of a person's identity: profile, sessions, export and erasure."""

import re

import msgspec
from aiohttp import web

from pistas.hall.keys import Visitor
from pistas.people import privacy, sessions
from pistas.people.accounts import Accounts
from pistas.refusal import Refusal
from pistas.store import moderation, profiles
from pistas.store.profiles import Account
from pistas.table.names import name_key
from pistas.web import access, limits
from pistas.web.deck_work import WORKSHOP
from pistas.web.people_messages import (
    Confirmation,
    Credentials,
    Me,
    PasswordChange,
    Recovery,
    RecoveryCode,
    Session,
    Sessions,
)
from pistas.web.site import SITE
from pistas.web.wire import answer, download, parse, read_bytes, read_json

ACCOUNTS = web.AppKey("accounts", Accounts)

# Browsers name their ancestors too, so the first that is found counts.
_BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Samsung": "Samsung", "Chrom|CriOS": "Chrome", "Safari": ""}
_SYSTEMS = {"iPhone": "", "iPad": "", "Android": "", "Windows": "", "CrOS": "ChromeOS", "Mac": "", "Linux": ""}

routes = web.RouteTableDef()


@routes.post("/profiles")
async def sign_up(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = await read_json(request, Credentials)
    visitor = await _newcomer(request)
    site.limits.spend(limits.SIGN_UPS, site.addresses.caller(request))
    return answer(await request.app[ACCOUNTS].sign_up(body.name, body.password, visitor, _device(request)))


@routes.post("/sessions")
async def sign_in(request: web.Request) -> web.Response:
    body = await read_json(request, Credentials)
    visitor = await _newcomer(request)
    _throttle(request, name_key(body.name))
    return answer(await request.app[ACCOUNTS].sign_in(body.name, body.password, visitor, _device(request)))


@routes.post("/recoveries")
async def recover(request: web.Request) -> web.Response:
    site, accounts = request.app[SITE], request.app[ACCOUNTS]
    body = await read_json(request, Recovery)
    visitor = await _newcomer(request)
    # A code cannot be guessed, so no limit is on the name: its owner gets in while someone else tries passwords.
    site.limits.spend(limits.SIGN_INS, site.addresses.caller(request))
    return answer(await accounts.recover(body.name, body.recovery_code, body.password, visitor, _device(request)))


@routes.get("/sessions")
async def list_sessions(request: web.Request) -> web.Response:
    visitor, account = await _signed_in(request)
    rows = await profiles.sessions(request.app[SITE].hall.db, account.id)
    listed = [Session(sessions.public_id(key), device, at, used, key == visitor.key) for key, device, at, used in rows]
    return answer(Sessions(listed))


@routes.delete("/sessions/{id}")
async def end_session(request: web.Request) -> web.Response:
    hall, wanted = request.app[SITE].hall, request.match_info["id"]
    visitor, account = await _signed_in(request)
    if wanted == "current":
        wanted = sessions.public_id(visitor.key or "")
    keys = [key for key in await sessions.keys_of(hall, account.id) if sessions.public_id(key) == wanted]
    if not keys:
        raise Refusal("not_found")
    await sessions.end(hall, keys)
    return web.Response(status=204)


@routes.get("/me")
async def me(request: web.Request) -> web.Response:
    db, owner = request.app[SITE].hall.db, await access.owner(request)
    account = await profiles.by_id(db, owner)
    return answer(Me(account.name if account else None, await moderation.is_banned(db, owner)))


@routes.post("/me/password")
async def change_password(request: web.Request) -> web.Response:
    body = await read_json(request, PasswordChange)
    visitor, account = await _confirmed(request, body.password)
    await request.app[ACCOUNTS].change_password(account, visitor, body.new_password)
    return web.Response(status=204)


@routes.post("/me/recovery-code")
async def renew_recovery_code(request: web.Request) -> web.Response:
    _, account = await _confirmed(request, (await read_json(request, Confirmation)).password)
    return answer(RecoveryCode(await request.app[ACCOUNTS].renew_recovery_code(account)))


@routes.get("/me/export")
async def export(request: web.Request) -> web.StreamResponse:
    site, owner = request.app[SITE], await access.owner(request)
    caller = site.addresses.caller(request)
    site.limits.spend(limits.EXPORTS, caller)
    with request.app[WORKSHOP].queue.place_for(caller):
        return await download(request, "pistas.json", privacy.export(site.hall, owner))


@routes.delete("/me")
async def erase(request: web.Request) -> web.Response:
    site = request.app[SITE]
    body = parse(await read_bytes(request) or b"{}", msgspec.json.Decoder(Confirmation))
    visitor = await access.visitor(request)
    if not (visitor.owner and visitor.key):
        raise Refusal("no_key")
    site.limits.spend(limits.EXPORTS, site.addresses.caller(request))
    # A guest who sends a password believes that they are signed in, and must not be told that the profile is gone.
    if body.password or not sessions.is_guest(visitor):
        await _confirmed(request, body.password)
    await privacy.erase(site.hall, visitor.owner, visitor.key)
    return web.Response(status=204)


async def _newcomer(request: web.Request) -> Visitor:
    access.require_profiles(request.app[SITE])
    return await access.visitor(request)


async def _signed_in(request: web.Request) -> tuple[Visitor, Account]:
    visitor = await _newcomer(request)
    account = await profiles.by_id(request.app[SITE].hall.db, visitor.owner or "")
    if account is None:
        raise Refusal("not_signed_in")
    return visitor, account


async def _confirmed(request: web.Request, password: str) -> tuple[Visitor, Account]:
    """A phone that was left signed in is not enough for what cannot be undone."""
    visitor, account = await _signed_in(request)
    request.app[SITE].limits.spend(limits.PASSWORD_TRIES, account.id)
    await request.app[ACCOUNTS].confirm(account, password)
    return visitor, account


def _throttle(request: web.Request, name: str) -> None:
    """Spent before the password is looked at, and alike for a name that does not exist.

    One address runs out long before the name does, so it cannot lock the owner out.
    """
    site = request.app[SITE]
    caller = site.addresses.caller(request)
    site.limits.spend(limits.SIGN_INS, caller)
    site.limits.spend(limits.PASSWORD_TRIES, (name, caller))
    site.limits.spend(limits.TRIES_AT_A_NAME, name)


def _device(request: web.Request) -> str:
    """Enough to tell one's own devices apart, such as "Firefox · Android"."""
    agent = request.headers.get("User-Agent", "")
    found = (
        next((name or sign for sign, name in signs.items() if re.search(sign, agent)), "")
        for signs in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))

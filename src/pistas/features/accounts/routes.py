"""The routes of a person's identity: profile, sessions, export and erasure."""

import msgspec
from aiohttp import web

from pistas.features.accounts import queries, sessions
from pistas.features.accounts.devices import device_of
from pistas.features.accounts.messages import (
    Confirmation,
    Credentials,
    Me,
    PasswordChange,
    Recovery,
    RecoveryCode,
    Session,
    Sessions,
    SignedIn,
)
from pistas.features.accounts.privacy import Privacy
from pistas.features.accounts.profiles import Accounts
from pistas.features.accounts.queries import Account
from pistas.features.decks.work import WORKERS
from pistas.features.moderation import queries as moderation
from pistas.refusal import Refusal
from pistas.runtime.keys import Visitor
from pistas.table.names import name_key
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, download, parse, read_bytes, read_json
from pistas.web.feature import FEATURES, Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

ACCOUNTS = web.AppKey("accounts", Accounts)

route = Routes()


@route("POST /profiles", "Make a profile, which adopts what the guest had", body=Credentials, answer=SignedIn)
async def sign_up(request: web.Request) -> web.Response:
    body = await read_json(request, Credentials)
    visitor = await _newcomer(request)
    access.spend(request, limits.SIGN_UPS)
    return answer(await request.app[ACCOUNTS].sign_up(body.name, body.password, visitor, device_of(request)))


@route("POST /sessions", "Sign in", body=Credentials, answer=SignedIn)
async def sign_in(request: web.Request) -> web.Response:
    body = await read_json(request, Credentials)
    visitor = await _newcomer(request)
    _throttle(request, name_key(body.name))
    return answer(await request.app[ACCOUNTS].sign_in(body.name, body.password, visitor, device_of(request)))


@route("POST /recoveries", "Spend a recovery code on a new password", body=Recovery, answer=SignedIn)
async def recover(request: web.Request) -> web.Response:
    accounts = request.app[ACCOUNTS]
    body = await read_json(request, Recovery)
    visitor = await _newcomer(request)
    # A code cannot be guessed, so no limit is on the name: its owner gets in while someone else tries passwords.
    access.spend(request, limits.SIGN_INS)
    return answer(await accounts.recover(body.name, body.recovery_code, body.password, visitor, device_of(request)))


@route("GET /sessions", "The devices that are signed in", answer=Sessions)
async def list_sessions(request: web.Request) -> web.Response:
    visitor, account = await _signed_in(request)
    rows = await queries.sessions(request.app[SITE].db, account.id)
    listed = [Session(sessions.public_id(key), device, at, used, key == visitor.key) for key, device, at, used in rows]
    return answer(Sessions(listed))


@route("DELETE /sessions/{id}", "Sign a device out; `current` is this one")
async def end_session(request: web.Request) -> web.Response:
    runtime, wanted = request.app[SITE].runtime, request.match_info["id"]
    visitor, account = await _signed_in(request)
    if wanted == "current":
        wanted = sessions.public_id(visitor.key or "")
    keys = [key for key in await sessions.keys_of(runtime, account.id) if sessions.public_id(key) == wanted]
    if not keys:
        raise Refusal("not_found")
    await sessions.end(runtime, keys)
    return web.Response(status=204)


@route("GET /me", "Who this key stands for", answer=Me)
async def me(request: web.Request) -> web.Response:
    db, owner = request.app[SITE].db, await identity.owner(request)
    account = await queries.by_id(db, owner)
    return answer(Me(account.name if account else None, await moderation.is_banned(db, owner)))


@route("POST /me/password", "Change the password, and sign other devices out", body=PasswordChange)
async def change_password(request: web.Request) -> web.Response:
    body = await read_json(request, PasswordChange)
    visitor, account = await _confirmed(request, body.password)
    await request.app[ACCOUNTS].change_password(account, visitor, body.new_password)
    return web.Response(status=204)


@route("POST /me/recovery-code", "Replace the recovery code", body=Confirmation, answer=RecoveryCode)
async def renew_recovery_code(request: web.Request) -> web.Response:
    _, account = await _confirmed(request, (await read_json(request, Confirmation)).password)
    return answer(RecoveryCode(await request.app[ACCOUNTS].renew_recovery_code(account)))


@route("GET /me/export", "All that the server keeps of you", answer="application/json")
async def export(request: web.Request) -> web.StreamResponse:
    site, owner = request.app[SITE], await identity.owner(request)
    caller = site.addresses.caller(request)
    site.limits.spend(limits.EXPORTS, caller)
    with request.app[WORKERS].queue.place_for(caller):
        return await download(request, "pistas.json", request.app[ACCOUNTS].privacy.export(owner))


@route("DELETE /me", "Erase all that names you", body=Confirmation)
async def erase(request: web.Request) -> web.Response:
    body = parse(await read_bytes(request) or b"{}", msgspec.json.Decoder(Confirmation))
    visitor = await identity.visitor(request)
    if not (visitor.owner and visitor.key):
        raise Refusal("no_key")
    access.spend(request, limits.EXPORTS)
    # A guest who sends a password believes that they are signed in, and must not be told that the profile is gone.
    if body.password or not identity.is_guest(visitor):
        await _confirmed(request, body.password)
    heir = sessions.guest_after(request.headers["Pistas-Key"])
    await request.app[ACCOUNTS].privacy.erase(visitor.owner, visitor.key, heir)
    return web.Response(status=204)


async def _newcomer(request: web.Request) -> Visitor:
    access.require_profiles(request.app[SITE])
    return await identity.visitor(request)


async def _signed_in(request: web.Request) -> tuple[Visitor, Account]:
    visitor = await _newcomer(request)
    account = await queries.by_id(request.app[SITE].db, visitor.owner or "")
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


def _setup(app: web.Application) -> None:
    runtime, kinds = app[SITE].runtime, [feature.personal for feature in app[FEATURES] if feature.personal]
    app[ACCOUNTS] = Accounts(runtime, Privacy(runtime, kinds))


FEATURE = Feature(routes=route, setup=_setup, personal=queries.PERSONAL)

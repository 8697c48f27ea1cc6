"""The routes that read, check, keep and export people's own decks."""

import hashlib
import hmac
import re
import unicodedata
from collections.abc import Awaitable, Callable
from functools import wraps
from urllib.parse import quote

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from pistas import decks
from pistas.hall.keys import digest, token_for
from pistas.language import LANGUAGES
from pistas.refusal import Refusal
from pistas.store import decks as store
from pistas.store.database import Conflict
from pistas.store.decks import Contents, Saved
from pistas.web import access, deck_work, limits
from pistas.web.deck_messages import DeckEdit, DeckFailure, DeckTicket, NewDeck, SavedDeck
from pistas.web.deck_work import JSON_BYTES, WORKSHOP, BadDeck, Workshop
from pistas.web.messages import Problem
from pistas.web.site import SITE
from pistas.web.wire import answer, known_language, noted, read_bytes

KEY_HEADER = "Pistas-Deck-Key"
LIGHT_CHECK_BYTES = 256 * 1024
"""The editor checks after each card. A check of more than this costs as much as an upload, and counts as one."""

DeckHandler = Callable[[web.Request, Workshop], Awaitable[web.Response]]

routes = web.RouteTableDef()


def in_workshop(rate: limits.Rate) -> Callable[[DeckHandler], Handler]:
    """Counts the request, holds its place in the queue, and answers a bad deck with its faults."""

    def wrap(handler: DeckHandler) -> Handler:
        @wraps(handler)
        async def handle(request: web.Request) -> web.Response:
            site, workshop = request.app[SITE], request.app[WORKSHOP]
            caller = site.addresses.caller(request)
            site.limits.spend(rate, caller)
            try:
                with workshop.queue.place_for(caller):
                    return await handler(request, workshop)
            except BadDeck as bad:
                refusal = noted(site, Refusal("bad_deck", str(bad.found.faults[0])))
                body = DeckFailure(bad.found.faults, bad.found.unlisted, Problem(refusal.code, refusal.message))
                return answer(body, refusal.status)

        return handle

    return wrap


@routes.post("/decks/read")
@in_workshop(limits.UPLOADS)
async def read(request: web.Request, workshop: Workshop) -> web.Response:
    lang = known_language(request.query["lang"]) if "lang" in request.query else None
    if request.content_type.startswith("multipart/"):
        raise Refusal("bad_request", "Send the file itself as the body, not as a form.")
    data, filename = await read_bytes(request, decks.MAX_BYTES), request.query.get("filename", "")
    return answer(await workshop.run(lambda: deck_work.draft_of(data, filename, lang)))


@routes.post("/decks/check")
@in_workshop(limits.DECK_LOOKS)
async def check(request: web.Request, workshop: Workshop) -> web.Response:
    site = request.app[SITE]
    data = await read_bytes(request, JSON_BYTES)
    if len(data) > LIGHT_CHECK_BYTES:
        site.limits.spend(limits.UPLOADS, site.addresses.caller(request))
    return answer(await workshop.run(lambda: deck_work.faults_of(data)))


@routes.get("/decks/template.csv")
async def template(request: web.Request) -> web.Response:
    lang = known_language(request.query.get("lang", "en"))
    return _download(decks.template_csv(lang), f"pistas-{lang}", "csv")


@routes.post("/decks")
@in_workshop(limits.UPLOADS)
async def create(request: web.Request, workshop: Workshop) -> web.Response:
    hall = request.app[SITE].hall
    access.require_create_key(request)
    data = await read_bytes(request, JSON_BYTES)
    body, contents = await workshop.run(lambda: deck_work.contents_of(data, NewDeck))
    # Only the very same deck is a retry: one that was edited since must not be answered as saved.
    same = (contents.name, contents.lang, hashlib.sha256(contents.cards).hexdigest())
    deck_id, key = (token_for(hall.secret, body.id, purpose, *same) for purpose in ("deck", "deck key"))
    # Asked last: an upload can outlast the session that began it.
    visitor = await access.visitor(request)
    await store.add(hall.db, deck_id, digest(key), visitor.owner, contents, hall.pulse.now())
    return answer(DeckTicket(deck_id, key, 1))


@routes.get("/decks/{id}")
@in_workshop(limits.DECK_LOOKS)
async def look(request: web.Request, workshop: Workshop) -> web.Response:
    saved = await _find(request, workshop)
    contents, editable = saved.contents, _has_key(request, saved.edit_key)
    cards = (await workshop.run(contents.deck)).cards
    return answer(SavedDeck(request.match_info["id"], contents.name, contents.lang, saved.version, editable, cards))


@routes.put("/decks/{id}")
@in_workshop(limits.DECK_SAVES)
async def update(request: web.Request, workshop: Workshop) -> web.Response:
    hall = request.app[SITE].hall
    deck_id = await _own_deck(request)
    data = await read_bytes(request, JSON_BYTES)
    body, contents = await workshop.run(lambda: deck_work.contents_of(data, DeckEdit))
    version = body.version + 1
    try:
        await store.replace(hall.db, deck_id, body.version, contents, hall.pulse.now())
    except Conflict:
        latest = await _find(request, workshop)
        # A save whose answer was lost comes again with the old version, and overwrites nothing.
        if latest.contents != contents:
            raise Refusal("deck_changed", f"It is at version {latest.version}.") from None
        version = latest.version
    return answer(DeckTicket(deck_id, request.headers[KEY_HEADER], version))


@routes.delete("/decks/{id}")
async def delete(request: web.Request) -> web.Response:
    await store.delete(request.app[SITE].hall.db, await _own_deck(request))
    return web.Response(status=204)


@routes.get("/decks/{id}/cards.{format:csv|json}")
@in_workshop(limits.DECK_LOOKS)
async def export(request: web.Request, workshop: Workshop) -> web.Response:
    contents, form = (await _find(request, workshop)).contents, request.match_info["format"]
    lang = known_language(request.query.get("lang", contents.lang))
    deck = await workshop.run(contents.deck)
    data = await workshop.run(lambda: decks.to_csv(deck, lang) if form == "csv" else decks.to_json(deck))
    return _download(data, contents.name, form)


async def _find(request: web.Request, workshop: Workshop) -> Saved:
    """A language stands for its built-in deck, which no key opens."""
    deck_id = request.match_info["id"]
    if deck_id in LANGUAGES:
        cards = await workshop.run(lambda: msgspec.json.encode(decks.builtin_deck(deck_id)))
        return Saved(Contents(f"Pistas ({deck_id})", deck_id, cards), version=1, edit_key="")
    saved = await store.find(request.app[SITE].hall.db, deck_id)
    if saved is None:
        raise Refusal("no_such_deck")
    return saved


async def _own_deck(request: web.Request) -> str:
    deck_id = request.match_info["id"]
    wanted = "" if deck_id in LANGUAGES else await store.edit_key(request.app[SITE].hall.db, deck_id)
    if wanted is None:
        raise Refusal("no_such_deck")
    if not _has_key(request, wanted):
        raise Refusal("needs_deck_key")
    return deck_id


def _has_key(request: web.Request, wanted: str) -> bool:
    return KEY_HEADER in request.headers and hmac.compare_digest(digest(request.headers[KEY_HEADER]), wanted)


def _download(data: bytes, name: str, form: str) -> web.Response:
    """Only the letters and digits of a deck's name reach the header, and so the name of a file."""
    stem = "-".join(re.findall(r"\w+", name)) or "pistas"
    plain = "-".join(re.findall(r"\w+", unicodedata.normalize("NFKD", stem).encode("ascii", "ignore").decode()))
    disposition = f"attachment; filename=\"{plain or 'pistas'}.{form}\"; filename*=UTF-8''{quote(stem)}.{form}"
    return web.Response(
        body=data,
        content_type="text/csv" if form == "csv" else "application/json",
        charset="utf-8",
        headers={"Content-Disposition": disposition, "Cache-Control": "no-store"},
    )

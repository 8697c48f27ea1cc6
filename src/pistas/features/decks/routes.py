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

from pistas import cards as decks
from pistas.features.decks import queries, work
from pistas.features.decks.messages import (
    DeckCards,
    DeckDraft,
    DeckEdit,
    DeckFailure,
    DeckFaults,
    DeckTicket,
    NewDeck,
    SavedDeck,
)
from pistas.features.decks.queries import Contents, Saved
from pistas.features.decks.work import JSON_BYTES, WORKERS, BadDeck, DeckWorkers
from pistas.refusal import Refusal
from pistas.runtime.keys import digest, token_for
from pistas.store.database import Conflict
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, known_language, read_bytes
from pistas.web.errors import noted
from pistas.web.feature import Feature
from pistas.web.messages import Problem
from pistas.web.routes import Routes
from pistas.web.site import SITE

KEY_HEADER = "Pistas-Deck-Key"
LIGHT_CHECK_BYTES = 256 * 1024
"""The editor checks after each card. A check of more than this costs as much as an upload, and counts as one."""

DeckHandler = Callable[[web.Request, DeckWorkers], Awaitable[web.Response]]

route = Routes()


def in_workers(rate: limits.Rate) -> Callable[[DeckHandler], Handler]:
    """Counts the request, holds its place in the queue, and answers a bad deck with its faults."""

    def wrap(handler: DeckHandler) -> Handler:
        @wraps(handler)
        async def handle(request: web.Request) -> web.Response:
            site, workers = request.app[SITE], request.app[WORKERS]
            caller = site.addresses.caller(request)
            site.limits.spend(rate, caller)
            try:
                with workers.queue.place_for(caller):
                    return await handler(request, workers)
            except BadDeck as bad:
                refusal = noted(site, Refusal("bad_deck", str(bad.found.faults[0])))
                body = DeckFailure(bad.found.faults, bad.found.unlisted, Problem(refusal.code, refusal.message))
                return answer(body, refusal.status)

        return handle

    return wrap


@route(
    "POST /decks/read",
    "Read a file or pasted text, and save nothing",
    body="*/*",
    answer=DeckDraft,
    query=["filename", "lang"],
)
@in_workers(limits.UPLOADS)
async def read(request: web.Request, workers: DeckWorkers) -> web.Response:
    lang = known_language(request.query["lang"]) if "lang" in request.query else None
    if request.content_type.startswith("multipart/"):
        raise Refusal("bad_request", "Send the file itself as the body, not as a form.")
    data, filename = await read_bytes(request, decks.MAX_BYTES), request.query.get("filename", "")
    return answer(await workers.run(lambda: work.draft_of(data, filename, lang)))


@route("POST /decks/check", "Find the faults of some cards", body=DeckCards, answer=DeckFaults)
@in_workers(limits.DECK_LOOKS)
async def check(request: web.Request, workers: DeckWorkers) -> web.Response:
    data = await read_bytes(request, JSON_BYTES)
    if len(data) > LIGHT_CHECK_BYTES:
        access.spend(request, limits.UPLOADS)
    return answer(await workers.run(lambda: work.faults_of(data)))


@route("GET /decks/template.csv", "A sheet to start from", answer="text/csv", query=["lang"])
async def template(request: web.Request) -> web.Response:
    lang = known_language(request.query.get("lang", "en"))
    return _download(decks.template_csv(lang), f"pistas-{lang}", "csv")


@route("POST /decks", "Save a new deck", body=NewDeck, answer=DeckTicket)
@in_workers(limits.UPLOADS)
async def create(request: web.Request, workers: DeckWorkers) -> web.Response:
    runtime = request.app[SITE].runtime
    access.require_create_key(request)
    data = await read_bytes(request, JSON_BYTES)
    body, contents = await workers.run(lambda: work.contents_of(data, NewDeck))
    # Only the very same deck is a retry: one that was edited since must not be answered as saved.
    same = (contents.name, contents.lang, hashlib.sha256(contents.cards).hexdigest())
    deck_id, key = (token_for(runtime.secret, body.id, purpose, *same) for purpose in ("deck", "deck key"))
    # Asked last: an upload can outlast the session that began it.
    visitor = await identity.visitor(request)
    await queries.add(runtime.db, deck_id, digest(key), visitor.owner, contents, runtime.clock.wall())
    return answer(DeckTicket(deck_id, key, 1))


@route("GET /decks/{id}", "A saved or built-in deck", answer=SavedDeck)
@in_workers(limits.DECK_LOOKS)
async def look(request: web.Request, workers: DeckWorkers) -> web.Response:
    saved = await _find(request, workers)
    contents, editable = saved.contents, _has_key(request, saved.edit_key)
    cards = (await workers.run(contents.deck)).cards
    return answer(SavedDeck(request.match_info["id"], contents.name, contents.lang, saved.version, editable, cards))


@route("PUT /decks/{id}", "Save a deck again", body=DeckEdit, answer=DeckTicket)
@in_workers(limits.DECK_SAVES)
async def update(request: web.Request, workers: DeckWorkers) -> web.Response:
    runtime = request.app[SITE].runtime
    deck_id = await _own_deck(request)
    data = await read_bytes(request, JSON_BYTES)
    body, contents = await workers.run(lambda: work.contents_of(data, DeckEdit))
    version = body.version + 1
    try:
        await queries.replace(runtime.db, deck_id, body.version, contents, runtime.clock.wall())
    except Conflict:
        latest = await _find(request, workers)
        # A save whose answer was lost comes again with the old version, and overwrites nothing.
        if latest.contents != contents:
            raise Refusal("deck_changed", f"It is at version {latest.version}.") from None
        version = latest.version
    return answer(DeckTicket(deck_id, request.headers[KEY_HEADER], version))


@route("DELETE /decks/{id}", "Delete a deck")
async def delete(request: web.Request) -> web.Response:
    await queries.delete(request.app[SITE].db, await _own_deck(request))
    return web.Response(status=204)


@route("GET /decks/{id}/cards.{format:csv|json}", "Download a deck as `csv` or `json`", answer="*/*", query=["lang"])
@in_workers(limits.DECK_LOOKS)
async def export(request: web.Request, workers: DeckWorkers) -> web.Response:
    contents, form = (await _find(request, workers)).contents, request.match_info["format"]
    lang = known_language(request.query.get("lang", contents.lang))
    deck = await workers.run(contents.deck)
    data = await workers.run(lambda: decks.to_csv(deck, lang) if form == "csv" else decks.to_json(deck))
    return _download(data, contents.name, form)


async def _find(request: web.Request, workers: DeckWorkers) -> Saved:
    """A built-in deck's name is its id, and no key opens it."""
    deck_id = request.match_info["id"]
    if deck_id in decks.builtin_decks():
        cards = await workers.run(lambda: msgspec.json.encode(decks.builtin_deck(deck_id)))
        return Saved(Contents(f"Pistas ({deck_id})", decks.builtin_language(deck_id), cards), version=1, edit_key="")
    saved = await queries.find(request.app[SITE].db, deck_id)
    if saved is None:
        raise Refusal("no_such_deck")
    return saved


async def _own_deck(request: web.Request) -> str:
    deck_id = request.match_info["id"]
    wanted = "" if deck_id in decks.builtin_decks() else await queries.edit_key(request.app[SITE].db, deck_id)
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


def _setup(app: web.Application) -> None:
    app[WORKERS] = DeckWorkers(by_address=app[SITE].limits.enabled)
    app.on_cleanup.append(app[WORKERS].close)


FEATURE = Feature(routes=route, messages=[DeckFailure], setup=_setup, personal=queries.PERSONAL)

"""The routes that read, check, keep and export people's own decks."""

import hashlib
import re
import unicodedata
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from urllib.parse import quote

import msgspec
from aiohttp import web

from pistas import cards as decks
from pistas.cards.limits import MEGABYTE
from pistas.content import FALLBACK
from pistas.features.decks import queries, suggestions, work
from pistas.features.decks.messages import (
    DeckCards,
    DeckDraft,
    DeckEdit,
    DeckFailure,
    DeckFaults,
    DeckTicket,
    NewDeck,
    OwnDecks,
    SavedDeck,
)
from pistas.features.decks.queries import Contents, Saved
from pistas.features.decks.rights import KEY_HEADER, may_edit, own_deck
from pistas.features.decks.work import JSON_BYTES, WORKERS, DeckWorkers, in_workers
from pistas.refusal import Refusal
from pistas.runtime.keys import digest, token_for
from pistas.store import decks as stored
from pistas.store.database import Conflict
from pistas.web import access, identity, limits
from pistas.web.bodies import answer, known_language, read_bytes
from pistas.web.feature import Feature
from pistas.web.routes import Routes
from pistas.web.site import SITE

LIGHT_CHECK_BYTES = 256 * 1024
"""The editor checks after each card. A check of more than this costs as much as an upload, and counts as one."""


_READ = ["filename", "lang", *decks.Shape.__struct_fields__]

route = Routes()


@route("POST /decks/read", "Read a file or pasted text, and save nothing", body="*/*", answer=DeckDraft, query=_READ)
@in_workers(limits.UPLOADS)
async def read(request: web.Request, workers: DeckWorkers) -> web.Response:
    return await _read(request, workers, decks.read_deck)


@route("POST /decks/preview", "The same, with a best guess for a doubt", body="*/*", answer=DeckDraft, query=_READ)
@in_workers(limits.UPLOADS)
async def preview(request: web.Request, workers: DeckWorkers) -> web.Response:
    return await _read(request, workers, decks.preview_deck)


async def _read(request: web.Request, workers: DeckWorkers, reader: work.Reader) -> web.Response:
    query = dict(request.query)
    lang = known_language(query["lang"]) if "lang" in query else None
    if request.content_type.startswith("multipart/"):
        raise Refusal("bad_request", "Send the file itself as the body, not as a form.")
    try:
        columns = query["columns"].split(",") if query.get("columns") else ()
        shape = msgspec.convert({**query, "columns": columns}, decks.Shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"{error}."[:300]) from None
    data, filename = await read_bytes(request, decks.MAX_BYTES), query.get("filename", "")
    return answer(await workers.run(lambda: work.draft_of(reader, data, filename, shape, lang)))


@route("POST /decks/check", "Find the faults of some cards", body=DeckCards, answer=DeckFaults)
@in_workers(limits.DECK_LOOKS)
async def check(request: web.Request, workers: DeckWorkers) -> web.Response:
    data = await read_bytes(request, JSON_BYTES)
    if len(data) > LIGHT_CHECK_BYTES:
        access.spend(request, limits.UPLOADS)
    return answer(await workers.run(lambda: work.faults_of(data)))


@route("GET /decks/template.csv", "A sheet to start from", answer="text/csv", query=["lang"])
async def template(request: web.Request) -> web.Response:
    lang = known_language(request.query.get("lang", FALLBACK))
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
    async with _room_for(request, deck_id, contents):
        await queries.add(runtime.db, deck_id, digest(key), visitor.owner, contents, runtime.clock.wall())
    return answer(DeckTicket(deck_id, key, 1))


@route("GET /decks/{id}", "A saved or built-in deck", answer=SavedDeck)
@in_workers(limits.DECK_LOOKS)
async def look(request: web.Request, workers: DeckWorkers) -> web.Response:
    editable = await may_edit(request)
    deck_id = request.match_info["id"]
    return await _made(
        request, workers, editable, lambda saved: work.saved_json(deck_id, saved, editable=editable), answer
    )


@route("GET /me/decks", "The decks that you made", answer=OwnDecks)
async def mine(request: web.Request) -> web.Response:
    access.spend(request, limits.LISTS)
    return answer(OwnDecks(await queries.owned(request.app[SITE].db, await identity.owner(request))))


@route("PUT /decks/{id}", "Save a deck again", body=DeckEdit, answer=DeckTicket)
@in_workers(limits.DECK_SAVES)
async def update(request: web.Request, workers: DeckWorkers) -> web.Response:
    runtime = request.app[SITE].runtime
    deck_id = await own_deck(request)
    data = await read_bytes(request, JSON_BYTES)
    body, contents = await workers.run(lambda: work.contents_of(data, DeckEdit))
    version = body.version + 1
    try:
        async with _room_for(request, deck_id, contents):
            await queries.replace(runtime.db, deck_id, body.version, contents, runtime.clock.wall())
    except Conflict:
        latest = await _find(request, workers)
        # A save whose answer was lost comes again with the old version, and overwrites nothing.
        if latest.contents != contents:
            raise Refusal("deck_changed", f"It is at version {latest.version}.") from None
        version = latest.version
    return answer(DeckTicket(deck_id, request.headers.get(KEY_HEADER, ""), version))


@route("DELETE /decks/{id}", "Delete a deck")
async def delete(request: web.Request) -> web.Response:
    await queries.delete(request.app[SITE].db, await own_deck(request))
    return web.Response(status=204)


@route("GET /decks/{id}/cards.{format:csv|json}", "Download a deck as `csv` or `json`", answer="*/*", query=["lang"])
@in_workers(limits.DECK_LOOKS)
async def export(request: web.Request, workers: DeckWorkers) -> web.Response:
    deck_id, form = request.match_info["id"], request.match_info["format"]
    lang = known_language(request.query["lang"]) if "lang" in request.query else None
    is_builtin = deck_id in decks.builtin_decks()
    name = "" if is_builtin else await queries.name_of(request.app[SITE].db, deck_id)

    def write(saved: Saved) -> bytes:
        deck = saved.contents.deck()
        return decks.to_csv(deck, lang or saved.contents.lang, name) if form == "csv" else decks.to_json(deck, name)

    return await _made(
        request, workers, (form, lang), write, lambda data: _download(data, name or f"Pistas {deck_id}", form)
    )


async def _made(
    request: web.Request,
    workers: DeckWorkers,
    variant: object,
    make: Callable[[Saved], bytes],
    respond: Callable[[bytes], web.Response],
) -> web.Response:
    """An answer made from the whole deck, unless the very same is being sent to someone already."""
    deck_id = request.match_info["id"]

    def tag(version: int | None) -> str:
        return f'"{hashlib.sha256(ascii((deck_id, version, variant)).encode()).hexdigest()[:32]}"'

    async with workers.loading:
        version = 1 if deck_id in decks.builtin_decks() else await stored.version(request.app[SITE].db, deck_id)
        if (data := workers.sender.copy_of(tag(version))) is None:
            saved = await _find(request, workers)
            version, data = saved.version, await workers.run(lambda: make(saved))
    response = respond(data)
    response.headers["ETag"] = tag(version)
    return response


async def _find(request: web.Request, workers: DeckWorkers) -> Saved:
    """A built-in deck's name is its id."""
    deck_id = request.match_info["id"]
    if deck_id in decks.builtin_decks():
        cards = await workers.run(lambda: msgspec.json.encode(decks.builtin_deck(deck_id)))
        return Saved(Contents(f"Pistas ({deck_id})", decks.builtin_language(deck_id), cards), version=1)
    saved = await queries.find(request.app[SITE].db, deck_id)
    if saved is None:
        raise Refusal("no_such_deck")
    return saved


@asynccontextmanager
async def _room_for(request: web.Request, deck_id: str, contents: Contents) -> AsyncIterator[None]:
    site = request.app[SITE]
    async with site.db.exclusive("decks"):
        if not await queries.has_room(site.db, deck_id, contents, site.settings.max_deck_mb * MEGABYTE):
            raise Refusal("decks_full")
        yield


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
    suggestions.setup(app)


FEATURE = Feature(routes=[*route, *suggestions.route], messages=[DeckFailure], setup=_setup, personal=queries.PERSONAL)

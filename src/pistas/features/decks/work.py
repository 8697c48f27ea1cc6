"""The slow work on a deck, which takes seconds at the limits, and the threads that keep it off the event loop."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec.structs import replace

from pistas import cards as decks
from pistas.cards import Card, Deck, DeckError, Draft, Fault, Shape
from pistas.cards.check import card_faults
from pistas.cards.fault import fault
from pistas.cards.limits import MAX_NAME_LENGTH, MEGABYTE
from pistas.cards.tidy import first_gap, tidy
from pistas.features.decks.messages import DeckCards, DeckContents, DeckDraft, DeckFailure, DeckFaults, SavedDeck
from pistas.features.decks.queries import Contents, Saved
from pistas.features.decks.sending import Sender
from pistas.refusal import Refusal
from pistas.table.names import name_key
from pistas.web.bodies import answer, known_language, parse
from pistas.web.errors import noted
from pistas.web.limits import Quota, Rate
from pistas.web.messages import Problem
from pistas.web.site import SITE

T = TypeVar("T")
C = TypeVar("C", bound=DeckContents)
Reader = Callable[[bytes, str, Shape], Draft]

JSON_BYTES = 12 * MEGABYTE
"""More than a file may have: the cards of a full CSV file can come to over twice its size as JSON."""
LISTED_FAULTS = 2000
THREADS = 2
REQUESTS = 48
REQUESTS_FROM_ONE_ADDRESS = 32


class DeckWorkers:
    """`queue` bounds the requests that hold a deck in memory, and the threads bound those that are being worked on."""

    def __init__(self, *, by_address: bool) -> None:
        self.queue = Quota("decks at once", REQUESTS, REQUESTS_FROM_ONE_ADDRESS if by_address else None)
        self.loading = asyncio.Lock()
        """Held from fetching a deck until its answer is made, so that those who wait hold nothing."""
        self.sender = Sender(by_address=by_address)
        self._threads = ThreadPoolExecutor(THREADS, "pistas-decks")

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def close(self, _: web.Application) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


WORKERS = web.AppKey("workers", DeckWorkers)


class BadDeck(Exception):
    """The deck cannot be read, or cannot be saved."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.found = _listed(faults)


DeckHandler = Callable[[web.Request, DeckWorkers], Awaitable[web.Response]]


def in_workers(rate: Rate) -> Callable[[DeckHandler], Handler]:
    """Counts the request, holds its place in the queue, and answers a bad deck with its faults."""

    def wrap(handler: DeckHandler) -> Handler:
        @wraps(handler)
        async def handle(request: web.Request) -> web.StreamResponse:
            site, workers = request.app[SITE], request.app[WORKERS]
            caller = site.addresses.caller(request)
            site.limits.spend(rate, caller)
            try:
                with workers.queue.place_for(caller):
                    response = await handler(request, workers)
            except BadDeck as bad:
                refusal = noted(site, Refusal("bad_deck", str(bad.found.faults[0])))
                body = DeckFailure(bad.found.faults, bad.found.unlisted, Problem(refusal.code, refusal.message))
                response = answer(body, refusal.status)
            return await workers.sender.send(request, response, caller)

        return handle

    return wrap


def saved_json(deck_id: str, saved: Saved, *, editable: bool) -> bytes:
    """The cards go out as they were stored: decoded, they take five times the memory."""
    contents = saved.contents
    cards: Any = msgspec.json.decode(contents.cards, type=dict[str, msgspec.Raw])["cards"]
    return msgspec.json.encode(SavedDeck(deck_id, contents.name, contents.lang, saved.version, editable, cards))


def draft_of(reader: Reader, data: bytes, filename: str, shape: Shape, lang: str | None) -> DeckDraft:
    try:
        draft = reader(data, filename, shape)
    except DeckError as error:
        raise BadDeck([error.fault]) from None
    # A workbook is compressed. It is kinder to say now, and not after the editing, that it could never be saved.
    if len(msgspec.json.encode(draft.cards)) > JSON_BYTES:
        raise BadDeck([fault(0, "too_big", JSON_BYTES // MEGABYTE)])
    lang = lang or decks.guess_language(draft.cards)
    listed = _listed(decks.check_draft(draft, lang=lang))
    notes = _listed(draft.notes)
    about = (draft.rows, draft.sheets, draft.name, notes.faults, draft.source)
    return DeckDraft(listed.faults, listed.unlisted + notes.unlisted, lang, draft.cards, *about)


def faults_of(data: bytes) -> DeckFaults:
    body = parse(data, msgspec.json.Decoder(DeckCards))
    return _listed(decks.check_deck(tidied(body.cards), lang=known_language(body.lang)))


def contents_of(data: bytes, shape: type[C]) -> tuple[C, Contents]:
    """A request to save, and what it would store. Advice does not stop it."""
    body = parse(data, msgspec.json.Decoder(shape))
    name, lang, cards = tidy(body.name), known_language(body.lang), tidied(body.cards)
    if not name_key(name):
        raise Refusal("name_blank")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("name_too_long", f"The most is {MAX_NAME_LENGTH} characters.")
    faults = [found for row, card in enumerate(cards, 1) for found in card_faults(card, row)]
    if faults or not cards:
        raise BadDeck(faults or [fault(0, "no_cards")])
    return body, Contents(name, lang, msgspec.json.encode(Deck(cards)))


def tidied(cards: Sequence[Card]) -> tuple[Card, ...]:
    if len(cards) > decks.MAX_CARDS:
        raise BadDeck([fault(0, "too_many_cards", decks.MAX_CARDS)])
    return tuple(map(_tidied, cards))


def _tidied(card: Card) -> Card:
    """A blank clue above a written one stays, to be reported, because closing it up would renumber the others."""
    tidy_card = decks.tidy_card(card)
    return replace(tidy_card, clues=tuple(map(tidy, card.clues))) if first_gap(card.clues) else tidy_card


def _listed(faults: Sequence[Fault]) -> DeckFaults:
    kept = sorted(faults, key=lambda found: not found.blocking)[:LISTED_FAULTS]
    return DeckFaults(sorted(kept, key=lambda found: (found.sheet, found.row)), len(faults) - len(kept))

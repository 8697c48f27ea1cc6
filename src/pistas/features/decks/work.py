"""The slow work on a deck, which takes seconds at the limits, and the threads that keep it off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec
from aiohttp import web

from pistas import cards as decks
from pistas.cards import Card, Deck, DeckError, Fault
from pistas.cards.check import card_faults
from pistas.cards.fault import fault
from pistas.cards.limits import MEGABYTE
from pistas.cards.tidy import tidy
from pistas.features.decks.messages import DeckCards, DeckContents, DeckDraft, DeckFaults
from pistas.features.decks.queries import Contents
from pistas.refusal import Refusal
from pistas.table.names import name_key
from pistas.web.bodies import known_language, parse
from pistas.web.limits import Quota

T = TypeVar("T")
C = TypeVar("C", bound=DeckContents)

JSON_BYTES = 12 * MEGABYTE
"""More than a file may have: the cards of a full CSV file can come to over twice its size as JSON."""
LONGEST_NAME = 60
LISTED_FAULTS = 2000
THREADS = 2
REQUESTS = 48
REQUESTS_FROM_ONE_ADDRESS = 32


class DeckWorkers:
    """`queue` bounds the requests that hold a deck in memory, and the threads bound those that are being worked on."""

    def __init__(self, *, by_address: bool) -> None:
        self.queue = Quota("decks at once", REQUESTS, REQUESTS_FROM_ONE_ADDRESS if by_address else None)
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


def draft_of(data: bytes, filename: str, lang: str | None) -> DeckDraft:
    try:
        draft = decks.read_deck(data, filename)
    except DeckError as error:
        raise BadDeck([error.fault]) from None
    # A workbook is compressed. It is kinder to say now, and not after the editing, that it could never be saved.
    if len(msgspec.json.encode(draft.cards)) > JSON_BYTES:
        raise BadDeck([fault(0, "too_big", JSON_BYTES // MEGABYTE)])
    lang = lang or decks.guess_language(draft.cards)
    listed = _listed(decks.check_draft(draft, lang=lang))
    return DeckDraft(listed.faults, listed.unlisted, lang, draft.cards, draft.rows)


def faults_of(data: bytes) -> DeckFaults:
    body = parse(data, msgspec.json.Decoder(DeckCards))
    return _listed(decks.check_deck(_tidied(body.cards), lang=known_language(body.lang)))


def contents_of(data: bytes, shape: type[C]) -> tuple[C, Contents]:
    """A request to save, and what it would store. Advice does not stop it."""
    body = parse(data, msgspec.json.Decoder(shape))
    name, lang, cards = tidy(body.name), known_language(body.lang), _tidied(body.cards)
    if not name_key(name):
        raise Refusal("name_blank")
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", f"The most is {LONGEST_NAME} characters.")
    faults = [found for row, card in enumerate(cards, 1) for found in card_faults(card, row)]
    if faults or not cards:
        raise BadDeck(faults or [fault(0, "no_cards")])
    return body, Contents(name, lang, msgspec.json.encode(Deck(cards)))


def _tidied(cards: Sequence[Card]) -> tuple[Card, ...]:
    if len(cards) > decks.MAX_CARDS:
        raise BadDeck([fault(0, "too_many_cards", decks.MAX_CARDS)])
    return tuple(map(decks.tidy_card, cards))


def _listed(faults: Sequence[Fault]) -> DeckFaults:
    kept = sorted(faults, key=lambda found: not found.blocking)[:LISTED_FAULTS]
    return DeckFaults(sorted(kept, key=lambda found: found.row), len(faults) - len(kept))

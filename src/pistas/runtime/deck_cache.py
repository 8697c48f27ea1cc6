"""The decks and dictionaries that this node's tables play with, loaded when first needed."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary, WeakValueDictionary

from pistas.cards.card import Card, Deck
from pistas.cards.limits import MEGABYTE
from pistas.language import warm
from pistas.refusal import Refusal
from pistas.store import decks, tables
from pistas.store.database import Database
from pistas.table.builtin_decks import deck_ids, deck_to_deal
from pistas.table.dealer import Dealer

HELD_BYTES = 48 * MEGABYTE
"""Of saved decks, as they are stored. In memory they take up to six times as much."""
HELD_BYTES_WHEN_LARGE = 32 * MEGABYTE
"""Large decks leave the rest to ordinary ones."""
LARGE_BYTES = MEGABYTE // 4

Revision = Callable[[Card], Card | None]
"""Gives a built-in card as this server deals it, or None if it does not."""


class DeckCache:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._builtin: dict[str, Dealer] = {}
        self._revision: Revision = lambda card: card
        self._saved: WeakValueDictionary[tuple[str, int], Dealer] = WeakValueDictionary()
        self._sizes: WeakKeyDictionary[Dealer, int] = WeakKeyDictionary()
        self._loading = asyncio.Lock()
        self._judges: dict[str, asyncio.Future[None]] = {}

    def builtin(self, deck_id: str) -> Dealer:
        if deck_id not in self._builtin:
            self._builtin[deck_id] = Dealer(self._revised(deck_id), builtin=deck_id)
        return self._builtin[deck_id]

    def revise(self, revision: Revision) -> None:
        if revision != self._revision:
            self._revision = revision
            for deck_id, dealer in self._builtin.items():
                dealer.restock(self._revised(deck_id))

    async def find(self, deck_id: str, lang: str) -> Dealer | None:
        """One of the language's built-in decks, or the latest version of a saved one."""
        if deck_id in deck_ids(lang):
            return self.builtin(deck_id)
        version = await decks.version(self._db, deck_id)
        if version is None:
            return None
        return self._saved.get((deck_id, version)) or await self._load(deck_id, version)

    def judge(self, lang: str) -> asyncio.Future[None]:
        """Done once the language's dictionary is in memory. Asking starts the loading, off the event loop."""
        if lang not in self._judges:
            self._judges[lang] = asyncio.get_running_loop().run_in_executor(None, warm, lang)
        return self._judges[lang]

    async def _load(self, deck_id: str, version: int) -> Dealer | None:
        """One at a time, so that the bound holds. A deck is let go with the last table that holds it."""
        async with self._loading:
            if dealer := self._saved.get((deck_id, version)):
                return dealer
            size = await tables.deck_bytes(self._db, deck_id)
            if sum(self._sizes.values()) + size > (HELD_BYTES_WHEN_LARGE if size > LARGE_BYTES else HELD_BYTES):
                raise Refusal("server_full", "Too many decks are in play.", retry_after=60)
            if found := await decks.load(self._db, deck_id):
                name, deck = found
                dealer = self._saved[deck_id, version] = Dealer(deck, name, version=version)
                self._sizes[dealer] = size
            return dealer

    def _revised(self, deck_id: str) -> Deck:
        return Deck(tuple(filter(None, map(self._revision, deck_to_deal(deck_id).cards))))

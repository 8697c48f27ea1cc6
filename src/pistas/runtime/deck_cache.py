"""The decks and dictionaries that this node's tables play with, loaded when first needed."""

import asyncio
from weakref import WeakValueDictionary

from pistas.cards import builtin_deck
from pistas.language import warm
from pistas.store import decks
from pistas.store.database import Database
from pistas.table.dealer import Dealer


class DeckCache:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._builtin: dict[str, Dealer] = {}
        self._own: WeakValueDictionary[tuple[str, int], Dealer] = WeakValueDictionary()
        self._judges: dict[str, asyncio.Future[None]] = {}

    def builtin(self, lang: str) -> Dealer:
        if lang not in self._builtin:
            self._builtin[lang] = Dealer(builtin_deck(lang))
        return self._builtin[lang]

    async def own(self, deck_id: str) -> Dealer | None:
        """The latest version of a players' deck; None if there is no such deck."""
        version = await decks.version(self._db, deck_id)
        if version is None:
            return None
        dealer = self._own.get((deck_id, version))
        if dealer is None and (found := await decks.load(self._db, deck_id)):
            name, deck = found
            dealer = self._own[deck_id, version] = Dealer(deck, name)
        return dealer

    async def exists(self, deck_id: str) -> bool:
        return await decks.version(self._db, deck_id) is not None

    def judge(self, lang: str) -> asyncio.Future[None]:
        """Done once the language's dictionary is in memory. Asking starts the loading, off the event loop."""
        if lang not in self._judges:
            self._judges[lang] = asyncio.get_running_loop().run_in_executor(None, warm, lang)
        return self._judges[lang]

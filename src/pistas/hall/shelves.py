"""The decks and dictionaries that this node's tables play with, loaded when first needed."""

import asyncio
from weakref import WeakValueDictionary

from pistas.decks import builtin_deck
from pistas.language import warm
from pistas.store import decks
from pistas.store.database import Database
from pistas.table.shelf import Shelf


class Shelves:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._builtin: dict[str, Shelf] = {}
        self._own: WeakValueDictionary[tuple[str, int], Shelf] = WeakValueDictionary()
        self._judges: dict[str, asyncio.Future[None]] = {}

    def builtin(self, lang: str) -> Shelf:
        if lang not in self._builtin:
            self._builtin[lang] = Shelf(builtin_deck(lang))
        return self._builtin[lang]

    async def own(self, deck_id: str) -> Shelf | None:
        """The latest version of a players' deck; None if there is no such deck."""
        version = await decks.version(self._db, deck_id)
        if version is None:
            return None
        shelf = self._own.get((deck_id, version))
        if shelf is None and (found := await decks.load(self._db, deck_id)):
            name, deck = found
            shelf = self._own[deck_id, version] = Shelf(deck, name)
        return shelf

    def judge(self, lang: str) -> asyncio.Future[None]:
        """Done once the language's dictionary is in memory. Asking starts the loading, off the event loop."""
        if lang not in self._judges:
            self._judges[lang] = asyncio.get_running_loop().run_in_executor(None, warm, lang)
        return self._judges[lang]

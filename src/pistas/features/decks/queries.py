"""The rows of players' own decks."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from pistas.cards.card import Deck
from pistas.features.decks.messages import OwnDeck
from pistas.store import decks as stored
from pistas.store.database import Conflict, Database, sql
from pistas.store.personal import PersonalData, adopt_all, records

LISTED_DECKS = 1000
ROW_BYTES = 4096
"""Counted for each deck beside its cards, so that tiny decks are bounded in number too."""

_decoder = msgspec.json.Decoder(Deck)


class Contents(Struct, frozen=True):
    name: str
    lang: str
    cards: bytes
    """The JSON of a `Deck`. It may run to megabytes, so the caller chooses when to decode it."""

    def deck(self) -> Deck:
        return _decoder.decode(self.cards)


class Saved(Struct, frozen=True):
    contents: Contents
    version: int


class Lock(Struct, frozen=True):
    edit_key: str
    """A digest."""
    owner: str | None


async def lock_of(db: Database, deck_id: str) -> Lock | None:
    rows = await db.fetch("SELECT edit_key, owner FROM decks WHERE id = $1", deck_id) if deck_id.isprintable() else ()
    return Lock(*rows[0]) if rows else None


async def find(db: Database, deck_id: str) -> Saved | None:
    query = "SELECT name, lang, cards, version FROM decks WHERE id = $1"
    rows = await db.fetch(query, deck_id) if deck_id.isprintable() else ()
    return Saved(Contents(*rows[0][:3]), rows[0][3]) if rows else None


async def name_of(db: Database, deck_id: str) -> str:
    rows = await db.fetch("SELECT name FROM decks WHERE id = $1", deck_id) if deck_id.isprintable() else ()
    return rows[0][0] if rows else ""


async def owned(db: Database, owner: str) -> list[OwnDeck]:
    query = "SELECT id, name, lang, saved_at FROM decks WHERE owner = $1 ORDER BY saved_at DESC, id LIMIT $2"
    return [OwnDeck(*row) for row in await db.fetch(query, owner, LISTED_DECKS)]


async def has_room(db: Database, deck_id: str, contents: Contents, most_bytes: int) -> bool:
    """A deck that does not grow always has room. Neither database reads the cards to give their length."""
    [(count, total)] = await db.fetch("SELECT count(*), coalesce(sum(length(cards)), 0) FROM decks")
    before = await db.fetch("SELECT length(cards) FROM decks WHERE id = $1", deck_id)
    growth = len(contents.cards) - before[0][0] if before else len(contents.cards) + ROW_BYTES
    return bool(growth <= 0 or total + count * ROW_BYTES + growth <= most_bytes)


async def add(db: Database, deck_id: str, key_digest: str, owner: str | None, contents: Contents, now: int) -> None:
    """Saves version 1. A deck that has this id already is left as it is."""
    insert = (
        "INSERT INTO decks (id, edit_key, owner, name, lang, version, saved_at, cards) "
        "VALUES ($1, $2, $3, $4, $5, 1, $6, $7) ON CONFLICT (id) DO NOTHING"
    )
    await db.write(sql(insert, deck_id, key_digest, owner, contents.name, contents.lang, now, contents.cards))


async def replace(db: Database, deck_id: str, edited: int, contents: Contents, now: int) -> None:
    """Saves the version after `edited`; a `Conflict` if that is not the latest."""
    update = (
        "UPDATE decks SET name = $1, lang = $2, cards = $3, saved_at = $4, version = version + 1 "
        "WHERE id = $5 AND version = $6"
    )
    await db.write(sql(update, contents.name, contents.lang, contents.cards, now, deck_id, edited, must_change=True))


async def delete(db: Database, deck_id: str) -> None:
    with suppress(Conflict):
        await db.write(*stored.removal(deck_id))


async def _export(db: Database, owner: str) -> dict[str, Any]:
    async def one_by_one() -> AsyncIterator[dict[str, Any]]:
        for deck in await records(db, "id, name, lang, saved_at", "decks WHERE owner = $1 ORDER BY saved_at", owner):
            if saved := await find(db, deck["id"]):
                yield deck | msgspec.json.decode(saved.contents.cards, type=dict[str, msgspec.Raw])

    return {"decks": one_by_one()}


PERSONAL = PersonalData(
    _export,
    adopt=[adopt_all("decks")],
    erase=[
        "DELETE FROM wordings WHERE deck IN (SELECT id FROM decks WHERE owner = $1)",
        "DELETE FROM decks WHERE owner = $1",
    ],
)

"""What a table reads of a saved deck, and how one is removed."""

import msgspec

from pistas.cards.card import Deck
from pistas.store.database import Database, Statement, sql

_decoder = msgspec.json.Decoder(Deck)


async def version(db: Database, deck_id: str) -> int | None:
    rows = await db.fetch("SELECT version FROM decks WHERE id = $1", deck_id) if deck_id.isprintable() else ()
    return rows[0][0] if rows else None


async def load(db: Database, deck_id: str) -> tuple[str, Deck] | None:
    """A deck's name and cards."""
    rows = await db.fetch("SELECT name, cards FROM decks WHERE id = $1", deck_id)
    return (rows[0][0], _decoder.decode(rows[0][1])) if rows else None


def removal(deck_id: str) -> list[Statement]:
    """A `Conflict` if there is no such deck."""
    return [
        sql("DELETE FROM decks WHERE id = $1", deck_id, must_change=True),
        sql("DELETE FROM wordings WHERE deck = $1", deck_id),
    ]

"""Guesses that the judge refused and a table took on appeal. One counts from then on only if someone accepts it."""

from collections.abc import Iterator

from msgspec import Struct

from pistas.cards.limits import MAX_ANSWER_LENGTH
from pistas.language import fold
from pistas.runtime import Change
from pistas.store.database import Database, Statement, sql
from pistas.table.events import CardEnded

BUILTIN = ""
"""In place of a saved deck's id."""
MOST_FOR_A_CARD = 20


class Wording(Struct, frozen=True):
    card: str
    """A built-in card's id, or the answer of one in a saved deck."""
    text: str
    times: int


def note(change: Change, end: CardEnded) -> Iterator[Statement]:
    deck, card = (BUILTIN, end.card_id) if end.card_id else (change.step.table.deck, end.answer)
    # A deck that was deleted in mid-card must leave nothing behind.
    query = f"""INSERT INTO wordings SELECT $1, $2, $3, $4, 1, NULL
                WHERE ($1 = '' OR EXISTS (SELECT 1 FROM decks WHERE id = $1))
                AND (SELECT count(*) FROM wordings WHERE deck = $1 AND card = $2 AND key <> $3
                     AND accepted IS NULL) < {MOST_FOR_A_CARD}
                ON CONFLICT (deck, card, key) DO UPDATE SET times = wordings.times + 1"""
    for key, text in {_key(text): text for text in end.played.upheld}.items():
        if deck is not None and len(text) <= MAX_ANSWER_LENGTH:
            yield sql(query, deck, card, key, text)


async def waiting(db: Database, deck: str, most: int) -> list[Wording]:
    """Those that nobody has ruled on, the most often upheld first."""
    query = """SELECT card, text, times FROM wordings WHERE deck = $1 AND accepted IS NULL
               ORDER BY times DESC, card, key LIMIT $2"""
    return [Wording(*row) for row in await db.fetch(query, deck, most)]


async def accepted(db: Database) -> dict[str, tuple[str, ...]]:
    """For each built-in card that has any."""
    texts: dict[str, tuple[str, ...]] = {}
    for card, text in await db.fetch("SELECT card, text FROM wordings WHERE deck = '' AND accepted = 1 ORDER BY key"):
        texts[card] = (*texts.get(card, ()), text)
    return texts


def rule(deck: str, card: str, text: str, *, accept: bool) -> Statement:
    """It is not offered again. Conflicts if no table has upheld it."""
    query = "UPDATE wordings SET accepted = $4 WHERE deck = $1 AND card = $2 AND key = $3"
    return sql(query, deck, card, _key(text), int(accept), must_change=True)


def _key(text: str) -> str:
    return fold(text) or text

"""Which card each day has."""

import hmac
from collections.abc import Sequence

from pistas.cards.card import Card
from pistas.features.daily import queries, solo
from pistas.games.game import DealtCard
from pistas.runtime import Runtime


async def card_of(runtime: Runtime, lang: str, day: int) -> DealtCard:
    """The day's first request deals it. If two do at once, both read back the one that was saved."""
    while (card := await queries.card(runtime.db, lang, day)) is None:
        lap, dealt = await queries.latest_lap(runtime.db, lang)
        await queries.deal(runtime.db, lang, day, *draw(runtime.builtin_cards(lang), dealt, lap, runtime.secret))
    return card


def draw(cards: Sequence[Card], dealt: Sequence[str], lap: int, secret: bytes) -> tuple[int, DealtCard]:
    """The next card and its lap of the deck, given the answers `dealt` so far in `lap`, oldest first.

    Each card has its own place in the order, so adding or removing one does not move the others.
    """
    deck, spent = solo.for_everyone(cards), set(dealt)
    fresh = [card for card in deck if card.answer not in spent]
    if not fresh:
        lap += 1
        fresh = [card for card in deck if card.answer not in dealt[-1:]] or deck
    first = min(fresh, key=lambda card: hmac.digest(secret, f"daily {lap} {card.answer}".encode(), "sha256"))
    return lap, solo.dealt(first)

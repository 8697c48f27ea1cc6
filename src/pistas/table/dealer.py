"""A deck made ready for dealing."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from functools import lru_cache
from random import Random

from pistas.cards.card import Card, Deck
from pistas.games.game import Want

LUCKY_TRIES = 20


class Seen(Counter[str]):
    """How many times a table's players have been dealt each answer at other tables."""

    def __init__(self) -> None:
        super().__init__()
        self._owners: set[str] = set()

    def knows(self, owner: str) -> bool:
        return owner in self._owners

    def add(self, owner: str, answers: Iterable[str]) -> None:
        self._owners.add(owner)
        self.update(answers)


class Dealer:
    """Shared by every table that plays the deck. A built-in deck has no name."""

    def __init__(self, deck: Deck, name: str | None = None) -> None:
        self.name = name
        self._cards = deck.cards
        self.pool = lru_cache(maxsize=32)(self._pool)
        self.categories = lru_cache(maxsize=3)(self._categories)

    def card_for(self, answer: str) -> Card | None:
        return next((card for card in self._cards if card.answer == answer), None)

    def _pool(self, want: Want, categories: tuple[str, ...], share: tuple[int, int]) -> tuple[Card, ...]:
        clued = want == "clues" or (want == "either" and self.name is None)
        chosen = [card for card in self._cards if not categories or card.category in categories]
        part, parts = share
        # Shared out before `want` applies, so that a bot's card is never another table's. Too few cannot be shared.
        own = chosen[part::parts] or chosen
        return tuple(card for card in own if card.clues or not clued)

    def _categories(self, want: Want) -> dict[str, int]:
        return dict(Counter(card.category for card in self.pool(want, (), (0, 1)) if card.category))


def pick(pool: Sequence[Card], dealt: Set[str], seen: Mapping[str, int], random: Random) -> Card | None:
    """A card that the table has not had, from those that its players have seen least; None if it has had all."""
    for _ in range(LUCKY_TRIES if pool else 0):
        card = random.choice(pool)
        if card.answer not in dealt and card.answer not in seen:
            return card
    fresh = [card for card in pool if card.answer not in dealt]
    if not fresh:
        return None
    least = min(seen.get(card.answer, 0) for card in fresh)
    return random.choice([card for card in fresh if seen.get(card.answer, 0) == least])

"""A deck made ready for dealing."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from random import Random
from typing import NamedTuple

from pistas.cards.card import Card, Deck
from pistas.games.game import DealtCard, Level, Options, Want

LUCKY_TRIES = 20
POOLS_KEPT = 32

_LEVELS: dict[Level, tuple[str, ...]] = {
    "any": ("easy", "normal", "hard"),
    "easy": ("easy",),
    "normal": ("easy", "normal"),
    "hard": ("normal", "hard"),
}


class Choice(NamedTuple):
    """Which of a deck's cards a table is dealt."""

    want: Want
    categories: tuple[str, ...] = ()
    level: Level = "any"
    region: str = ""


class Pool(NamedTuple):
    cards: tuple[Card, ...]
    categories: dict[str, int]
    """How many of the cards each has."""


class Seen(Counter[str]):
    """How many times a table's players have been dealt each card at other tables, by its id or else its answer."""

    def __init__(self) -> None:
        super().__init__()
        self._owners: set[str] = set()

    def knows(self, owner: str) -> bool:
        return owner in self._owners

    def add(self, owner: str, cards: Iterable[str]) -> None:
        self._owners.add(owner)
        self.update(cards)

    def times(self, card: Card) -> int:
        return self[card.id] + self[card.answer]


class Dealer:
    """Shared by a deck's tables. A saved deck has a `name` and a `version`, and a built-in one a `builtin` id."""

    def __init__(self, deck: Deck, name: str | None = None, builtin: str | None = None, version: int = 0) -> None:
        self.name, self.builtin, self.version = name, builtin, version
        self.restock(deck)

    def restock(self, deck: Deck) -> None:
        self.cards = deck.cards
        self._categories = frozenset(card.category for card in deck.cards)
        self._pools: dict[Choice, Pool] = {}
        known = (country for card in deck.cards for country in (*card.regions, *dict(card.local_names)))
        self.regions = tuple(sorted(set(known))) if self.builtin else ()

    def card_for(self, answer: str) -> Card | None:
        return next((card for card in self.cards if card.answer == answer), None)

    def pool(self, choice: Choice) -> Pool:
        if choice not in self._pools:
            if len(self._pools) >= POOLS_KEPT:
                del self._pools[next(iter(self._pools))]
            cards = self._choose(choice)
            self._pools[choice] = Pool(cards, dict(Counter(card.category for card in cards if card.category)))
        return self._pools[choice]

    def _choose(self, choice: Choice) -> tuple[Card, ...]:
        """Categories that the deck no longer has are ignored, and people's own cards suit any level and region."""
        categories = self._categories.intersection(choice.categories)
        chosen = [card for card in self.cards if not categories or card.category in categories]
        if self.builtin:
            chosen = [card for card in chosen if _suits(card, choice)]
        needs_clues = choice.want == "clues" or (choice.want == "either" and self.name is None)
        return tuple(card for card in chosen if card.clues or not needs_clues)


def choice_of(options: Options, want: Want) -> Choice:
    return Choice(want, options.categories, options.level, options.region)


def pick(
    pool: Sequence[Card], dealt: Set[str], seen: Seen, random: Random, share: tuple[int, int] = (0, 1)
) -> Card | None:
    """A card that the table has not had, from those that its players have seen least; None if it has had all.

    One of several tables begins with its own `share` of the deck, so that it overhears no secret of its neighbours.
    """
    part, parts = share
    if parts > 1 and (own := [card for card in pool[part::parts] if card.answer not in dealt and not seen.times(card)]):
        return random.choice(own)
    for _ in range(LUCKY_TRIES if pool else 0):
        card = random.choice(pool)
        if card.answer not in dealt and not seen.times(card):
            return card
    fresh = [(seen.times(card), card) for card in pool if card.answer not in dealt]
    if not fresh:
        return None
    least = min(times for times, _ in fresh)
    return random.choice([card for times, card in fresh if times == least])


def as_dealt(card: Card, region: str) -> DealtCard:
    """Its answer is the word that the table's country uses."""
    answer = dict(card.local_names).get(region, card.answer)
    accept = tuple(name for name in (card.answer, *card.accept) if name != answer)
    return DealtCard(answer, accept, card.category, card.clues, card.reject)


def _suits(card: Card, choice: Choice) -> bool:
    return (card.level or "normal") in _LEVELS[choice.level] and (not card.regions or choice.region in card.regions)

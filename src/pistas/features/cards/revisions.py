"""The built-in cards as this server deals them: less the retired, with the wordings and levels that it has learnt."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from pistas.cards.card import Card, Level
from pistas.features.cards import totals, wordings
from pistas.language import fold
from pistas.store.database import Database, Statement, sql


class Revisions(Struct, frozen=True):
    retired: frozenset[str] = frozenset()
    levels: Mapping[str, Level] = {}
    accepted: Mapping[str, tuple[str, ...]] = {}

    @classmethod
    async def read(cls, db: Database) -> Self:
        retired = frozenset(card for (card,) in await db.fetch("SELECT card FROM retired_cards"))
        levels = {card: sums.level for card, sums in (await totals.read(db)).items() if sums.level}
        return cls(retired, levels, await wordings.accepted(db))

    def __call__(self, card: Card) -> Card | None:
        if card.id in self.retired:
            return None
        if more := self.accepted.get(card.id):
            reject = tuple(name for name in card.reject if fold(name) not in map(fold, more))
            card = replace(card, accept=(*card.accept, *more), reject=reject)
        return replace(card, level=self.levels[card.id]) if card.id in self.levels else card


def retire(card: str) -> Statement:
    return sql("INSERT INTO retired_cards VALUES ($1) ON CONFLICT DO NOTHING", card)


def bring_back(card: str) -> Statement:
    return sql("DELETE FROM retired_cards WHERE card = $1", card, must_change=True)

"""What a lobby shows of the game to come."""

from collections.abc import Mapping

from msgspec import Struct

from pistas.table.context import TableContext
from pistas.table.dealer import choice_of
from pistas.table.rules.lobby import obstacle
from pistas.table.state import Table

LISTED_CATEGORY_BYTES = 4000


class DeckView(Struct):
    name: str | None
    """Null for a built-in deck."""
    cards: int
    """How many can serve this game, in the chosen categories."""
    clued: int
    """How many of those have clues. A bot Cluegiver needs them, and otherwise draws from the built-in deck."""
    categories: Mapping[str, int]
    unlisted: int
    """How many more categories it has than an update can hold."""
    builtin: str | None
    """Its id, if it is a built-in one."""
    builtins: tuple[str, ...]
    """The ids of the language's built-in decks."""
    regions: tuple[str, ...]
    """The countries for which it has cards or words of their own."""
    deleted: bool
    """The chosen deck is gone, and this one stands in."""


class LobbyView(Struct):
    minutes: int
    cards: int
    """How many a game will use. A deck with fewer is reshuffled."""
    deck: DeckView
    obstacle: str | None
    """Why the game cannot start, as a refusal code."""


def lobby_view(table: Table, context: TableContext) -> LobbyView:
    dealer, choice = context.dealer, choice_of(table.options, table.game.wants(table.play))
    categories = dealer.pool(choice._replace(categories=())).categories
    listed = _as_many_as_fit(categories)
    deck = DeckView(
        name=dealer.name,
        cards=len(dealer.pool(choice).cards),
        clued=len(dealer.pool(choice._replace(want="clues")).cards),
        categories=listed,
        unlisted=len(categories) - len(listed),
        builtin=dealer.builtin,
        builtins=context.builtins,
        regions=dealer.regions,
        deleted=bool(dealer.builtin) and table.deck not in (None, dealer.builtin),
    )
    plan = table.game.plan(table.play, table.seats)
    return LobbyView(plan.minutes, plan.cards, deck, obstacle(table, context))


def _as_many_as_fit(categories: Mapping[str, int]) -> dict[str, int]:
    listed, room = {}, LISTED_CATEGORY_BYTES
    for name, cards in categories.items():
        if (room := room - len(f'"{name}":{cards},'.encode())) < 0:
            break
        listed[name] = cards
    return listed

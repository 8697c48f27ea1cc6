"""Keeps one browser, or one address, from filling the public list.

A listed table is held by its longest-seated person while it is in the lobby, and also in play if all its people are at
one address, since starting a game against bots costs nothing.
"""

from pistas.features.matchmaking import queries
from pistas.refusal import Refusal
from pistas.runtime import Change
from pistas.runtime.keys import Visitor
from pistas.store.database import Statement
from pistas.table.events import TimersSet
from pistas.table.timers import EXPIRY
from pistas.web.site import Site

MOST_PER_KEY = 5
MOST_PER_ADDRESS = 40
"""Enough for each of a class of thirty to open one."""
_ANY_NUMBER = 1 << 30


def bounds(site: Site) -> queries.Bounds:
    return queries.Bounds(MOST_PER_KEY, MOST_PER_ADDRESS if site.limits.enabled else _ANY_NUMBER)


async def refuse_too_many(site: Site, visitor: Visitor) -> None:
    """Tables come to be held in other ways than by opening them, so the list applies the same bounds by itself."""
    most = bounds(site)
    by_key, by_address = await queries.held(site.db, visitor.owner, visitor.network)
    if by_key >= most.per_key:
        raise Refusal("too_many_tables", f"The most is {most.per_key} public tables for one browser or profile.")
    if by_address >= most.per_address:
        raise Refusal("too_many_tables", f"The most is {most.per_address} public tables for one address.")


def note_desertion(change: Change, event: TimersSet) -> list[Statement]:
    """A lobby's expiry runs just while nobody is there."""
    table = change.step.table
    if EXPIRY.kind in event.timers and table.options.public:
        return [queries.set_deserted(change.table_id, deserted=EXPIRY in table.timers)]
    return []

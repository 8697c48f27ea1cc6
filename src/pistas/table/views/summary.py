"""What lists need to know of a table, which is stored beside its log so that they need not read it."""

from msgspec import Struct

from pistas.table.context import Roster
from pistas.table.rules.seating import has_room
from pistas.table.rules.waits import yet_to_see_the_end
from pistas.table.state import Table
from pistas.table.timers import CLOCK, EXPIRY
from pistas.table.views.public import awaited

WAITING = 100
"""Quick play prefers any waiting table to one in play."""


class Summary(Struct, frozen=True):
    game: str = ""
    lang: str = ""
    stage: str = ""
    pace: int = 0
    listed: bool = False
    welcome: int = 0
    """Quick play tries the highest first, and never 0."""
    awaited: str = ""
    """In play by turns, seat ids between spaces: whose turn it is, or who has yet to see the end."""
    deadline: int | None = None


def summary(table: Table) -> Summary:
    options = table.options
    listed = options.public and table.stage in ("lobby", "playing") and bool(table.host)
    listed = listed and bool(options.pace or EXPIRY not in table.timers)
    welcome = 0
    if listed and table.quick and has_room(table):
        # A game among people is rated, so quick play adds nobody to it.
        welcome = WAITING + len(table.people) if table.stage == "lobby" else len(table.people) * bool(table.bots)
    by_turns = options.pace and table.stage == "playing"
    waited_for = awaited(table, Roster(table.players, {}, frozenset(table.people)).devices) if by_turns else ()
    waited_for = waited_for or yet_to_see_the_end(table)
    deadline = table.timers.get(CLOCK) if by_turns else None
    return Summary(table.kind, table.lang, table.stage, options.pace, listed, welcome, " ".join(waited_for), deadline)

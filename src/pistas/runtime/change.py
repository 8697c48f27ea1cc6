"""A step on its way to the log, as those who write rows beside it see it."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import takewhile
from typing import Any

from msgspec import Struct

from pistas.games.events import Event
from pistas.store.database import Statement
from pistas.table.evolve import evolve
from pistas.table.state import Table
from pistas.table.step import Step


class Change(Struct, frozen=True):
    """A step that is about to be committed, as row `seq` of a table's log."""

    table_id: int
    code: str
    seq: int
    before: Table
    step: Step
    wall: int
    """The date and time, for a record that people will read."""

    def table_before(self, event: Event) -> Table:
        """As it stood just before one of the step's events."""
        return reduce(evolve, takewhile(lambda earlier: earlier is not event, self.step.events), self.before)

    def table_after(self, event: Event) -> Table:
        return evolve(self.table_before(event), event)


RowWriter = Callable[[Change, Any], Iterable[Statement]]
"""Takes the change, and its event of the kind that was asked for."""

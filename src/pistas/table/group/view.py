"""What a table's view says of its group."""

from msgspec import Struct

from pistas.table.group.state import Kind
from pistas.table.state import Table


class GroupView(Struct, omit_defaults=True):
    kind: Kind
    round: int
    """At the room, how many times it has been split. At a table, its round, or 0 for one that a member opened."""
    season: int = 1
    final: bool = False
    held: bool = False
    """The group's host has paused every table."""
    recalled: bool = False
    """This table is done, and its players are wanted at the room."""


def group_view(table: Table) -> GroupView | None:
    if group := table.group:
        return GroupView(group.kind, group.round, group.season, group.final, group.held)
    if tie := table.tie:
        return GroupView(tie.origin.kind, tie.origin.round, tie.origin.season, tie.origin.final, tie.held, tie.recalled)
    return None

"""Adds a group's event to a table."""

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.table.group import events as g
from pistas.table.group.state import Group, Tie
from pistas.table.state import Table


def evolve_group(table: Table, event: Event) -> Table | None:
    if type(event) not in g.EVENTS:
        return None
    if table.tie:
        return _at_a_table(table, table.tie, event)
    if type(event) is g.Split and not event.round:
        return replace(table, groups=event.groups)
    return _at_the_room(table, table.group or Group(kind="room"), event)


def _at_the_room(table: Table, group: Group, event: Event) -> Table:
    tables = table.groups
    match event:
        case g.GroupKept():
            group = replace(group, kind=event.kind, planned=event.planned)
        case g.Split():
            tables = event.groups
            group = replace(
                group, round=event.round, game=table.kind, final=event.final, opened=group.opened + len(tables)
            )
        case g.TableAdded():
            tables = tables if event.host else (*tables, event.table)
            group = replace(group, opened=group.opened + 1)
        case g.Reseated():
            tables = event.groups
        case g.Directed(action="pause" | "resume" | "end"):
            group = replace(group, held=event.action == "pause")
        case g.Regrouped():
            tables, group = (), replace(group, held=False, final=False)
        case g.RollTaken():
            group = replace(group, absent=frozenset(event.absent))
        case g.SeasonBegan():
            group = replace(group, season=event.season)
        case g.DecksShared():
            group = replace(group, decks=event.decks)
    return replace(table, groups=tables, group=group)


def _at_a_table(table: Table, tie: Tie, event: Event) -> Table:
    match event:
        case g.Followed():
            return replace(table, tie=replace(tie, followed=event.seq))
        case g.PassShared():
            return replace(table, parent_pass=event.screen_pass, unlocks=0)
        case g.Adjusted():
            options = replace(table.options, clock=event.clock, strict_spelling=event.strict_spelling)
            return replace(table, play=replace(table.play, options=options))
        case g.Held():
            return replace(table, tie=replace(tie, held=event.held))
        case g.Recalled():
            return replace(table, tie=replace(tie, recalled=True))
    return table

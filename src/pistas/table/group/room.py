"""What the host and the members of a group may do at its room."""

from msgspec.structs import replace

from pistas.games.game import Seat
from pistas.games.moves import Move
from pistas.games.text import tidy
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table import moves as m
from pistas.table.group import events as g
from pistas.table.group import members, split
from pistas.table.group import moves as gm
from pistas.table.group.state import Group, GroupTable
from pistas.table.rules import lobby, votes
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import RECESS

MOST_DECKS = 30

_TO_ALL: dict[type[Move], g.Action] = {m.Pause: "pause", m.Resume: "resume", m.AddTime: "add_time", m.End: "end"}


def host_moves(table: Table, own: tuple[str, ...]) -> tuple[str, ...]:
    """`own` are those that the host of any table would have."""
    group = table.group
    if table.parent:
        return tuple(move for move in own if move != "resume" or not (table.tie and table.tie.held))
    if table.groups:
        own = (*(move for move in own if move not in ("start", "add_bot", "set_playing", "shuffle_teams")), "regroup")
        if group:
            own += ("place", "skip_at", "add_time", "end", "resume" if group.held else "pause")
    elif table.stage != "playing" and (group or (table.stage == "lobby" and len(table.seats) > table.game.table_size)):
        own += ("split",)
    if table.stage != "playing" and not group:
        own += ("keep_group",)
    if group:
        own += ("keep_group", "disband", *(() if table.groups or table.stage == "playing" else ("new_season",)))
        # Nobody is the judge of their own game.
        if (table.groups or table.vote) and table.host and not table.players[table.host].playing:
            own += ("rule",)
    return own


def member_moves(table: Table, player: str, own: tuple[str, ...]) -> tuple[str, ...]:
    """`own` are those that this person would have at any table."""
    kind = table.group.kind if table.group else table.tie.origin.kind if table.tie else None
    if table.tie and table.tie.recalled:
        return ()
    if player != table.host and (kind == "class" or (table.tie and table.tie.is_supervised)):
        return tuple(move for move in own if move not in ("rename", "set_playing", "resume"))
    if kind == "class" and table.group:
        return tuple(move for move in own if move != "leave")
    return (*own, "open_table", "share_deck") if kind == "club" and table.group else own


def decide(step: Step, seat: Seat, move: Move) -> bool:
    """Tells whether the move was the group's."""
    table = step.table
    group = table.group or Group(kind="room")
    match move:
        case gm.KeepGroup():
            _keep(step, seat, move)
        case gm.SplitRoom():
            step.clear_timers(RECESS)
            split.split(step, move)
        case gm.Regroup():
            step.emit(g.Regrouped())
        case gm.Place():
            _place(step, move)
        case gm.SkipAt():
            step.emit(g.Directed("skip", _table(table, move.table).code, move.at))
        case gm.Rule(table=str(code)) if code != step.context.code:
            step.emit(g.Directed(move.verdict, _table(table, code).code, str(move.number)))
        case gm.Rule():
            if not table.vote or table.vote.number != move.number:
                raise Refusal("too_late")
            votes.rule(step, carried=move.verdict == "uphold")
        case gm.OpenTable():
            step.emit(g.TableAdded(split.new_table(step, [seat.id]), host=seat.id))
        case gm.ShareDeck():
            _share(step, seat, group, move)
        case gm.NewSeason():
            step.emit(g.SeasonBegan(group.season + 1))
        case gm.Disband():
            members.disband(step)
        case _ if table.groups and type(move) in _TO_ALL:
            step.emit(g.Directed(_TO_ALL[type(move)]))
        case _:
            return False
    return True


def _keep(step: Step, host: Seat, move: gm.KeepGroup) -> None:
    table = step.table
    was = table.group.kind if table.group else "room"
    if was != move.kind and (was != "room" or table.groups or table.stage == "playing"):
        raise Refusal("not_now", "A group keeps its kind, and takes one only between rounds.")
    step.text = tidy(move.name)
    step.emit(g.GroupKept(move.kind, move.rounds if move.kind == "tournament" else 0))
    if move.kind == "class" and was != "class":
        if table.stage == "over":
            lobby.rematch(step)
        step.emit(e.ChatAllowed(allowed=False), e.SeatChanged(replace(host, playing=False, team=None)))


def _place(step: Step, move: gm.Place) -> None:
    room, target = step.table, _table(step.table, move.table)
    if not step.player(move.player).playing:
        raise Refusal("not_now", "That member is not playing today.")
    if not members.has_room_for(room, target, move.player):
        raise Refusal("table_full")
    members.place(step, move.player, target.code)


def _share(step: Step, seat: Seat, group: Group, move: gm.ShareDeck) -> None:
    if not move.shared and seat.id != step.table.host:
        raise Refusal("host_only")
    others = tuple(deck for deck in group.decks if deck != move.deck)
    if move.shared and len(others) >= MOST_DECKS:
        raise Refusal("decks_full", f"A club has at most {MOST_DECKS}.")
    step.emit(g.DecksShared((*others, move.deck) if move.shared else others))


def _table(room: Table, code: str) -> GroupTable:
    table = next((table for table in room.groups if table.code == code.upper()), None)
    if table is None:
        raise Refusal("too_late", "That table is not one of this round's.")
    return table

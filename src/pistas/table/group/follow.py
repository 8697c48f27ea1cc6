"""How one of a group's tables follows what has happened at its room."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from pistas.games.events import Event
from pistas.games.game import Seat
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.group import events as g
from pistas.table.group.state import Tie
from pistas.table.rules import attendance, lobby, seating, votes, waits
from pistas.table.step import Step
from pistas.table.timers import CLOCK, EXPIRY, HOST_PAUSE, START, by_name

FOLLOWED = (
    *(e.Locked, e.ChatAllowed, e.Configured, e.Renamed, e.Left, e.Unbanned, e.ClaimEnded),
    *(g.Placed, g.Directed, g.Regrouped, g.Disbanded),
)
"""The events of a room that its tables are told of."""


def follow(step: Step, seq: int, events: Sequence[Event]) -> None:
    """Takes in row `seq` of the room's log, once."""
    if step.table.tie and seq > step.table.tie.followed:
        step.emit(g.Followed(seq))
        for event in events:
            if (tie := step.table.tie) and not tie.recalled:
                _follow_seats(step, tie, event)
                _follow_host(step, tie, event)


def mind_table(step: Step, tie: Tie) -> None:
    """The room's pause lapses like any host's, unless the table is watched over."""
    table = step.table
    if table.stage != "playing":
        return
    if tie.held and table.pause != "host":
        attendance.pause_by_host(step)
    elif tie.held and HOST_PAUSE not in table.timers and not tie.is_supervised:
        step.emit(g.Held(held=False))
    elif tie.is_supervised and table.people and attendance.lacking(step):
        # No bot can join spoken play, which then waits for the host to send someone.
        with suppress(Refusal):
            seating.seat_bot(step)


def _follow_seats(step: Step, tie: Tie, event: Event) -> None:
    table = step.table
    match event:
        case e.Renamed(player=player) | e.ClaimEnded(player=str(player)) if player in table.players:
            step.emit(g.SeatCopied(player))
        case e.Left(how="removed" | "banned") if event.player in table.players:
            seating.remove(step, event.player, event.how)
        case e.Left() if event.player in table.players:
            seating.unseat(step, event.player, event.how)
        case e.Unbanned() if event.player in seating.banned(table):
            seating.unban(step, event.player)
        case g.Placed() if event.code == step.context.code:
            for seat in event.seats:
                _seat(step, seat)
            if table.stage == "lobby" and tie.origin.round and START not in table.timers and not table.games:
                attendance.start_by_itself(step)
        case g.Placed(alone=True) if tie.origin.round:
            for seat in event.seats:
                if seat.id in step.table.players:
                    seating.unseat(step, seat.id, "moved")


def _follow_host(step: Step, tie: Tie, event: Event) -> None:
    table = step.table
    match event:
        case e.Locked() | e.ChatAllowed() | g.PassShared():
            step.emit(event)
        case e.Configured() if tie.origin.round:
            clock = event.options["clock"] if event.game == table.kind else table.options.clock
            step.emit(g.Adjusted(clock, event.options["strict_spelling"]), e.ChatAllowed(event.options["chat"]))
        case g.Directed() if tie.origin.round and event.code in ("", step.context.code):
            _do_as_told(step, event)
        case g.Regrouped() if tie.origin.round:
            _recall(step)
        case g.Disbanded():
            _recall(step)


def _do_as_told(step: Step, told: g.Directed) -> None:
    table = step.table
    running = table.stage == "playing" and not table.pause
    match told.action:
        case "pause" | "resume":
            step.emit(g.Held(told.action == "pause"))
            if told.action == "resume" and table.pause == "host":
                attendance.resume(step)
        case "add_time" if CLOCK in table.timers:
            step.put_off([CLOCK], waits.ADDED_MS)
        case "add_time" if table.pause and CLOCK in table.frozen:
            step.emit(e.Paused(table.pause, by_name({CLOCK: table.frozen[CLOCK] + waits.ADDED_MS})))
        case "end":
            step.emit(g.Held(held=False))
            _end(step)
        case "skip" if running and not table.vote and told.at == table.prompt:
            waits.skip(step)
        case "uphold" | "reject" if table.vote and told.at == str(table.vote.number):
            votes.rule(step, carried=told.action == "uphold")


def _seat(step: Step, seat: Seat) -> None:
    table = step.table
    if seat.id not in table.players or seat.id in table.former:
        if seat.id not in table.players and len(table.seats) >= table.game.most_seats and table.bots:
            seating.unseat(step, table.bots[-1].id, "removed")
        left = table.former.get(seat.id)
        team = left.seat.team if left and left.seat and table.stage == "playing" else None
        seat = replace(seat, team=team or seating.smaller_team(step.table) if seat.playing else None)
        step.clear_timers(*(timer for timer in step.table.timers if timer.subject == seat.id))
        step.emit(e.Returned(seat) if left else e.Joined(seat))
    step.emit(g.SeatCopied(seat.id))


def _end(step: Step) -> None:
    step.clear_timers(START, HOST_PAUSE)
    table = step.table
    if table.stage == "playing":
        played_out = table.play.phase == "reveal" and table.game.finished(table.play, table.seats)
        lobby.end(step, "finished" if played_out else "ended")


def _recall(step: Step) -> None:
    _end(step)
    step.clear_timers(EXPIRY)
    step.emit(g.Recalled())

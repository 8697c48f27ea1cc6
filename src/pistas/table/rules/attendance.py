"""What a table does about who is here: its host, its pauses, its empty seats and its end."""

from contextlib import suppress

from pistas.games.game import DAY_MS, ids
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.rules import lobby
from pistas.table.rules.claims import is_wanted
from pistas.table.rules.seating import fill_with_bots, public_seats, seat_bot, unseat
from pistas.table.rules.waits import bots_give_way
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import EXPIRY, HOST_PAUSE, START, Timer, by_name

MINUTE_MS = 60_000
AWAY_MS = MINUTE_MS
"""Long enough to send the link to a friend from another app."""
HOST_PAUSE_MS = 10 * MINUTE_MS
QUICK_START_MS = 10_000
MONTH_MS = 30 * DAY_MS
GROUP_KEPT_MS = 14 * MONTH_MS
"""A class outlasts the summer, and a club a year off."""


def mind_host(step: Step) -> None:
    """There is always exactly one host, while there is a person, but at a table that a group's host watches over."""
    table = step.table
    if table.host is not None and table.host not in table.former:
        return
    people = table.people
    heir = next((person for person in people if person in step.present), next(iter(people), None))
    if heir != table.host and not (table.tie and table.tie.is_supervised):
        step.emit(e.HostChanged(heir))
    if heir is None and table.stage == "playing":
        lobby.end(step, "abandoned")


def mind_absentees(step: Step) -> None:
    """An absent host is timed, and so is anyone who keeps a seat from strangers."""
    table = step.table
    for timer in table.timers:
        if timer.kind == "away" and timer.subject in step.present:
            step.clear_timers(timer)
    host = [table.host] if step.present and table.host and not _keeps_its_host(table) else []
    for person in table.people if _lets_seats_lapse(step) else host:
        if person not in step.present and Timer("away", person) not in table.timers:
            step.set_timer(Timer("away", person), table.options.pace * 1000 or AWAY_MS)


def stayed_away(step: Step, person: str) -> None:
    table = step.table
    if person in step.present or person in table.former:
        return
    if _lets_seats_lapse(step):
        unseat(step, person, "absent")
    elif person == table.host and not _keeps_its_host(table):
        heirs = [other for other in table.people if other != person and (other in step.present or table.options.pace)]
        if heirs:
            step.emit(e.HostChanged(max(heirs, key=step.present.__contains__)))


def mind_public_seats(step: Step) -> None:
    table = step.table
    if table.stage == "playing":
        if lacking(step):
            seat_bot(step)
    elif len(table.seats) > public_seats(table.game) and table.bots:
        unseat(step, table.bots[-1].id, "removed")
    elif table.stage == "lobby" and table.quick and step.present:
        if len(table.people) == public_seats(table.game):
            start_by_itself(step)
        elif START not in table.timers:
            step.set_timer(START, QUICK_START_MS)


def start_by_itself(step: Step) -> None:
    table = step.table
    if table.stage != "lobby" or (table.quick and not step.present):
        return
    drop_absentees(step)
    if table.quick:
        bots_give_way(step)
        if table.game.lacks(table.play, step.seats):
            fill_with_bots(step)
    elif table.tie and table.people and table.game.lacks(table.play, step.seats):
        with suppress(Refusal):
            fill_with_bots(step)
    if lobby.obstacle(step.table, step.context) is None:
        lobby.start(step)


def drop_absentees(step: Step) -> None:
    """Among strangers, a game does not start with someone who has gone."""
    if _lets_seats_lapse(step):
        for person in step.table.people:
            if person not in step.present:
                unseat(step, person, "absent")


def mind_pause(step: Step) -> None:
    table = step.table
    if table.pause == "host":
        return
    reason = lacking(step) or (None if table.options.pace else _missing(step))
    if reason and reason != table.pause:
        pause(step, reason)
    elif table.pause and not reason:
        resume(step)


def pause(step: Step, reason: str) -> None:
    """When everyone has dropped, the clocks stop as of when they were last heard."""
    table = step.table
    since = step.heard if reason == "nobody" else step.now
    left = {timer: max(due - since, 0) for timer, due in table.timers.items() if timer.stops_with_the_game}
    step.emit(e.Paused(reason, by_name(left)))


def pause_by_host(step: Step) -> None:
    """Once the timer has run out, anyone may resume."""
    pause(step, "host")
    step.set_timer(HOST_PAUSE, HOST_PAUSE_MS)


def resume(step: Step) -> None:
    """A bot that has lost its seat meanwhile has nothing more to think about."""
    table = step.table
    kept = [timer for timer in table.frozen if timer.kind != "bot" or timer.subject in ids(table.bots)]
    step.clear_timers(HOST_PAUSE)
    step.emit(e.Resumed(by_name({timer: step.now + table.frozen[timer] for timer in kept})))


def mind_expiry(step: Step) -> None:
    table = step.table
    if table.group and table.group.is_kept and table.host:
        # Put off now and then, where stopping and starting it would cost two rows for each visit.
        if (step.present or step.events) and table.timers.get(EXPIRY, 0) < step.now + GROUP_KEPT_MS - MONTH_MS:
            step.set_timer(EXPIRY, GROUP_KEPT_MS)
    elif step.present or (table.options.pace and table.stage == "playing" and not table.pause):
        if EXPIRY in table.timers:
            step.clear_timers(EXPIRY)
    elif EXPIRY not in table.timers:
        step.set_timer(EXPIRY, _keep_for(step))


def close(step: Step) -> None:
    if step.table.stage == "playing":
        lobby.end(step, "abandoned")
    step.emit(e.Closed())


def close_if_left_at(step: Step, game_id: str) -> None:
    """Closes a table that has done nothing since that game, unless it is a group's room."""
    table = step.table
    if table.stage == "over" and table.game_id == game_id and not (step.present or table.group):
        close(step)


def _keep_for(step: Step) -> int:
    table, options = step.table, step.table.options
    if (options.public and not options.pace) or (table.tie and table.tie.recalled):
        return 10 * MINUTE_MS
    return MONTH_MS if table.stage == "playing" or options.pace or (table.group and table.host) else DAY_MS


def _keeps_its_host(table: Table) -> bool:
    """A group's host is not absent for being at one of its tables, or for standing back to watch."""
    host = table.players.get(table.host or "")
    return bool(table.group and host and (table.groups or table.group.is_kept or not host.playing))


def _missing(step: Step) -> str | None:
    if not _anyone_playing(step):
        return "nobody"
    return "claim" if any(is_wanted(step, claim.player) for claim in step.table.claims) else None


def _anyone_playing(step: Step) -> bool:
    """A host who only hosts keeps a game going if its players are all bots."""
    table = step.table
    if len(table.seats) in (len(table.players), len(table.bots)):
        return bool(step.present)
    return any(seat.id in step.present for seat in table.seats)


def lacking(step: Step) -> str | None:
    """Nothing is lacking at the last reveal: the game has only to end."""
    game, play = step.table.game, step.table.play
    lack = game.lacks(play, step.seats)
    return None if lack and play.phase == "reveal" and game.finished(play, step.seats) else lack


def _lets_seats_lapse(step: Step) -> bool:
    table = step.table
    return table.options.public and not table.options.pace and table.stage != "playing"

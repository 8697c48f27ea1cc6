"""What happens by itself: the consequences of each change, and the timers.

Each rule looks at the table as it stands, not at what has just happened. So however a table came to be stuck, by a
leaver, a vote or a crash, the same rule moves it on.
"""

from pistas.table import events as e
from pistas.table.group import follow, members
from pistas.table.rules import attendance, bots, claims, votes, waits
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import Timer


def settle(step: Step) -> None:
    while step.table.stage != "closed":
        before = len(step.events)
        _mind_people(step)
        if len(step.events) == before:
            _mind_game(step)
        if len(step.events) == before:
            return


def settle_play(step: Step, before: Table) -> None:
    """After a move within a round, which changes nothing about who is here unless it ends a phase."""
    decided = len(step.events)
    if step.table.play.phase == before.play.phase:
        _mind_game(step)
        if len(step.events) == decided:
            return
    settle(step)


def tick(step: Step) -> None:
    """Catches up with who is here, then rings every timer that is due, but for the bots', which need a brain."""
    settle(step)
    while due := [timer for timer in step.table.timers if _is_due(step, timer) and timer.kind != "bot"]:
        timer = min(due, key=step.table.rings_at)
        step.clear_timers(timer)
        _ring(step, timer)
        settle(step)


def _mind_people(step: Step) -> None:
    if step.table.group:
        members.mind_members(step, step.table.group)
        if step.table.stage == "closed":
            return
    attendance.mind_host(step)
    if step.table.tie:
        follow.mind_table(step, step.table.tie)
    attendance.mind_absentees(step)
    if step.table.options.public:
        attendance.mind_public_seats(step)
    if step.table.stage == "playing":
        attendance.mind_pause(step)
    if step.table.claims:
        claims.mind_claims(step)
    attendance.mind_expiry(step)


def _mind_game(step: Step) -> None:
    table = step.table
    if table.pause:
        return
    if table.vote:
        votes.mind_vote(step)
    if table.stage != "playing" or step.table is not table:
        return
    if table.play.phase == "reveal":
        votes.call_those_due(step)
        bots.cue_a_reaction(step)
        waits.mind_reveal(step)
    elif events := table.game.follow(table.play, step):
        step.emit(*events)
    elif table.bots:
        bots.cue_bots(step)


def _is_due(step: Step, timer: Timer) -> bool:
    return step.table.rings_at(timer) <= step.now


def _ring(step: Step, timer: Timer) -> None:
    """A vote needs no word here: once its timer is gone, the vote closes."""
    match timer:
        case Timer("clock"):
            waits.time_out(step)
        case Timer("patience"):
            step.emit(e.PatienceRanOut())
        case Timer("reveal") if not step.table.vote:
            waits.leave_reveal(step)
        case Timer("start"):
            attendance.start_by_itself(step)
        case Timer("away", person):
            attendance.stayed_away(step, person)
        case Timer("claim", claim):
            step.emit(e.ClaimEnded(claim))
        case Timer("recess"):
            members.recess(step)
        case Timer("expiry"):
            attendance.close(step)

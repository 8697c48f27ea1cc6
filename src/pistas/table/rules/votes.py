"""Votes. Most of each jury must agree; a tie or silence changes nothing."""

from pistas.games.events import VoteCalled
from pistas.games.game import jury
from pistas.refusal import Refusal
from pistas.table import events as e
from pistas.table.rules import waits
from pistas.table.rules.seating import unseat
from pistas.table.state import Table, Vote
from pistas.table.step import Step
from pistas.table.timers import REVEAL, VOTE

VOTE_MS = 30_000


def call(step: Step, motion: VoteCalled) -> None:
    if motion.once in step.table.moved:
        raise Refusal("already_voted_on")
    step.emit(motion)
    step.set_timer(VOTE, step.table.options.pace * 1000 or VOTE_MS)
    if not motion.unasked and any(motion.by in members for members in motion.juries):
        step.emit(e.Voted(motion.by, yes=True))


def call_those_due(step: Step) -> None:
    """One at a time."""
    table = step.table
    due = (motion for motion in table.game.motions_due(table.play, step) if motion.once not in table.moved)
    if not table.vote and (motion := next(due, None)):
        call(step, motion)


def call_skip(step: Step, player: str) -> None:
    table = step.table
    awaited = table.game.awaited(table.play)
    others = jury(seat for seat in table.players.values() if seat.id not in awaited)
    call(step, VoteCalled("skip", player, (others,)))


def call_removal(step: Step, player: str, subject: str) -> None:
    if step.player(subject).bot or subject == player:
        raise Refusal("bad_request", "Only another person can be voted out.")
    others = tuple(person for person in step.table.people if person != subject)
    call(step, VoteCalled("remove", player, (others,), f"remove:{player}", subject))


def undecided(table: Table, vote: Vote) -> list[str]:
    return [person for members in _juries(table, vote) for person in members if person not in vote.ballots]


def mind_vote(step: Step) -> None:
    """Closes the vote as soon as its result is certain, its time is up, or the game has moved on."""
    table, vote = step.table, step.table.vote
    if vote is None:
        return
    # A person alone with bots has no jury, and decides their own appeal. One that has walked out agrees to nothing.
    juries = [left for left, called in zip(_juries(table, vote), vote.motion.juries, strict=True) if called]
    stale = vote.motion.kind != "remove" and vote.wait != table.wait
    agreed = all(2 * sum(vote.ballots.get(person, False) for person in left) > len(left) for left in juries)
    blocked = any(2 * sum(vote.ballots.get(person, True) for person in left) <= len(left) for left in juries)
    if stale or agreed or blocked or VOTE not in table.timers:
        step.clear_timers(VOTE)
        step.emit(e.VoteEnded(carried=agreed and not stale, lapsed=stale or not (agreed or blocked)))
        if agreed and not stale:
            _carry(step, vote.motion)


def rule(step: Step, *, carried: bool) -> None:
    """The host of a group takes the jury's place."""
    if vote := step.table.vote:
        step.clear_timers(VOTE)
        step.emit(e.VoteEnded(carried))
        if carried:
            _carry(step, vote.motion)


def _juries(table: Table, vote: Vote) -> list[list[str]]:
    return [[person for person in members if person not in table.former] for members in vote.motion.juries]


def _carry(step: Step, motion: VoteCalled) -> None:
    table = step.table
    if motion.kind == "remove":
        if motion.subject not in table.former:
            unseat(step, motion.subject, "banned")
    elif motion.kind == "skip":
        waits.skip(step)
    else:
        step.emit(*table.game.carry(table.play, motion, step))
        if table.ready and step.table.ready and not table.options.pace:
            # The new score deserves a look.
            step.set_timer(REVEAL, waits.REVEAL_MS)

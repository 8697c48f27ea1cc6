"""When the bots act. What they then do is up to a brain, outside the rules."""

from zlib import crc32

from pistas.games.game import Strength
from pistas.table import events as e
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import Timer, by_name

THINKS_MS: dict[Strength, tuple[int, int]] = {"easy": (3500, 6500), "normal": (2500, 5000), "hard": (2000, 4000)}
LONE_WAIT_MS = 1000
"""All that the bots' pauses add up to while a lone person waits, however many moves they have to make."""
_SHARE_OF_THE_WAIT = 0.45
_REACTS_AFTER_MS = 2500
_REACTS_AT_ONE_REVEAL_IN = 2


def cue_bots(step: Step) -> None:
    """A bot takes a human moment over each new thing that it is shown, but never most of a short clock."""
    _mind_lone_person(step)
    table = step.table
    for seat in table.bots:
        cue = table.game.cue(table.play, seat)
        if seat.bot and cue and cue != table.cues.get(seat.id):
            moment = step.random.randint(*THINKS_MS[seat.bot])
            if step.deadline:
                moment = min(moment, max(step.deadline - step.now, 0) // 4)
            step.emit(e.BotCued(seat.id, cue, _no_later_than(step, step.now + moment)))


def cue_a_reaction(step: Step) -> None:
    """Now and then one bot may react to a reveal, once the guesses have been turned over."""
    table = step.table
    if table.bots and table.options.chat and not table.options.pace:
        cue = f"reveal {table.draws}"
        turn, rest = divmod(crc32(f"{table.game_id} {cue}".encode()), _REACTS_AT_ONE_REVEAL_IN)
        if not rest and cue not in table.cues.values():
            step.emit(e.BotCued(table.bots[turn % len(table.bots)].id, cue, step.now + _REACTS_AFTER_MS))


def _mind_lone_person(step: Step) -> None:
    table = step.table
    if _keep_a_lone_person_waiting(table) == bool(table.bots_done_by):
        return
    step.emit(e.BotsHurried(0 if table.bots_done_by else step.now + LONE_WAIT_MS))
    thinking = [timer for seat in table.bots if (timer := Timer("bot", seat.id)) in table.timers]
    if thinking and step.table.bots_done_by:
        step.emit(e.TimersSet(by_name({timer: _no_later_than(step, table.timers[timer]) for timer in thinking})))


def _keep_a_lone_person_waiting(table: Table) -> bool:
    if len(table.seats) - len(table.bots) != 1:
        return False
    return all(table.players[player].bot for player in table.game.awaited(table.play) if player in table.players)


def _no_later_than(step: Step, due: int) -> int:
    if not step.table.bots_done_by:
        return due
    return min(due, step.now + int(max(step.table.bots_done_by - step.now, 0) * _SHARE_OF_THE_WAIT))

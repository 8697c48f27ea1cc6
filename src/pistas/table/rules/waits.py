"""How a wait ends: a step's clock, and the reveal."""

from collections.abc import Iterable
from itertools import filterfalse

from pistas.games.game import ids
from pistas.table import events as e
from pistas.table.rules import lobby
from pistas.table.rules.seating import seat_bot, unseat
from pistas.table.state import Table
from pistas.table.step import Step
from pistas.table.timers import REVEAL

ADDED_MS = 30_000
REVEAL_MS = 20_000
PUBLIC_REVEAL_MS = 40_000
MISSES_BEFORE_A_BOT = 2
MISSES_BEFORE_THE_END = 3


def time_out(step: Step) -> None:
    table = step.table
    silent = table.game.silent(table.play)
    step.emit(*table.game.expire(table.play, step))
    if table.options.public or table.options.pace:
        _count_misses(step, [player for player in silent if player in table.people])


def skip(step: Step) -> None:
    if step.table.in_round:
        time_out(step)
    else:
        leave_reveal(step)


def press_continue(step: Step, player: str) -> None:
    step.emit(e.Continued(player))
    if len(step.table.ready) == 1 and not step.table.options.pace:
        step.set_timer(REVEAL, REVEAL_MS)


def mind_reveal(step: Step) -> None:
    """The reveal ends when all present have continued or its timer has run out, and never during a vote."""
    table = step.table
    if table.vote:
        return
    if table.ready and (REVEAL not in table.timers or not awaited_at_reveal(table, step.context.roster(table).devices)):
        leave_reveal(step)
    elif REVEAL not in table.timers and (table.options.public or table.options.pace):
        # Strangers, and players who are away, cannot be relied on to press Continue at all.
        step.set_timer(REVEAL, table.options.pace * 1000 or PUBLIC_REVEAL_MS)


def awaited_at_reveal(table: Table, devices_here: Iterable[str]) -> tuple[str, ...]:
    """By turns, everyone gets the reveal and its appeal when they next come."""
    if table.options.pace:
        return not_ready(table, dict.fromkeys(seat.via or seat.id for seat in table.seats if not seat.bot))
    return not_ready(table, devices_here)


def yet_to_see_the_end(table: Table) -> tuple[str, ...]:
    """Only by turns, where a game can end while its players are away."""
    if table.stage != "over" or not table.options.pace:
        return ()
    return tuple(person for person in table.people if person not in table.saw_end)


def not_ready(table: Table, devices: Iterable[str]) -> tuple[str, ...]:
    """Those whose people have not pressed Continue."""
    return tuple(filterfalse(table.ready.__contains__, devices))


def leave_reveal(step: Step) -> None:
    game = step.table.game
    if step.table.options.public:
        bots_give_way(step)
    if game.finished(step.table.play, step.seats):
        lobby.end(step, "finished")
    else:
        step.emit(*game.deal(step.table.play, step))


def bots_give_way(step: Step) -> None:
    table = step.table
    for bot in reversed(table.bots):
        others = [seat for seat in step.seats if seat is not bot]
        newcomers = table.stage != "playing" or any(s.id not in ids(table.lineup) for s in others if not s.bot)
        limit = table.game.good_company if newcomers else table.game.most_seats
        if len(others) >= limit and not table.game.lacks(table.play, others):
            unseat(step, bot.id, "removed")


def _count_misses(step: Step, people: list[str]) -> None:
    if not people:
        return
    step.emit(e.Missed({player: step.table.missed.get(player, 0) + 1 for player in people}))
    table = step.table
    if table.options.public:
        for player in people:
            if table.missed[player] >= MISSES_BEFORE_A_BOT:
                unseat(step, player, "absent")
                if len(step.seats) < table.game.most_seats:
                    seat_bot(step, leaver=player)
    elif all(table.missed.get(seat.id, 0) >= MISSES_BEFORE_THE_END for seat in table.seats if seat.id in table.people):
        lobby.end(step, "abandoned")

"""How each of a group's tables is getting on. It holds no card, clue or guess, so it can be projected."""

from collections.abc import Iterable

from msgspec import Struct

from pistas.features.groups.standings import Standings
from pistas.refusal import Refusal
from pistas.runtime import Runtime, Snapshot
from pistas.table.timers import CLOCK, REVEAL, START, VOTE
from pistas.table.views.public import Phase, awaited, phase_of


class SeatSummary(Struct, omit_defaults=True):
    id: str
    name: str
    score: int = 0
    """Their own, or their team's."""
    awaited: bool = False
    away: bool = False
    bot: bool = False
    won: bool = False


class Dispute(Struct):
    """An open vote. What it is about is in the table's own view."""

    number: int
    kind: str
    by: str


class TableSummary(Struct, omit_defaults=True):
    code: str
    game: str
    phase: Phase
    prompt: str
    card: int
    """The round or card in play, from 1."""
    pace: int
    seats: list[SeatSummary]
    deadline: int | None = None
    dispute: Dispute | None = None


class Overview(Struct):
    """`GET /tables/{code}/overview`. The `name` and the `standings` come between rounds only."""

    name: str
    planned: int
    """The rounds of a tournament before its final."""
    round: int
    """The latest. In a tournament, one that was called off before any result is not counted."""
    tables: list[TableSummary]
    standings: Standings | None


async def summaries(runtime: Runtime, room: int, codes: Iterable[str]) -> list[TableSummary]:
    """A table that has closed is left out, as is another that has its code by now."""
    found = []
    for code in codes:
        try:
            table = await runtime.table(code)
            await table.refresh()
        except Refusal:
            continue
        now = table.snapshot()
        if table.id == room or (now.state.tie and now.state.tie.origin.room == room):
            found.append(_summary(code, now))
    return found


def _summary(code: str, now: Snapshot) -> TableSummary:
    table, timers = now.state, now.state.timers
    waited_for = awaited(table, [p for p in table.people if p in now.present]) if table.stage == "playing" else ()
    seats = [
        SeatSummary(
            id=seat.id,
            name=now.names.get(seat.id, ""),
            score=table.play.scores.get(seat.team or seat.id, 0),
            awaited=seat.id in waited_for and not table.pause,
            away=not seat.bot and (seat.via or seat.id) not in now.present,
            bot=bool(seat.bot),
            won=(seat.team or seat.id) in table.winners,
        )
        for seat in table.seats
    ]
    vote = table.vote
    return TableSummary(
        code=code,
        game=table.kind,
        phase=phase_of(table),
        prompt=table.prompt,
        card=len(table.play.progress),
        pace=table.options.pace,
        seats=seats,
        deadline=timers.get(VOTE) or timers.get(CLOCK) or timers.get(REVEAL) or timers.get(START),
        dispute=Dispute(vote.number, vote.motion.kind, vote.motion.by) if vote else None,
    )

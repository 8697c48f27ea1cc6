"""Notices that wait to be sent. Each is committed with the move that causes it, and a seat has only its latest."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pistas.games.game import DAY_MS
from pistas.runtime import Change
from pistas.store.database import Conflict, Database, Statement, sql
from pistas.table.group.events import TableAdded
from pistas.table.state import Table
from pistas.table.views.summary import summary

GRACE_MS = 8000
"""A page that is being looked at withdraws its notice meanwhile. A socket alone may be a tab in the background."""

Kind = Literal["turn", "over", "club"]
_WORTH_MS: dict[Kind, int] = {"turn": 14 * DAY_MS, "over": 7 * DAY_MS, "club": DAY_MS // 4}


class Notice(NamedTuple):
    table_id: int
    seat: str
    seq: int
    kind: Kind
    about: str
    """For a club, the seat that opened a table and that table's code."""
    expires: int


def on_turn(change: Change) -> list[Statement]:
    """For those whom a game by turns has begun to wait for. Whoever it no longer waits for is not told."""
    before, after = change.before, change.step.table
    was, now = _awaited(before), _awaited(after)
    told = was if _moment(before) == _moment(after) else set()
    kind: Kind = "over" if after.stage == "over" else "turn"
    return [
        *(withdraw(change.table_id, seat) for seat in sorted(was - now)),
        *(_post(change, kind, "", "seat = $7", seat) for seat in sorted(now - told)),
    ]


def on_table_added(change: Change, event: TableAdded) -> list[Statement]:
    """For the rest of a club, when a member opens a table."""
    return [_post(change, "club", f"{event.host} {event.table.code}", "seat <> $7", event.host)] if event.host else []


def withdraw(table_id: int, seat: str) -> Statement:
    return sql("DELETE FROM push_outbox WHERE table_id = $1 AND seat = $2", table_id, seat, routine=True)


async def claim(db: Database, now: int, most: int) -> Sequence[Notice]:
    """Takes notices out of the outbox, so that no other node sends them."""
    query = "SELECT table_id, seat, seq, kind, about, expires FROM push_outbox WHERE due <= $1 ORDER BY due LIMIT $2"
    notices = sorted(Notice(*row) for row in await db.fetch(query, now, most))
    taken = "DELETE FROM push_outbox WHERE table_id = $1 AND seat = $2 AND seq = $3"
    try:
        if notices:
            await db.write(*(sql(taken, n.table_id, n.seat, n.seq, must_change=True, routine=True) for n in notices))
    except Conflict:
        return ()
    return [notice for notice in notices if notice.expires > now]


def _post(change: Change, kind: Kind, about: str, which: str, seat: str) -> Statement:
    now = change.step.now
    return sql(
        f"""INSERT INTO push_outbox SELECT table_id, seat, $2, $3, $4, $5, $6 FROM seats
            WHERE table_id = $1 AND {which} AND gone IS NULL
            AND EXISTS (SELECT 1 FROM push_subscriptions WHERE push_subscriptions.owner = seats.owner)
            ON CONFLICT (table_id, seat) DO UPDATE SET seq = excluded.seq, kind = excluded.kind,
            about = excluded.about, due = excluded.due, expires = excluded.expires""",
        *(change.table_id, change.seq, kind, about, now + GRACE_MS, now + _WORTH_MS[kind], seat),
    )


def _awaited(table: Table) -> set[str]:
    """By the seat that holds each one's device."""
    seats = (table.players[player] for player in summary(table).awaited.split() if player in table.players)
    return {seat.via or seat.id for seat in seats if not seat.bot}


def _moment(table: Table) -> tuple[str, str, str]:
    """Not the step, or a teammate who is away would be told of every clue on a card."""
    return table.stage, table.round_key, table.play.phase

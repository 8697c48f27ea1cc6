"""The rows of faces and awards. An award is a seat's, and so belongs to whoever owns that seat's result."""

from collections.abc import Iterable
from typing import Any

from pistas.features.show.messages import KeptAward
from pistas.games.game import Award
from pistas.runtime import Change
from pistas.store.database import Database, Statement, sql
from pistas.store.personal import PersonalData, adopt_unless_held, records
from pistas.table.events import GameEnded, Laughed
from pistas.table.rules import ending
from pistas.table.state import Table

_OWNED = "results JOIN awards USING (game_id, seat) WHERE owner = $1"


async def face_of(db: Database, owner: str) -> str | None:
    rows = await db.fetch("SELECT face FROM faces WHERE owner = $1", owner)
    return rows[0][0] if rows else None


def keep_face(owner: str, face: str) -> Statement:
    return sql("INSERT INTO faces VALUES ($1, $2) ON CONFLICT (owner) DO UPDATE SET face = $2", owner, face)


async def awards_of(db: Database, owner: str) -> list[KeptAward]:
    rows = await db.fetch(f"SELECT kind, count(*) FROM {_OWNED} GROUP BY kind ORDER BY 2 DESC, kind", owner)
    return [KeptAward(*row) for row in rows]


def keep_awards(change: Change, event: GameEnded) -> list[Statement]:
    table = change.table_after(event)
    return _give(table, ending.awards(table))


def keep_funniest(change: Change, event: Laughed) -> list[Statement]:
    table = change.table_after(event)
    take_back = sql("DELETE FROM awards WHERE game_id = $1 AND kind = $2", table.game_id, ending.FUNNIEST)
    return [take_back, *_give(table, ending.funniest(table))]


def _give(table: Table, awards: Iterable[Award]) -> list[Statement]:
    """A team's award goes to each of its members."""
    given = {
        (seat, award.kind)
        for award in awards
        for seat in [member.id for member in table.seats if member.team == award.side] or [award.side]
    }
    return [sql("INSERT INTO awards VALUES ($1, $2, $3)", table.game_id, *row) for row in sorted(given)]


async def _export(db: Database, owner: str) -> dict[str, Any]:
    awards = await records(db, "game_id, kind", f"{_OWNED} ORDER BY ended_at, kind", owner)
    return {"faces": await records(db, "face", "faces WHERE owner = $1", owner), "awards": awards}


PERSONAL = PersonalData(_export, adopt=adopt_unless_held("faces"), erase=["DELETE FROM faces WHERE owner = $1"])

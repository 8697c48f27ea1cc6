"""The rows of endless runs. An id is one sequence of cards, and each person who plays it has a row."""

from typing import Any

import msgspec

from pistas.features.runs.rules import Run
from pistas.games.game import DealtCard
from pistas.store.database import Database, sql
from pistas.store.personal import PersonalData, adopt_unless_held, records

RUNS_REMEMBERED = 100
RIVALS_SHOWN = 10

_cards = msgspec.json.Decoder(DealtCard)
_runs = msgspec.json.Decoder(Run)


async def language_of(db: Database, run_id: str, played_since: int) -> str | None:
    rows = await db.fetch("SELECT lang FROM runs WHERE id = $1 AND at >= $2 LIMIT 1", run_id, played_since)
    return rows[0][0] if rows else None


async def unfinished(db: Database, owner: str, lang: str, played_since: int) -> str | None:
    query = "SELECT id FROM runs WHERE owner = $1 AND lang = $2 AND ended = 0 AND at >= $3 ORDER BY at DESC LIMIT 1"
    return next((row[0] for row in await db.fetch(query, owner, lang, played_since)), None)


async def run(db: Database, owner: str | None, run_id: str) -> tuple[Run, int]:
    """How far someone has got, and how many times that has been saved."""
    for state, moves in await db.fetch("SELECT state, moves FROM runs WHERE owner = $1 AND id = $2", owner, run_id):
        return _runs.decode(state), moves
    return Run(), 0


async def save(db: Database, owner: str, run_id: str, lang: str, after: Run, moves: int, at: int) -> None:
    """Saves move number `moves`; a `Conflict` if another took that number."""
    upsert = """INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (owner, id) DO UPDATE
                SET card = $4, points = $5, ended = $6, state = $7, moves = $8, at = $9
                WHERE runs.moves = excluded.moves - 1"""
    row = (owner, run_id, lang, after.card, after.points, int(after.over), msgspec.json.encode(after).decode())
    await db.write(sql(upsert, *row, moves, at, must_change=True))


async def card(db: Database, run_id: str, number: int) -> DealtCard | None:
    rows = await db.fetch("SELECT card FROM run_cards WHERE id = $1 AND number = $2", run_id, number)
    return _cards.decode(rows[0][0]) if rows else None


async def deal(db: Database, run_id: str, number: int, dealt: DealtCard) -> None:
    """Keeps the card's text, so that a friend gets the same one from any release. Does nothing if there is one."""
    insert = "INSERT INTO run_cards VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING"
    await db.write(sql(insert, run_id, number, dealt.answer, msgspec.json.encode(dealt)))


async def answers_in(db: Database, run_id: str) -> set[str]:
    return {row[0] for row in await db.fetch("SELECT answer FROM run_cards WHERE id = $1", run_id)}


async def answers_seen(db: Database, owner: str | None, lang: str) -> set[str]:
    mine = f"SELECT id, card FROM runs WHERE owner = $1 AND lang = $2 ORDER BY at DESC LIMIT {RUNS_REMEMBERED}"
    query = f"SELECT answer FROM ({mine}) AS mine JOIN run_cards USING (id) WHERE number <= mine.card"
    return {row[0] for row in await db.fetch(query, owner, lang)}


async def best(db: Database, owner: str | None, lang: str, but: str) -> int | None:
    query = "SELECT max(points) FROM runs WHERE owner = $1 AND lang = $2 AND id <> $3"
    ((points,),) = await db.fetch(query, owner, lang, but)
    return None if points is None else int(points)


async def rivals(db: Database, owner: str | None, run_id: str) -> list[int]:
    query = "SELECT points FROM runs WHERE id = $1 AND ended = 1 AND owner <> $2 ORDER BY points DESC LIMIT $3"
    return [row[0] for row in await db.fetch(query, run_id, owner or "", RIVALS_SHOWN)]


async def forget(db: Database, played_before: int) -> None:
    """The cards that nobody has played since then, and the runs on them that are nobody's best."""
    stale = "id NOT IN (SELECT id FROM runs WHERE at >= $1)"
    beaten = """EXISTS (SELECT 1 FROM runs AS better WHERE better.owner = runs.owner AND better.lang = runs.lang
                AND (better.points, better.id) > (runs.points, runs.id))"""
    await db.write(
        sql(f"DELETE FROM run_cards WHERE {stale}", played_before),
        sql(f"DELETE FROM runs WHERE {stale} AND {beaten}", played_before),
    )


async def _export(db: Database, owner: str) -> dict[str, Any]:
    rows = await records(db, "id, lang, at, state", "runs WHERE owner = $1 ORDER BY at", owner)
    return {"runs": [row | {"state": msgspec.json.decode(row["state"])} for row in rows]}


# Where a guest and their profile have played the same cards, an unfinished run gives way to one that went further.
_OVERTAKEN = """DELETE FROM runs WHERE owner = $2 AND ended = 0 AND EXISTS (
    SELECT 1 FROM runs AS guest WHERE guest.owner = $1 AND guest.id = runs.id
    AND (guest.ended = 1 OR guest.moves > runs.moves))"""

PERSONAL = PersonalData(
    _export, adopt=[_OVERTAKEN, *adopt_unless_held("runs", "id")], erase=["DELETE FROM runs WHERE owner = $1"]
)

"""The rows of the daily card: which card each day had, and how far each person got."""

from typing import Any

import msgspec

from pistas.features.daily.rules import DailyAnswer, DailyCard, Outcome, Play
from pistas.store.database import Database, sql
from pistas.store.personal import PersonalData, adopt_unless_held, records

_cards = msgspec.json.Decoder(DailyCard)
_answers = msgspec.json.Decoder(tuple[DailyAnswer, ...])


async def card(db: Database, lang: str, day: int) -> DailyCard | None:
    rows = await db.fetch("SELECT card FROM daily_cards WHERE lang = $1 AND day = $2", lang, day)
    return _cards.decode(rows[0][0]) if rows else None


async def latest_lap(db: Database, lang: str) -> tuple[int, list[str]]:
    """Its number, and the answers dealt in it, oldest first."""
    latest = "SELECT max(lap) FROM daily_cards WHERE lang = $1"
    rows = await db.fetch(
        f"SELECT lap, answer FROM daily_cards WHERE lang = $1 AND lap = ({latest}) ORDER BY day", lang
    )
    return (rows[0][0] if rows else 0), [answer for _, answer in rows]


async def deal(db: Database, lang: str, day: int, lap: int, dealt: DailyCard) -> None:
    """Keeps the card's text, so that a new deck cannot change the day. Does nothing if the day or the card is taken."""
    insert = "INSERT INTO daily_cards (lang, day, lap, answer, card) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING"
    await db.write(sql(insert, lang, day, lap, dealt.answer, msgspec.json.encode(dealt)))


async def play(db: Database, owner: str, lang: str, day: int) -> tuple[Play, int]:
    """How far someone has got, and in how many moves."""
    query = "SELECT shown, answers, outcome, moves FROM daily WHERE owner = $1 AND lang = $2 AND day = $3"
    for shown, answers, outcome, moves in await db.fetch(query, owner, lang, day):
        return Play(shown, _answers.decode(answers), outcome), moves
    return Play(), 0


async def save(db: Database, owner: str, lang: str, day: int, after: Play, moves: int) -> None:
    """Saves move number `moves`; a `Conflict` if another took that number."""
    upsert = (
        "INSERT INTO daily (owner, lang, day, shown, answers, outcome, moves) VALUES ($1, $2, $3, $4, $5, $6, $7) "
        "ON CONFLICT (owner, day, lang) DO UPDATE SET shown = excluded.shown, answers = excluded.answers, "
        "outcome = excluded.outcome, moves = excluded.moves WHERE daily.moves = excluded.moves - 1"
    )
    answers = msgspec.json.encode(after.answers).decode()
    await db.write(sql(upsert, owner, lang, day, after.shown, answers, after.outcome, moves, must_change=True))


async def outcomes(db: Database, owner: str, lang: str) -> dict[int, Outcome]:
    query = "SELECT day, outcome FROM daily WHERE owner = $1 AND lang = $2 AND outcome IS NOT NULL"
    return {row[0]: row[1] for row in await db.fetch(query, owner, lang)}


async def _export(db: Database, owner: str) -> dict[str, Any]:
    rows = await records(db, "day, lang, shown, answers, outcome", "daily WHERE owner = $1 ORDER BY day, lang", owner)
    return {"daily": [row | {"answers": msgspec.json.decode(row["answers"])} for row in rows]}


PERSONAL = PersonalData(
    _export, adopt=adopt_unless_held("daily", "day", "lang"), erase=["DELETE FROM daily WHERE owner = $1"]
)

"""The rows of the daily card: which card each day had, and how far each person got."""

from typing import Any

import msgspec

from pistas.features.daily.record import DayPlayed
from pistas.features.daily.solo import Outcome, Play, SoloAnswer
from pistas.games.game import DealtCard
from pistas.store.database import Database, sql
from pistas.store.personal import PersonalData, adopt_unless_held, records

_cards = msgspec.json.Decoder(DealtCard)
_answers = msgspec.json.Decoder(tuple[SoloAnswer, ...])


async def card(db: Database, lang: str, day: int) -> DealtCard | None:
    rows = await db.fetch("SELECT card FROM daily_cards WHERE lang = $1 AND day = $2", lang, day)
    return _cards.decode(rows[0][0]) if rows else None


async def answers_since(db: Database, lang: str, day: int) -> list[str]:
    return [row[0] for row in await db.fetch("SELECT answer FROM daily_cards WHERE lang = $1 AND day >= $2", lang, day)]


async def first_day(db: Database, lang: str) -> int | None:
    ((first,),) = await db.fetch("SELECT min(day) FROM daily_cards WHERE lang = $1", lang)
    return None if first is None else int(first)


async def latest_lap(db: Database, lang: str) -> tuple[int, list[str]]:
    """Its number, and the answers dealt in it, oldest first."""
    latest = "SELECT max(lap) FROM daily_cards WHERE lang = $1"
    rows = await db.fetch(
        f"SELECT lap, answer FROM daily_cards WHERE lang = $1 AND lap = ({latest}) ORDER BY day", lang
    )
    return (rows[0][0] if rows else 0), [answer for _, answer in rows]


async def deal(db: Database, lang: str, day: int, lap: int, dealt: DealtCard) -> None:
    """Keeps the card's text, so that a new deck cannot change the day. Does nothing if the day or the card is taken."""
    insert = "INSERT INTO daily_cards (lang, day, lap, answer, card) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING"
    await db.write(sql(insert, lang, day, lap, dealt.answer, msgspec.json.encode(dealt)))


async def play(db: Database, owner: str | None, lang: str, day: int) -> tuple[Play, int]:
    """How far someone has got, and in how many moves."""
    query = "SELECT shown, answers, outcome, moves FROM daily WHERE owner = $1 AND lang = $2 AND day = $3"
    for shown, answers, outcome, moves in await db.fetch(query, owner, lang, day):
        return Play(shown, _answers.decode(answers), outcome), moves
    return Play(), 0


async def save(db: Database, owner: str, lang: str, day: DayPlayed, after: Play, moves: int) -> None:
    """Saves move number `moves`; a `Conflict` if another took that number."""
    upsert = """INSERT INTO daily (owner, lang, day, shown, answers, outcome, moves, late, utc_offset)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (owner, day, lang) DO UPDATE
                SET shown = $4, answers = $5, outcome = $6, moves = $7, late = $8, utc_offset = $9
                WHERE daily.moves = excluded.moves - 1"""
    answers = msgspec.json.encode(after.answers).decode()
    row = (owner, lang, day.day, day.shown, answers, day.outcome, moves, int(day.late), day.utc_offset)
    await db.write(sql(upsert, *row, must_change=True))


async def days_played(db: Database, owner: str | None, lang: str) -> list[DayPlayed]:
    query = "SELECT day, outcome, shown, late, utc_offset FROM daily WHERE owner = $1 AND lang = $2 ORDER BY day"
    rows = await db.fetch(query, owner, lang)
    return [DayPlayed(day, outcome, shown, bool(late), offset) for day, outcome, shown, late, offset in rows]


async def everyone(db: Database, lang: str, day: int) -> list[tuple[Outcome | None, int, int]]:
    """How many plays of one card have each outcome with each number of clues showing."""
    query = "SELECT outcome, shown, count(*) FROM daily WHERE lang = $1 AND day = $2 GROUP BY outcome, shown"
    return [(outcome, shown, plays) for outcome, shown, plays in await db.fetch(query, lang, day)]


async def _export(db: Database, owner: str) -> dict[str, Any]:
    columns = "day, lang, shown, answers, outcome, late, utc_offset"
    rows = await records(db, columns, "daily WHERE owner = $1 ORDER BY day, lang", owner)
    return {
        "daily": [row | {"answers": msgspec.json.decode(row["answers"]), "late": bool(row["late"])} for row in rows]
    }


# Where a guest and their profile have played the same card, the play that went further stays.
_OVERTAKEN = """DELETE FROM daily WHERE owner = $2 AND EXISTS (
    SELECT 1 FROM daily AS guest WHERE guest.owner = $1 AND guest.day = daily.day AND guest.lang = daily.lang
    AND CASE WHEN guest.outcome IS NULL THEN daily.outcome IS NULL AND guest.moves > daily.moves
             ELSE daily.outcome IS NULL OR guest.late < daily.late END)"""

PERSONAL = PersonalData(
    _export,
    adopt=[_OVERTAKEN, *adopt_unless_held("daily", "day", "lang")],
    erase=["DELETE FROM daily WHERE owner = $1"],
)

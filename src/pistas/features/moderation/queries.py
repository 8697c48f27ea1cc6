"""The rows of reports and bans, and the operator's removals."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from pistas.store.database import Database, Row, Statement, sql
from pistas.store.personal import PersonalData, adopt_all, adopt_unless_held, records

# Others may have typed the name in a note, and its owner in their chat. One of a letter or two is in every word.
_UNNAME = """UPDATE reports SET subject = '',
    note = CASE WHEN length(subject) > 2 THEN replace(note, subject, '…') ELSE note END,
    evidence = CASE WHEN length(subject) > 2 THEN replace(evidence, subject, '…') ELSE evidence END"""


class Report(Struct, frozen=True):
    id: str
    at: int
    kind: str
    reporter: str | None
    owner: str | None
    """Who is reported, if the server knows their browser or profile."""
    subject: str
    """The player's name, which is blank once they have erased it, or the card's answer."""
    reason: str
    note: str
    evidence: str
    """Lines that the server copied from the table."""
    game_id: str
    deck: str
    """A deck's id, or the language of a built-in one."""


async def reports(db: Database, most: int) -> list[Report]:
    return [Report(*row) for row in await db.fetch("SELECT * FROM reports ORDER BY at, id LIMIT $1", most)]


async def report(db: Database, report_id: str) -> Report | None:
    return next((Report(*row) for row in await db.fetch("SELECT * FROM reports WHERE id = $1", report_id)), None)


async def last_dealt(db: Database, table_id: int) -> str | None:
    query = "SELECT dealt FROM log WHERE table_id = $1 AND dealt IS NOT NULL ORDER BY seq DESC LIMIT 1"
    return next((row[0] for row in await db.fetch(query, table_id)), None)


async def said_by(db: Database, table_id: int, seat: str, most: int) -> list[str]:
    query = "SELECT text FROM chat WHERE table_id = $1 AND seat = $2 ORDER BY seq DESC LIMIT $3"
    return [row[0] for row in await db.fetch(query, table_id, seat, most)][::-1]


def file_report(made: Report) -> Statement:
    return sql(
        """INSERT INTO reports VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
           ON CONFLICT (id) DO UPDATE SET reason = $7, note = $8, evidence = $9""",
        *astuple(made),
    )


def unname_keyless(name: str) -> Statement:
    """For a report that does not say whose phone its player was on."""
    return sql(f"{_UNNAME} WHERE kind = 'player' AND owner IS NULL AND subject = $1", name)


def dismiss(report_id: str) -> Statement:
    return sql("DELETE FROM reports WHERE id = $1", report_id, must_change=True)


async def is_banned(db: Database, owner: str) -> bool:
    return bool(await db.fetch("SELECT 1 FROM bans WHERE owner = $1", owner))


async def is_known(db: Database, owner: str) -> bool:
    query = "SELECT 1 WHERE EXISTS (SELECT 1 FROM seats WHERE owner = $1) OR $1 IN (SELECT owner FROM bans)"
    return bool(await db.fetch(query, owner))


async def bans(db: Database) -> Sequence[Row]:
    return await db.fetch("SELECT owner, at, name, reason FROM bans ORDER BY at, owner")


async def banned_in_public(db: Database) -> Sequence[Row]:
    """The code and seat of each banned person who sits at a listed table."""
    # CROSS JOIN fixes SQLite's order: from the few listed tables, and not from every seat that the banned ever had.
    return await db.fetch(
        """SELECT code, seat FROM tables CROSS JOIN seats CROSS JOIN bans
           WHERE listed = 1 AND table_id = id AND gone IS NULL AND bans.owner = seats.owner"""
    )


def ban(owner: str, now: int, name: str, reason: str) -> Statement:
    query = "INSERT INTO bans VALUES ($1, $2, $3, $4) ON CONFLICT (owner) DO UPDATE SET reason = $4"
    return sql(query, owner, now, name, reason)


def unban(owner: str) -> Statement:
    return sql("DELETE FROM bans WHERE owner = $1", owner, must_change=True)


def remove_game(game_id: str) -> list[Statement]:
    """A closed table that was kept for this game's sake is then cleared away, log and all."""
    return [
        sql("UPDATE tables SET kept = 0 WHERE id IN (SELECT table_id FROM games WHERE id = $1)", game_id),
        sql("DELETE FROM games WHERE id = $1", game_id, must_change=True),
        sql("DELETE FROM results WHERE game_id = $1", game_id),
    ]


async def _export(db: Database, owner: str) -> dict[str, Any]:
    """Not what was reported: a card may still be in play."""
    return {
        "reports": await records(db, "at, kind, reason, note", "reports WHERE reporter = $1 ORDER BY at", owner),
        "bans": await records(db, "at", "bans WHERE owner = $1", owner),
    }


# Reports and bans outlive the erasure of the person whom they are about.
PERSONAL = PersonalData(
    _export,
    adopt=[adopt_all("reports"), *adopt_unless_held("bans"), "UPDATE reports SET reporter = $2 WHERE reporter = $1"],
    erase=[
        "UPDATE reports SET reporter = NULL, note = '' WHERE reporter = $1",
        f"{_UNNAME} WHERE owner = $1",
        "UPDATE bans SET reason = replace(reason, name, '…'), name = '' WHERE owner = $1",
    ],
)

"""Every row that is one person's: reading them all, moving them to a profile, and erasing them."""

from collections.abc import Sequence
from typing import Any

from pistas.store.database import Database, Row, Statement, sql

# Results come before ratings: that is the order in which a game's rating locks them.
_ANY_NUMBER = ("seats", "results", "decks", "reports")
_ONE_EACH: dict[str, tuple[str, ...]] = {"ratings": ("game",), "daily": ("day", "lang"), "bans": ()}
"""Tables in which an owner has one row for each value of these columns."""

_EXPORTS = {
    "sessions": ("device, began_at, used_at", "sessions WHERE owner = $1 ORDER BY began_at"),
    "ratings": ("game, mu, sigma, points, games", "ratings WHERE owner = $1 ORDER BY game"),
    "seats": ("code, seat AS player, name, gone", "seats JOIN tables ON id = table_id WHERE owner = $1 ORDER BY id"),
    "results": (
        """game_id, game, lang, games.ended_at, ending, seat AS player, team, score, place, won, quit, targets,
           targets_hit, guessed, solved, clues_to_solve, rating, rating_change""",
        "results JOIN games ON id = game_id WHERE owner = $1 ORDER BY results.ended_at",
    ),
    "chat": ("name, text", "seats JOIN chat USING (table_id, seat) WHERE owner = $1 ORDER BY table_id, seq"),
    "decks": ("id, name, lang, saved_at", "decks WHERE owner = $1 ORDER BY saved_at"),
    "daily": ("day, lang, shown, answers, outcome", "daily WHERE owner = $1 ORDER BY day, lang"),
    # Not what was reported: a card may still be in play.
    "reports": ("at, kind, reason, note", "reports WHERE reporter = $1 ORDER BY at"),
    "bans": ("at", "bans WHERE owner = $1"),
}


async def open_seats(db: Database, owner: str) -> Sequence[Row]:
    """The table's id and code, and the seat, even one that has been given up."""
    query = "SELECT id, code, seat FROM seats JOIN tables ON id = table_id WHERE owner = $1 AND code IS NOT NULL"
    return await db.fetch(query, owner)


async def export(db: Database, owner: str) -> dict[str, list[dict[str, Any]]]:
    exported = {}
    for part, (columns, source) in _EXPORTS.items():
        names = [column.split()[-1].rpartition(".")[2] for column in columns.split(",")]
        rows = await db.fetch(f"SELECT {columns} FROM {source}", owner)
        exported[part] = [dict(zip(names, row, strict=True)) for row in rows]
    return exported


def adopt(guest: str, guest_key: str, profile: str, session_key: str) -> list[Statement]:
    """Where both have a row and only one can stay, such as a rating, it is the profile's."""
    moves = [sql(f"UPDATE {name} SET owner = $2 WHERE owner = $1", guest, profile) for name in _ANY_NUMBER]
    for name, columns in _ONE_EACH.items():
        same = "".join(f" AND kept.{column} = {name}.{column}" for column in columns)
        clash = f"EXISTS (SELECT 1 FROM {name} AS kept WHERE kept.owner = $2{same})"
        moves.append(sql(f"DELETE FROM {name} WHERE owner = $1 AND {clash}", guest, profile))
        moves.append(sql(f"UPDATE {name} SET owner = $2 WHERE owner = $1", guest, profile))
    return [
        *moves,
        sql("UPDATE ratings SET ranked = 1 WHERE owner = $1", profile),
        sql("UPDATE reports SET reporter = $2 WHERE reporter = $1", guest, profile),
        sql("UPDATE tokens SET owner = $2, key = $3 WHERE key = $1", guest_key, profile, session_key),
    ]


def erase(owner: str, key: str) -> list[Statement]:
    """The log holds only seat ids, so clues and guesses stay, unnamed. A ban stays too, without its name."""
    theirs = "(table_id, seat) IN (SELECT table_id, seat FROM seats WHERE owner = $1)"
    dropped = ("sessions", "decks", "reports", *(name for name in _ONE_EACH if name != "bans"))
    return [
        sql("DELETE FROM tokens WHERE key = $1", key),
        sql("DELETE FROM tokens WHERE key IN (SELECT key FROM sessions WHERE owner = $1)", owner),
        sql(f"DELETE FROM chat WHERE {theirs}", owner),
        sql("UPDATE seats SET name = '', owner = NULL WHERE owner = $1", owner),
        sql("UPDATE results SET owner = NULL, rating = NULL, rating_change = NULL WHERE owner = $1", owner),
        sql("UPDATE reports SET reporter = NULL, note = '' WHERE reporter = $1", owner),
        sql("UPDATE bans SET name = '' WHERE owner = $1", owner),
        *(sql(f"DELETE FROM {name} WHERE owner = $1", owner) for name in dropped),
        sql("DELETE FROM profiles WHERE id = $1", owner),
    ]

"""Reading finished games: one person's, and one game's."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from pistas.store.database import Database, Row, marks
from pistas.store.personal import PersonalData, adopt_all, records

Mark = tuple[int, str, str]
"""A place in a history: when the game ended, its id and the seat."""


class Finished(Struct, frozen=True):
    id: str
    table_id: int
    game: str
    lang: str
    ended_at: int
    first_seq: int | None
    opening: bytes | None
    """The lobby before row `first_seq`, as events. A game stored without it is read from the start of the log."""


async def finished(db: Database, game_id: str) -> Finished | None:
    query = "SELECT id, table_id, game, lang, ended_at, first_seq, opening FROM games WHERE id = $1"
    rows = await db.fetch(query, game_id)
    return Finished(*rows[0]) if rows else None


async def results_of(db: Database, game: Finished) -> Sequence[Row]:
    return await db.fetch(
        """SELECT place, name, team, score, won, quit, targets, targets_hit, guessed, solved, clues_to_solve
           FROM results JOIN seats USING (seat) WHERE game_id = $1 AND table_id = $2
           ORDER BY place, length(seat), seat""",
        game.id,
        game.table_id,
    )


async def history(db: Database, owner: str, before: Mark, most: int) -> Sequence[Row]:
    return await db.fetch(
        """SELECT game_id, seat, results.ended_at, game, lang, ending, public, team, score, place, won, quit,
                  rating, rating_change
           FROM results JOIN games ON id = game_id
           WHERE owner = $1 AND (results.ended_at, game_id, seat) < ($2, $3, $4)
           ORDER BY results.ended_at DESC, game_id DESC, seat DESC LIMIT $5""",
        *(owner, *before, most),
    )


async def company(db: Database, game_ids: Sequence[str]) -> Sequence[Row]:
    """The game, seat and name of each person in these games."""
    return await db.fetch(
        f"""SELECT game_id, results.seat, name FROM games JOIN results ON game_id = id
            JOIN seats ON seats.table_id = games.table_id AND seats.seat = results.seat
            WHERE id IN ({marks(len(game_ids))}) ORDER BY place, results.seat""",
        *game_ids,
    )


async def totals(db: Database, owner: str) -> Sequence[Row]:
    return await db.fetch(
        """SELECT game, count(*), sum(won), sum(targets), sum(targets_hit), sum(guessed), sum(solved),
                  sum(clues_to_solve)
           FROM results JOIN games ON id = game_id WHERE owner = $1 AND (ending <> 'abandoned' OR quit = 1)
           GROUP BY game ORDER BY 2 DESC, game""",
        owner,
    )


async def latest(db: Database, owner: str, game: str, most: int) -> Sequence[Row]:
    return await db.fetch(
        """SELECT results.ended_at, solved, clues_to_solve, rating FROM results JOIN games ON id = game_id
           WHERE owner = $1 AND game = $2 AND (solved > 0 OR rating IS NOT NULL)
           ORDER BY results.ended_at DESC LIMIT $3""",
        *(owner, game, most),
    )


async def _export(db: Database, owner: str) -> dict[str, Any]:
    columns = """game_id, game, lang, games.ended_at, ending, seat AS player, team, score, place, won, quit, targets,
                 targets_hit, guessed, solved, clues_to_solve, rating, rating_change"""
    source = "results JOIN games ON id = game_id WHERE owner = $1 ORDER BY results.ended_at"
    rows = await records(db, columns, source, owner)
    # Only what was revealed, and not at a table that has gone on without them.
    revealed = """plays WHERE outcome IN ('solved', 'unsolved') AND table_id IN (SELECT table_id FROM seats
                  JOIN tables ON id = table_id WHERE owner = $1 AND (gone IS NULL OR code IS NULL))
                  ORDER BY table_id, seq"""
    return {
        "results": [row | {"won": bool(row["won"]), "quit": bool(row["quit"])} for row in rows],
        "cards": await records(db, "card, game, outcome, clue", revealed, owner),
    }


PERSONAL = PersonalData(
    _export,
    adopt=[adopt_all("results")],
    erase=["UPDATE results SET owner = NULL, rating = NULL, rating_change = NULL WHERE owner = $1"],
)

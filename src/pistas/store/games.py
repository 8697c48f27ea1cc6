"""Finished games' rows, and the clearing away of old ones."""

from pistas.store.database import Statement, sql
from pistas.table.standings import standings
from pistas.table.state import Table

CLOSED_TABLES_WAIT_MS = 3_600_000
"""Long enough for every node to have seen a table close before its log goes."""


def record(table_id: int, seq: int, table: Table, now: int) -> list[Statement]:
    """`games.rated` is null for a game that never counts, 0 for one that is still to count, and then 1."""
    public = table.options.public
    among_people = public and table.ending == "finished" and not any(seat.bot for seat in table.lineup)
    game = sql(
        "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        *(table.game_id, table_id, seq, table.kind, table.lang, now, table.ending),
        *(int(public), 0 if among_people else None),
    )
    results = [
        sql(
            """INSERT INTO results VALUES ($1, $2, (SELECT owner FROM seats WHERE table_id = $3 AND seat = $2),
               $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)""",
            *(
                table.game_id,
                s.player,
                table_id,
                now,
                s.team,
                s.score,
                s.place,
                int(s.won),
                int(s.quit),
                int(s.started),
            ),
            *(s.tally.targets, s.tally.targets_hit, s.tally.guessed, s.tally.solved, s.tally.clues_to_solve),
        )
        for s in standings(table)
    ]
    return [game, *results]


def forget_games(ended_before: int) -> list[Statement]:
    old = "SELECT id FROM games WHERE ended_at < $1 ORDER BY ended_at, id LIMIT 500"
    return [
        sql(f"DELETE FROM results WHERE game_id IN ({old})", ended_before),
        sql(f"DELETE FROM games WHERE id IN ({old})", ended_before),
    ]


def forget_tables(now: int) -> list[Statement]:
    """A closed table is kept only for the sake of its games."""
    spent = """SELECT id FROM tables WHERE closed_at < $1
               AND NOT EXISTS (SELECT 1 FROM games WHERE table_id = tables.id) ORDER BY closed_at, id LIMIT 200"""
    before = now - CLOSED_TABLES_WAIT_MS
    return [
        *(sql(f"DELETE FROM {name} WHERE table_id IN ({spent})", before) for name in ("log", "seats")),
        sql(f"DELETE FROM tables WHERE id IN ({spent})", before),
        sql("DELETE FROM presence WHERE until < $1", before),
    ]

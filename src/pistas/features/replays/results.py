"""Finished games' rows."""

from msgspec.structs import asdict

from pistas.runtime import Change
from pistas.store.database import Statement, sql
from pistas.table.codec import encode
from pistas.table.events import Configured, GameEnded, GameStarted, Joined
from pistas.table.rules.standings import standings
from pistas.table.state import Table


def note_opening(change: Change, _: GameStarted) -> list[Statement]:
    """Events that rebuild the lobby, so that a replay need not read the games that came before at its table."""
    lobby = change.before
    settings = [Configured(lobby.kind, lobby.lang, asdict(lobby.options))] if lobby.kind else []
    opening = encode([*settings, *(Joined(seat) for seat in lobby.players.values())])
    return [sql("UPDATE tables SET first_seq = $2, opening = $3 WHERE id = $1", change.table_id, change.seq, opening)]


def record(change: Change, _: GameEnded) -> list[Statement]:
    """`games.rated` is null for a game that never counts, 0 for one that is still to count, and then 1."""
    table_id, seq, table, now = change.table_id, change.seq, change.step.table, change.wall
    public = table.options.public
    game = sql(
        """INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9,
           (SELECT first_seq FROM tables WHERE id = $2), (SELECT opening FROM tables WHERE id = $2))""",
        *(table.game_id, table_id, seq, table.kind, table.lang, now, table.ending),
        *(int(public), 0 if _is_rated(table) else None),
    )
    results = [
        sql(
            """INSERT INTO results VALUES ($1, $2, (SELECT owner FROM seats WHERE table_id = $3 AND seat = $2),
               $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, NULL, NULL)""",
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


def _is_rated(table: Table) -> bool:
    """Once someone who began the game has been put out of it, the places were not settled by play."""
    departures = [table.former[seat.id].how for seat in table.lineup if seat.id in table.former]
    played_out = table.ending == "finished" and bool(table.winners) and not {"removed", "banned"} & {*departures}
    return table.options.public and played_out and not any(seat.bot for seat in table.lineup)

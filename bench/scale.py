"""How one server grows: `python -m bench.scale [NAME ...]`. All but `churn` take a minute or two each."""

import sqlite3
import statistics
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import click

from bench import load, startup

PACE_MS = 3000
MOVES_PER_CARD = 14
STORED_GAMES = 100_000


def say(what: str, run: load.Stretch) -> None:
    click.echo(
        f"{what}: {run.cpu_us:.0f} µs a move, {run.moves_per_s:.0f} moves/s, "
        f"p50 {run.p50_ms:.1f} ms, p99 {run.p99_ms:.1f} ms, {run.megabytes:.0f} MB"
    )


def players(folder: Path) -> None:
    """10,000 players on one process, each table moving every three seconds, and each phone pinging in between.

    One driver with that many sockets stops for up to 150 ms to collect garbage, which would count as the server's wait.
    """
    with load.pistas(folder / "players.db") as server:
        before = load.drive([server], tables=1, stretches=[1, 1])[0].megabytes
        run = load.drive([server], drivers=10, tables=125, pings=True, pace_ms=PACE_MS, stretches=[10, 60])[0]
    say("10,000 players", run)
    click.echo(f"10,000 players: {(run.megabytes - before) / 10:.1f} KB a player")


def tables(folder: Path) -> None:
    for count in (100, 1000):
        with load.pistas(folder / f"tables{count}.db") as server:
            say(f"{count} tables", load.drive([server], tables=count, stretches=[4, 12])[0])


def cards(folder: Path) -> None:
    """Eight cards at each end of a game to 400."""
    stretches = [1 + MOVES_PER_CARD, *(cards * MOVES_PER_CARD for cards in (8, 63, 8))]
    with load.pistas(folder / "cards.db") as server:
        first, _, last = load.drive([server], tables=100, game="indicios", by_moves=True, stretches=stretches)
    say("cards 2 to 9", first)
    say("cards 73 to 80", last)


def stored(folder: Path) -> None:
    with load.pistas(folder / "empty.db") as server:
        say("no stored games", load.drive([server], stretches=[4, 12])[0])
    with load.pistas(folder / "full.db") as server:
        load.drive([server], tables=1, game="indicios", options={"goal": 20}, by_moves=True, stretches=[80])
    _multiply(folder / "full.db")
    with load.pistas(folder / "full.db") as server:
        say(f"{STORED_GAMES:,} stored games", load.drive([server], stretches=[4, 12])[0])


def churn(folder: Path) -> None:
    """Thirty minutes in which each of 60 tables is left after one short game, and another is opened."""
    short = {"game": "indicios", "options": {"goal": 20}}
    with load.pistas(folder / "churn.db") as server:
        runs = load.drive([server], tables=60, pace_ms=500, churn=True, stretches=[60] * 30, **short)
    click.echo(f"MB after minutes 2 to 30: {' '.join(f'{run.megabytes:.0f}' for run in runs)}")
    click.echo(f"{statistics.mean(run.moves_per_s for run in runs):.0f} moves/s")


def _multiply(path: Path) -> None:
    """Copies the rows of the first real game in the file, each time as another table that closed long ago."""
    with closing(sqlite3.connect(path)) as db, db:
        game, table, last_seq = db.execute("SELECT id, table_id, last_seq FROM games ORDER BY last_seq").fetchone()
        db.execute(
            "CREATE TEMP TABLE copies AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < ?) "
            "SELECT n FROM c",
            [STORED_GAMES],
        )
        for name, changes, where in (
            ("tables", {"id": "n", "code": "NULL", "due": "NULL", "closed_at": "n"}, f"id = {table}"),
            ("log", {"table_id": "n"}, f"table_id = {table} AND seq <= {last_seq}"),
            ("seats", {"table_id": "n"}, f"table_id = {table}"),
            ("games", {"id": "'game' || n", "table_id": "n"}, f"id = '{game}'"),
            ("results", {"game_id": "'game' || n"}, f"game_id = '{game}'"),
        ):
            columns = [changes.get(column[1], column[1]) for column in db.execute(f"PRAGMA table_info({name})")]
            db.execute(f"INSERT INTO {name} SELECT {', '.join(columns)} FROM copies CROSS JOIN {name} WHERE {where}")


MEASURES: dict[str, Callable[[Path], None]] = {
    measure.__name__: measure for measure in (players, tables, cards, stored, churn, startup.start, startup.visit)
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
def main(names: tuple[str, ...]) -> None:
    for name in names or MEASURES:
        with load.scratch() as folder:
            MEASURES[name](folder)


if __name__ == "__main__":
    main()

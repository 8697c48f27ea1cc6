"""What a second node costs, and what idle players cost the database. `make bench-cluster` runs this."""

import json
import statistics
import time
from contextlib import ExitStack

import click
import psutil

from bench import load
from tests.kit.postgres import Postgres

SHAPES = {"one": (1, False), "two_spread": (2, False), "two_hashed": (2, True)}
"""How many nodes, and whether each table stays on one."""
QUICK_TABLES, IDLE_TABLES = 80, 1250
WRITES = "SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_user_tables"
SETTLED_S = 45
"""A seat is held for thirty seconds after its last request, and PostgreSQL's counts lag by up to ten more."""


def moves(database: Postgres, warm_up: float, seconds: float, **plan: int) -> dict[str, load.Stretch]:
    postmaster = psutil.Process(int((database.folder / "data/postmaster.pid").read_text().split()[0]))
    with ExitStack() as stack:
        rivals = []
        for count, hashed in SHAPES.values():
            url = database.new_database()
            nodes = [stack.enter_context(load.pistas(url)) for _ in range(count)]
            rivals.append(load.Rival(nodes, {"hashed": hashed, **plan}))
        runs = load.drive_in_turns(rivals, warm_up, seconds, beside=load.Running(postmaster, ""))
    return dict(zip(SHAPES, runs, strict=True))


def idle_writes(database: Postgres, seconds: float = 20) -> float:
    """Rows written a second while 10,000 players sit in lobbies, each table on both nodes."""
    url = database.new_database()
    with load.pistas(url) as east, load.pistas(url) as west, load.seated([east, west], tables=IDLE_TABLES, pings=True):
        counts = []
        for wait in (SETTLED_S, seconds):
            time.sleep(wait)
            counts.append(int(database.psql(WRITES, url.rpartition("/")[2])))
    return (counts[1] - counts[0]) / seconds


def medians(title: str, runs: list[dict[str, load.Stretch]]) -> dict[str, float]:
    click.echo(f"{title:26}{'nodes µs':>9}{'database µs':>13}{'moves/s':>9}{'p50 ms':>8}{'p99 ms':>8}")
    for shape, run in (each for shapes in runs for each in shapes.items()):
        waits = f"{run.p50_ms:8.1f}{run.p99_ms:8.1f}"
        click.echo(f"{shape:26}{run.cpu_us:9.0f}{run.beside_us:13.0f}{run.moves_per_s:9.0f}{waits}")
    return {shape: round(statistics.median(shapes[shape].cpu_us for shapes in runs), 1) for shape in SHAPES}


@click.command()
@click.option("--quick", is_flag=True, help="One short run, flat out, and no idle players.")
def main(quick: bool) -> None:
    with Postgres() as database:
        if not quick:
            click.echo(f"Rows written a second for 10,000 idle players: {idle_writes(database):.1f}")
            medians("200 tables of 8, paced", [moves(database, 4, 10, pace_ms=500)])
        runs = [moves(database, 1.5, 3, tables=QUICK_TABLES)] if quick else [moves(database, 4, 10) for _ in range(3)]
    click.echo(json.dumps(medians(f"{QUICK_TABLES if quick else 200} tables of 8, flat out", runs)))


if __name__ == "__main__":
    main()

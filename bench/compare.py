"""Pistas, saving every move, beside two Node game servers that keep theirs in memory. `make bench` runs this."""

import json
import statistics
from contextlib import ExitStack

import click

from bench import load

SERVERS = {"pistas": "pistas", "boardgame.io": "boardgame", "colyseus": "colyseus"}


def measure(name: str, warm_up: int, seconds: int) -> load.Stretch:
    with ExitStack() as stack:
        if name == "pistas":
            server = stack.enter_context(load.pistas(stack.enter_context(load.scratch()) / "bench.db"))
        else:
            server = stack.enter_context(load.peer(SERVERS[name]))
        return load.drive([server], server=SERVERS[name], stretches=[warm_up, seconds])[0]


@click.command()
@click.option("--quick", is_flag=True, help="One short run of each, in place of the median of three.")
@click.option("--only", type=click.Choice(list(SERVERS)), multiple=True)
def main(quick: bool, only: tuple[str, ...]) -> None:
    runs: dict[str, list[load.Stretch]] = {name: [] for name in only or SERVERS}
    click.echo(f"{'200 tables of 8':16}{'µs/move':>9}{'moves/s':>9}{'p50 ms':>8}{'p99 ms':>8}{'MB':>6}")
    for _ in range(1 if quick else 3):
        for name, done in runs.items():
            done.append(run := measure(name, *((3, 4) if quick else (5, 10))))
            figures = f"{run.cpu_us:9.0f}{run.moves_per_s:9.0f}{run.p50_ms:8.1f}{run.p99_ms:8.1f}{run.megabytes:6.0f}"
            click.echo(f"{name:16}{figures}")
    click.echo(
        json.dumps({name: round(statistics.median(run.cpu_us for run in done), 1) for name, done in runs.items()})
    )


if __name__ == "__main__":
    main()

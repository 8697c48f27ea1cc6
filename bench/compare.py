"""Pistas, saving every move, beside two Node game servers that keep theirs in memory. `make bench` runs this."""

import json
import statistics
from contextlib import ExitStack
from pathlib import Path

import click

from bench import chart, load

SERVERS = {
    "pistas": ("pistas",),
    "boardgame.io": ("boardgame",),
    "colyseus": ("colyseus",),
    "colyseus, views": ("colyseus", "views"),
}
HEADLINE = ("pistas", "boardgame.io", "colyseus")


def measure(names: list[str], warm_up: float, seconds: float) -> list[load.Stretch]:
    with ExitStack() as stack:
        db = stack.enter_context(load.scratch()) / "bench.db"
        starts = [load.pistas(db) if name == "pistas" else load.peer(*SERVERS[name]) for name in names]
        rivals = [(SERVERS[name][0], stack.enter_context(start)) for name, start in zip(names, starts, strict=True)]
        return load.drive_in_turns(rivals, warm_up, seconds)


@click.command()
@click.option("--quick", is_flag=True, help="One short run of the three servers, in place of the median of three runs.")
@click.option("--only", type=click.Choice(list(SERVERS)), multiple=True)
@click.option("--chart", "chart_file", type=click.Path(path_type=Path), help="Draw the medians into this SVG file.")
def main(quick: bool, only: tuple[str, ...], chart_file: Path | None) -> None:
    runs: dict[str, list[float]] = {name: [] for name in only or (HEADLINE if quick else SERVERS)}
    click.echo(f"{'200 tables of 8':16}{'µs/move':>9}{'moves/s':>9}{'p50 ms':>8}{'p99 ms':>8}{'MB':>6}")
    for _ in range(1 if quick else 3):
        for name, run in zip(runs, measure(list(runs), *((2.5, 3) if quick else (5, 10))), strict=True):
            runs[name].append(run.cpu_us)
            figures = f"{run.cpu_us:9.0f}{run.moves_per_s:9.0f}{run.p50_ms:8.1f}{run.p99_ms:8.1f}{run.megabytes:6.0f}"
            click.echo(f"{name:16}{figures}")
    medians = {name: round(statistics.median(done), 1) for name, done in runs.items()}
    if chart_file:
        chart_file.write_text(chart.bars("Server CPU for each move, in µs; less is better", medians), encoding="utf-8")
    click.echo(json.dumps({name: median for name, median in medians.items() if name in (only or HEADLINE)}))


if __name__ == "__main__":
    main()

"""Pistas, saving every move, beside two Node game servers that keep theirs in memory. `make bench` runs this."""

import json
import statistics
from contextlib import ExitStack
from pathlib import Path

import click

from bench import chart, load

SERVERS = {
    "pistas": ("pistas",),
    "pistas, whole": ("pistas", "whole"),
    "boardgame.io": ("boardgame",),
    "colyseus": ("colyseus",),
    "colyseus, views": ("colyseus", "views"),
}
HEADLINE = ("pistas", "boardgame.io", "colyseus")
PACE_MS = 500
SEATS, MOVES_IN_A_GAME = 8, 208


def measure(names: list[str], warm_up: float, seconds: float, **plan: int) -> list[load.Stretch]:
    with ExitStack() as stack:
        folder, rivals = stack.enter_context(load.scratch()), []
        for place, (kind, *variant) in enumerate(map(SERVERS.get, names)):
            start = load.pistas(folder / f"{place}.db") if kind == "pistas" else load.peer(kind, *variant)
            rivals.append(
                load.Rival([stack.enter_context(start)], {"server": kind, "whole": "whole" in variant, **plan})
            )
        return load.drive_in_turns(rivals, warm_up, seconds)


def medians(title: str, names: list[str], quick: bool, **plan: int) -> dict[str, float]:
    runs: dict[str, list[float]] = {name: [] for name in names}
    click.echo(f"{title:24}{'µs/move':>9}{'moves/s':>9}{'p50 ms':>8}{'p99 ms':>8}{'MB':>6}{'KB a seat a game':>18}")
    for _ in range(1 if quick else 3):
        for name, run in zip(names, measure(names, *((2.5, 3) if quick else (5, 10)), **plan), strict=True):
            runs[name].append(run.cpu_us)
            figures = f"{run.cpu_us:9.0f}{run.moves_per_s:9.0f}{run.p50_ms:8.1f}{run.p99_ms:8.1f}{run.megabytes:6.0f}"
            click.echo(f"{name:24}{figures}{run.received / SEATS * MOVES_IN_A_GAME / 1000:18.0f}")
    return {name: round(statistics.median(done), 1) for name, done in runs.items()}


@click.command()
@click.option("--quick", is_flag=True, help="One short run of the three servers, in place of the median of three runs.")
@click.option("--only", type=click.Choice(list(SERVERS)), multiple=True)
@click.option("--chart", "chart_file", type=click.Path(path_type=Path), help="Draw the medians into this SVG file.")
def main(quick: bool, only: tuple[str, ...], chart_file: Path | None) -> None:
    names = list(only or (HEADLINE if quick else SERVERS))
    if not quick:
        medians("200 tables of 8, paced", list(only or HEADLINE), quick, pace_ms=PACE_MS)
    flat_out = medians("200 tables of 8, flat out", names, quick)
    if chart_file:
        chart_file.write_text(chart.bars("Server CPU for each move, in µs; less is better", flat_out), encoding="utf-8")
    click.echo(json.dumps({name: median for name, median in flat_out.items() if name in (only or HEADLINE)}))


if __name__ == "__main__":
    main()

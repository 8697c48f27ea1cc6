"""`python -m bench.chaos [TRIAL]...` prints each trial's figures, and fails at the first broken promise."""

import asyncio
import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from bench.chaos.one_node import clock_jumps, full_disk, kills, sigterm
from bench.chaos.rudeness import rude_clients
from bench.chaos.two_nodes import cluster, failover, rolling_restart

TIMES = {
    kills: 200,
    cluster: 5,
    failover: 5,
    rolling_restart: 3,
    clock_jumps: 3,
    full_disk: 3,
    sigterm: 5,
    rude_clients: 8,
}
TRIALS = {trial.__name__: trial for trial in TIMES}


@click.command()
@click.argument("trials", nargs=-1, type=click.Choice(list(TRIALS)))
@click.option("--seed", default=1, help="Fixes the order of the faults and the waits between them.")
@click.option("--times", type=click.IntRange(1, 10_000), help="How often each fault strikes.")
@click.option("--tables", default=6, type=click.IntRange(1, 50), help="Tables of three that play meanwhile.")
def chaos(trials, seed, times, tables):
    for name in trials or TRIALS:
        trial, began = TRIALS[name], time.monotonic()
        with TemporaryDirectory(prefix="pistas-chaos-") as folder:
            figures = asyncio.run(trial(Path(folder), seed, times or TIMES[trial], tables))
        click.echo(f"{name} ({time.monotonic() - began:.0f} s, load average {os.getloadavg()[0]:.1f})")
        for label, value in figures.items():
            if isinstance(value, list):
                value = f"least {min(value):.2f}, median {median(value):.2f}, most {max(value):.2f}, of {len(value)}"
            click.echo(f"  {label}: {value}")


chaos()

"""`pistas serve`"""

import asyncio
import os
from contextlib import suppress
from dataclasses import fields
from typing import Any

import click
import segno

from pistas.cli import logs
from pistas.cli.loop import new_loop
from pistas.cli.server import CannotServe, run
from pistas.settings import Settings

_RANGES: dict[str, Any] = {
    "port": click.IntRange(0, 65535),
    "metrics_port": click.IntRange(0, 65535),
    "keep_days": click.IntRange(0, 36_500),
    "log_format": click.Choice(["auto", "text", "json"]),
    "log_level": click.Choice(["auto", "debug", "info", "warning", "error"]),
}


def _flags() -> list[click.Parameter]:
    kinds: dict[Any, click.ParamType[Any]] = {str: click.STRING, int: click.IntRange(0), bool: click.BOOL}
    return [
        click.Option(
            [f"--{setting.name.replace('_', '-')}"],
            type=_RANGES.get(setting.name, kinds[setting.type]),
            default=setting.default,
            envvar=f"PISTAS_{setting.name.upper()}",
            metavar="on|off" if setting.type is bool else None,
            help=setting.metadata["help"],
            show_default=setting.default != "",
        )
        for setting in fields(Settings)
    ]


@click.command(params=_flags())
def serve(**settings: Any) -> None:
    """Serve the games. Each option is also a variable, such as PISTAS_PORT."""
    logs.configure(settings["log_format"], settings["log_level"])
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(run(Settings(**settings), _announce))
            # The database is closed. A normal exit would wait for any thread still loading a dictionary or a deck.
            os._exit(0)
    except CannotServe as error:
        raise click.ClickException(str(error)) from None


def _announce(url: str) -> None:
    click.echo(f"Pistas is ready at {url}")
    with suppress(UnicodeEncodeError):
        segno.make_qr(url, error="l").terminal(compact=True, border=2)
    click.echo("Open that address on each phone, or scan the code. Ctrl+C stops the server; games are saved.")

"""`pistas serve`"""

import asyncio
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from typing import Any

import click
import segno

from pistas.cli import logs
from pistas.cli.loop import new_loop
from pistas.cli.server import CannotServe, Ready, run
from pistas.settings import Settings

_RANGES: dict[str, Any] = {
    "port": click.IntRange(0, 65535),
    "metrics_port": click.IntRange(0, 65535),
    "keep_days": click.IntRange(0, 36_500),
    "log_format": click.Choice(["auto", "text", "json"]),
    "log_level": click.Choice(["auto", "debug", "info", "warning", "error"]),
}


def flags() -> list[click.Parameter]:
    kinds: dict[Any, click.ParamType[Any]] = {str: click.STRING, int: click.IntRange(0), bool: click.BOOL}
    return [
        click.Option(
            [f"--{setting.name.replace('_', '-')}"],
            type=_RANGES.get(setting.name, kinds[setting.type]),
            default=setting.default,
            envvar=f"PISTAS_{setting.name.upper()}",
            is_flag=setting.default is False,
            metavar="on|off" if setting.default is True else None,
            help=setting.metadata["help"],
            show_default=setting.default != "",
        )
        for setting in fields(Settings)
    ]


@click.command(params=flags())
def serve(**settings: Any) -> None:
    """Serve the games. Each option is also a variable, such as PISTAS_PORT."""
    try:
        serve_until_stopped(Settings(**settings), announce)
    except CannotServe as error:
        raise click.ClickException(str(error)) from None


def serve_until_stopped(settings: Settings, on_ready: Callable[[Ready], None]) -> None:
    logs.configure(settings.log_format, settings.log_level)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(run(settings, on_ready, _announce_shared))
        # The database is closed. A normal exit would wait for any thread still loading a dictionary or a deck.
        os._exit(0)


def announce(ready: Ready) -> None:
    click.echo(f"Pistas is ready at {ready.url}")
    _draw(ready.url)
    click.echo("Open that address on each phone, or scan the code. Ctrl+C stops the server; games are saved.")
    if ready.others:
        others = ", ".join(f"{network.address} ({network.adapter})" for network in ready.others)
        click.echo(f"If the phones are on another network, this computer is also at {others}.")
    # Its address holds a key, which a log should not.
    if ready.host_page and sys.stdout.isatty():
        click.echo(f"To choose the network or share a link, open {ready.host_page}")


def _announce_shared(url: str) -> None:
    with suppress(OSError):
        click.echo(f"Friends anywhere can join your tables at {url}")
        _draw(url)
        click.echo("That link's traffic passes through Cloudflare. Create tables from this computer or its network.")


def _draw(url: str) -> None:
    with suppress(UnicodeEncodeError):
        segno.make_qr(url, error="l").terminal(compact=True, border=2)

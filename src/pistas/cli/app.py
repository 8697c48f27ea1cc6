"""`pistas app`, which is what a double click on the built program runs."""

import http.client
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click
from click.core import ParameterSource

from pistas.cli.serve import announce, flags, serve_until_stopped
from pistas.cli.server import CannotServe, Ready
from pistas.settings import Settings, default_database
from pistas.web.routes import API

TWIN_WAIT_S = 8
"""How long to wait for a copy that was started a moment before this one."""


@click.command(params=flags())
@click.pass_context
def app(context: click.Context, /, **given: Any) -> None:
    """Serve on a free port and open the host's page. If it is running already, only open that page."""
    settings = Settings(**given)
    note = Path(default_database()).with_name("host-page.txt")
    if _open_running(note):
        return
    if context.get_parameter_source("port") is ParameterSource.DEFAULT:
        # Browsers keep their seats by address, so the last port is the best one.
        ports = filter(None, (urlsplit(_read(note)).port, *range(settings.port, settings.port + 10)))
        settings = replace(settings, port=next((port for port in ports if _is_free(settings.host, port)), 0))

    def on_ready(ready: Ready) -> None:
        announce(ready)
        if ready.host_page:
            note.parent.mkdir(parents=True, exist_ok=True)
            note.touch(0o600)
            note.write_text(ready.host_page, encoding="utf-8")
        # Some browsers do not return until they are closed.
        threading.Thread(target=_show, args=[ready.host_page or ready.url], daemon=True).start()

    try:
        serve_until_stopped(settings, on_ready)
    except CannotServe as error:
        deadline = time.monotonic() + TWIN_WAIT_S
        while time.monotonic() < deadline:
            if _open_running(note):
                return
            time.sleep(0.2)
        click.echo(f"Error: {error}", err=True)
        # The window that a double click opens would close before anyone read that.
        click.pause()
        context.exit(1)


def _read(note: Path) -> str:
    with suppress(OSError, ValueError):
        page = note.read_text(encoding="utf-8")
        if urlsplit(page).hostname in ("127.0.0.1", "::1") and urlsplit(page).port:
            return page
    return ""


def _open_running(note: Path) -> bool:
    """Only the server that wrote the note answers to its key."""
    page = urlsplit(_read(note))
    if not page.netloc:
        return False
    try:
        with closing(http.client.HTTPConnection(page.netloc, timeout=3)) as server:
            server.request("GET", f"/{API}/host", headers={"Pistas-Host-Key": page.fragment})
            running = b'"shared_url"' in server.getresponse().read(1 << 16)
    except (OSError, ValueError, http.client.HTTPException):
        return False
    if running:
        click.echo("Pistas is running already.")
        _show(page.geturl())
    return running


def _is_free(host: str, port: int) -> bool:
    """macOS and Windows let a server take every address on a port whose loopback is another program's."""
    try:
        for address in (host, "127.0.0.1"):
            socket.create_server((address, port)).close()
    except OSError:
        return False
    return True


def _show(url: str) -> None:
    """A built program points the loader at its own libraries, which would break the browser's."""
    ours = os.environ.get("LD_LIBRARY_PATH") if getattr(sys, "frozen", False) else None
    if ours:
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        if not webbrowser.open(url):
            click.echo(f"Open {url} in this computer's browser.")
    finally:
        if ours:
            os.environ["LD_LIBRARY_PATH"] = ours

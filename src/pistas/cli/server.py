"""Runs one node from start to stop."""

import asyncio
import errno
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from aiohttp import web

from pistas.bots import make_brain
from pistas.cli.collector import STEP_S, Collector
from pistas.cli.features import FEATURES
from pistas.features.host import tunnel
from pistas.features.host.hosting import HOSTING
from pistas.features.host.routes import FEATURE as HOST
from pistas.runtime import Runtime
from pistas.settings import Settings, default_database
from pistas.store import open_database
from pistas.store.database import Unavailable, Unusable
from pistas.web import limits
from pistas.web.address import Addresses
from pistas.web.app import make_app, start_background_work
from pistas.web.networks import Network
from pistas.web.site import SITE

log = logging.getLogger("pistas")

SHUTDOWN_S = 0.3
SPARE_FILES = 2000


class CannotServe(Exception):
    """The message is one plain line for the operator."""


class Ready(NamedTuple):
    url: str
    """The address to give to players."""
    others: list[Network]
    """The machine's other real networks."""
    host_page: str | None
    """With its key. None if the server does not listen on loopback."""


async def run(settings: Settings, on_ready: Callable[[Ready], None], on_shared: Callable[[str], None]) -> None:
    """Serves until SIGINT, SIGTERM or the host's Stop. `on_shared` gets each address that the tunnel is given."""
    if settings.share and not tunnel.find_cloudflared():
        raise CannotServe(f"--share needs cloudflared, which is not installed. To get it: {tunnel.INSTALL}")
    stop = asyncio.Event()
    for signum in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    async with AsyncExitStack() as stack:
        try:
            Addresses(settings)
            brain = make_brain(settings.bot_url or None, settings.bot_model or None)
            stack.push_async_callback(brain.close)
            db = await open_database(settings.db or default_database(), serving=True)
            stack.push_async_callback(db.close)
            runtime = await Runtime.open(db, brain)
        except (Unusable, ValueError) as error:
            raise CannotServe(str(error)) from None
        except Unavailable as error:
            raise CannotServe(f"Cannot write to the database: {error}.") from None
        app = make_app(settings, runtime, (*FEATURES, HOST))
        hosting = app[HOSTING]
        hosting.stop = stop
        open_files = _allow_open_files(2 * settings.max_sockets + SPARE_FILES)
        if settings.metrics_port:
            from pistas.web.metrics import make_metrics_app

            metrics = make_metrics_app(app[SITE])
            await _listen(stack, metrics, settings.metrics_host, settings.metrics_port, "--metrics-port")
        runner = await _listen(stack, app, settings.host, settings.port, "--port")
        hosting.attach(runner, on_shared)
        stack.push_async_callback(hosting.unshare)
        port = hosting.port
        start_background_work(app)
        runtime.every(STEP_S, Collector().step)
        log.info("Serving on port %d.", port, extra={"event": "ready", "port": port, "open_files": open_files})
        on_ready(_ready(app[SITE].addresses, runner.addresses[0][0], port, hosting.key))
        if settings.share:
            await hosting.share()
        await stop.wait()
        log.info("Stopping.", extra={"event": "stopping"})


def _ready(addresses: Addresses, host: str, port: int, key: str) -> Ready:
    here = {"0.0.0.0": "127.0.0.1", "127.0.0.1": "127.0.0.1", "::": "[::1]", "::1": "[::1]"}.get(host)
    others = [network for network in addresses.choices()[1:] if not network.virtual]
    return Ready(addresses.home(port), others, here and f"http://{here}:{port}{addresses.base}host#{key}")


def _allow_open_files(wanted: int) -> int | None:
    """A connection is an open file, and many systems start a process with leave for 1,024, or 256."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    while soft != resource.RLIM_INFINITY and wanted > soft:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        except (ValueError, OSError, OverflowError):
            wanted = hard if 0 < hard < wanted else wanted // 2
    return soft


async def _listen(stack: AsyncExitStack, app: web.Application, host: str, port: int, flag: str) -> web.AppRunner:
    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        keepalive_timeout=limits.IDLE_CONNECTION_S,
        shutdown_timeout=SHUTDOWN_S,
    )
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
        return runner
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(f"Port {port} is already in use; choose another with {flag}.") from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
        raise CannotServe(f"Cannot listen on {host}, port {port}: {reason}.") from None

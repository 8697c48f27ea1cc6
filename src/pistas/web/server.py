"""Runs one node from start to stop."""

import asyncio
import errno
import os
import signal
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress

from aiohttp import web

from pistas.bots import make_brain
from pistas.hall.hall import Hall
from pistas.settings import Settings, default_database
from pistas.store import open_database
from pistas.store.database import Unavailable, Unusable
from pistas.web.address import Addresses
from pistas.web.app import make_app, start_background_work

SHUTDOWN_S = 0.5


class CannotServe(Exception):
    """The message is one plain line for the operator."""


async def run(settings: Settings, on_ready: Callable[[str], None]) -> None:
    """Serves until SIGINT or SIGTERM. `on_ready` gets the address to give to players."""
    stop = asyncio.Event()
    for signum in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    async with AsyncExitStack() as stack:
        try:
            addresses = Addresses(settings)
            brain = make_brain(settings.bot_url or None, settings.bot_model or None)
            stack.push_async_callback(brain.close)
            db = await open_database(settings.db or default_database(), serving=True)
            stack.push_async_callback(db.close)
            hall = await Hall.open(db, brain, keep_days=settings.keep_days)
        except (Unusable, ValueError) as error:
            raise CannotServe(str(error)) from None
        except Unavailable as error:
            raise CannotServe(f"Cannot write to the database: {error}.") from None
        app = make_app(settings, hall)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_S)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await _listen(runner, settings)
        start_background_work(app)
        on_ready(addresses.home(runner.addresses[0][1]))
        await stop.wait()


async def _listen(runner: web.AppRunner, settings: Settings) -> None:
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(f"Port {settings.port} is already in use; choose another with --port.") from None
        reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
        raise CannotServe(f"Cannot listen on {settings.host}, port {settings.port}: {reason}.") from None

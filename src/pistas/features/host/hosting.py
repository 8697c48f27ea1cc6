"""What the host controls of a running server."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Callable

from aiohttp import web

from pistas.features.host import tunnel
from pistas.features.host.messages import Sharing
from pistas.web.address import Addresses

log = logging.getLogger("pistas")


class Hosting:
    def __init__(self, addresses: Addresses) -> None:
        self._addresses = addresses
        self._tunnel: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()
        self._runner: web.BaseRunner | None = None
        self._on_shared: Callable[[str], None] = lambda url: None
        self.key = secrets.token_urlsafe(16)
        """A bare proxy's requests look like this machine's own, so the host's page needs a secret too."""
        self.port = 0
        self.reached = False
        self.sharing: Sharing = "off"
        self.stop = asyncio.Event()

    def attach(self, runner: web.BaseRunner, on_shared: Callable[[str], None]) -> None:
        self._runner, self._on_shared, self.port = runner, on_shared, runner.addresses[0][1]

    async def share(self) -> None:
        async with self._changing:
            if self._tunnel or self.stop.is_set():
                return
            program = tunnel.find_cloudflared()
            self.sharing = "opening" if program else "missing"
            if program:
                port = await self._tunnel_port()
                self._tunnel = asyncio.create_task(tunnel.keep_open(program, port, self._up, self._down))

    async def unshare(self) -> None:
        async with self._changing:
            if self._tunnel:
                self._tunnel.cancel()
                await asyncio.wait([self._tunnel])
            self._tunnel, self._addresses.shared, self.sharing = None, "", "off"

    async def _tunnel_port(self) -> int:
        """On a port of its own, a stranger is known for one whatever headers they send."""
        if self._addresses.tunnel_port is None:
            assert self._runner
            listener = socket.create_server(("127.0.0.1", 0))
            self._addresses.tunnel_port = int(listener.getsockname()[1])
            await web.SockSite(self._runner, listener).start()
        return self._addresses.tunnel_port

    def _up(self, url: str) -> None:
        self._addresses.shared, self.sharing = url, "on"
        log.info("The shared link is open.", extra={"event": "shared"})
        self._on_shared(url + self._addresses.base)

    def _down(self, reason: str) -> None:
        self._addresses.shared, self.sharing = "", "failed"
        message = "The shared link is down (%s). Trying again; the game goes on on this network."
        log.warning(message, reason, extra={"event": "unshared"})


HOSTING = web.AppKey("hosting", Hosting)

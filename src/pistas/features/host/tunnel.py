"""Keeps a Cloudflare quick tunnel open, by running `cloudflared`."""

import asyncio
import ctypes
import os
import re
import shutil
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NoReturn

INSTALL = {"win32": "winget install --id Cloudflare.cloudflared", "darwin": "brew install cloudflared"}.get(
    sys.platform, "https://github.com/cloudflare/cloudflared/releases"
)
FIRST_RETRY_S = 1
SLOWEST_RETRY_S = 60
OPENING_S = 45
CLOSING_S = 2

# Its errors quote api.trycloudflare.com, which hands tunnels out and is not one.
_ADDRESS = re.compile(rb"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_PR_SET_PDEATHSIG = 1


def find_cloudflared() -> str | None:
    return shutil.which("cloudflared")


async def keep_open(program: str, port: int, on_up: Callable[[str], None], on_down: Callable[[str], None]) -> NoReturn:
    """Runs until it is cancelled. `on_up` gets each new address, and `on_down` the reason, as far as it is known."""
    clock, pause = asyncio.get_running_loop().time, FIRST_RETRY_S
    while True:
        began, reason = clock(), "cloudflared stopped"
        try:
            async with _cloudflared(program, port) as log:
                on_up(await asyncio.wait_for(_address_in(log), OPENING_S))
                # From here on its log may quote what players ask for, so it is dropped.
                while await log.read(1 << 16):
                    pass
        except TimeoutError:
            reason = "cloudflared gave no address"
        except (OSError, ValueError) as error:
            reason = str(error)
        on_down(reason)
        if clock() - began > SLOWEST_RETRY_S:
            pause = FIRST_RETRY_S
        await asyncio.sleep(pause)
        pause = min(2 * pause, SLOWEST_RETRY_S)


async def _address_in(log: asyncio.StreamReader) -> str:
    last = b"it said nothing"
    async for line in log:
        if found := _ADDRESS.search(line):
            return found[0].decode()
        last = line.strip() or last
    raise ConnectionError(f"cloudflared stopped: {last[:300].decode(errors='replace')}")


@asynccontextmanager
async def _cloudflared(program: str, port: int) -> AsyncIterator[asyncio.StreamReader]:
    """The user's own settings for cloudflared are left out: they could publish another service, or hide the log."""
    process = await asyncio.create_subprocess_exec(
        *(program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", f"http://127.0.0.1:{port}"),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},
        preexec_fn=_end_with_the_server(),
    )
    try:
        assert process.stdout
        yield process.stdout
    finally:
        # Asked to stop, it waits half a minute for open sockets.
        try:
            with suppress(ProcessLookupError, TimeoutError):
                process.terminate()
                await asyncio.wait_for(process.wait(), CLOSING_S)
        finally:
            with suppress(ProcessLookupError):
                process.kill()


def _end_with_the_server() -> Callable[[], object] | None:
    """Even if the server is killed. Elsewhere an orphan is left pointing at a port that nothing listens on."""
    if sys.platform != "linux":
        return None
    return partial(ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGKILL))

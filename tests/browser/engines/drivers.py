"""Browsers that Playwright cannot drive, each by its own protocol. A driver gives `open`, `run` and `picture`."""

import asyncio
import base64
import itertools
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from types import SimpleNamespace

import aiohttp

from tests.kit.postgres import free_port
from tests.kit.tools import tool

PATIENCE_S = 60


@contextmanager
def started(command, home, *, stdout=subprocess.DEVNULL, **env):
    """A browser has many processes, so it gets a group of its own."""
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home), **env}
    with subprocess.Popen(
        command, env=env, stdin=subprocess.PIPE, stdout=stdout, stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


async def once_up(ask):
    async with asyncio.timeout(PATIENCE_S):
        while True:
            try:
                return await ask()
            except (aiohttp.ClientError, IndexError):
                await asyncio.sleep(0.1)


def commands(ws):
    """Firefox's WebDriver BiDi and Chromium's DevTools protocol number their commands alike."""
    ids = itertools.count(1)

    async def call(method, **params):
        await ws.send_json({"id": (number := next(ids)), "method": method, "params": params})
        while (answer := await ws.receive_json(timeout=PATIENCE_S)).get("id") != number:
            pass
        assert "error" not in answer and "exceptionDetails" not in answer["result"], answer
        return answer["result"]

    return call


@asynccontextmanager
async def firefox(home, width, height):
    port, program = free_port(), shutil.which("firefox-esr") or shutil.which("firefox")
    # Whatever Firefox would fetch for itself goes to a closed port. It never sends loopback through a proxy.
    offline = {"type": 1, "http": "127.0.0.1", "ssl": "127.0.0.1", "failover_direct": False, "allow_bypass": False}
    offline |= dict.fromkeys(("http_port", "ssl_port"), free_port())
    (home / "user.js").write_text(
        "".join(f'user_pref("network.proxy.{k}", {json.dumps(v)});' for k, v in offline.items())
    )
    with started([program, "--headless", "--profile", home, f"--remote-debugging-port={port}"], home):
        async with aiohttp.ClientSession() as http:
            call = commands(await once_up(lambda: http.ws_connect(f"ws://127.0.0.1:{port}/session")))
            await call("session.new", capabilities={})
            tab = {"context": (await call("browsingContext.create", type="tab"))["context"]}
            await call("browsingContext.setViewport", **tab, viewport={"width": width, "height": height})

            async def run(script):
                answer = await call("script.evaluate", expression=script, target=tab, awaitPromise=False)
                return answer["result"].get("value")

            async def picture():
                return (await call("browsingContext.captureScreenshot", **tab))["data"]

            yield SimpleNamespace(
                open=lambda url: call("browsingContext.navigate", **tab, url=url, wait="complete"),
                run=run,
                picture=picture,
            )


@contextmanager
def display(home):
    with started(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"], home, stdout=subprocess.PIPE
    ) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@asynccontextmanager
async def webkit(home, width, height):
    port = free_port()
    env = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
    with display(home) as screen, started(["WebKitWebDriver", f"--port={port}"], home, DISPLAY=screen, **env):
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:

            async def call(path, body=None):
                async with http.request("GET" if body is None else "POST", path, json=body) as response:
                    assert response.ok, await response.text()
                    return (await response.json())["value"]

            await once_up(lambda: call("/status"))
            session = f"/session/{(await call('/session', {'capabilities': {}}))['sessionId']}"
            yield SimpleNamespace(
                open=lambda url: call(f"{session}/url", {"url": url}),
                run=lambda script: call(f"{session}/execute/sync", {"script": f"return {script}", "args": []}),
                picture=lambda: call(f"{session}/screenshot"),
            )


@asynccontextmanager
async def chromium_69(home, width, height):
    port = free_port()
    env = {"PYTHONPATH": str(tool("qt")), "QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
    # Its sandbox is older than the system calls of today's C library.
    env |= {"QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}", "QTWEBENGINE_DISABLE_SANDBOX": "1"}
    command = [sys.executable, Path(__file__).with_name("chromium_69.py"), str(width), str(height)]
    with started(command, home, stdout=subprocess.PIPE, **env) as qt:
        async with aiohttp.ClientSession() as http:

            async def connect():
                async with http.get(f"http://127.0.0.1:{port}/json") as pages:
                    return await http.ws_connect((await pages.json())[0]["webSocketDebuggerUrl"], max_msg_size=0)

            call = commands(await once_up(connect))

            async def run(script):
                return (await call("Runtime.evaluate", expression=script))["result"].get("value")

            async def picture():
                os.write(qt.stdin.fileno(), bytes(home / "picture.png\n"))
                qt.stdout.readline()
                return base64.b64encode((home / "picture.png").read_bytes())

            assert "Chrome/69." in await run("navigator.userAgent")
            yield SimpleNamespace(open=lambda url: call("Page.navigate", url=url), run=run, picture=picture)

"""`pistas app` on loopback, with a home of its own and a browser that only notes what it was asked to open."""

import os
import subprocess
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

from tests.kit.api import Api
from tests.kit.patience import once_true


def desktop(home):
    """The variables of a user who has just logged in."""
    (home / "browser").write_text(f'#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" >> {home}/opened\n')
    (home / "browser").chmod(0o755)
    (home / "opened").touch()
    env = {"HOME": str(home), "BROWSER": str(home / "browser"), "PATH": str(home / "bin"), "PISTAS_HOST": "127.0.0.1"}
    return env | {"PISTAS_CLIENT": os.environ.get("PISTAS_CLIENT", ""), "PISTAS_PORT": "0"}


def opened(home):
    return (home / "opened").read_text().split()


@asynccontextmanager
async def app(home, command=(sys.executable, "-m", "pistas", "app"), **env):
    """Gives `page`, the address that the browser got; `api`; `host`, which calls the host's route; and `process`."""
    env = desktop(home) | env
    before = len(opened(home))
    with subprocess.Popen(command, env=env, cwd=home, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
        try:
            await once_true(lambda: len(opened(home)) > before or process.poll() is not None)
            page = opened(home)[before]
            url, key = page.split("/host#")
            async with Api(url) as api:

                def host(method="GET", body=None, **headers):
                    return api.request(method, "/host", body, headers={"Pistas-Host-Key": key, **headers})

                yield SimpleNamespace(page=page, api=api, host=host, process=process, env=env)
        finally:
            process.terminate()

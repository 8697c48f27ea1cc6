"""The `pistas` command, run beside whatever the test's own loop is serving."""

import asyncio
import sys
from types import SimpleNamespace

from click.testing import CliRunner

from pistas.cli import main


async def pistas(*arguments):
    """Gives `exit_code` and `output`. `serve` needs a process of its own, for its signals."""
    arguments = list(map(str, arguments))
    if arguments[0] != "serve":
        return await asyncio.to_thread(CliRunner().invoke, main, arguments, catch_exceptions=False)
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "pistas", *arguments, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT
    )
    try:
        output, _ = await asyncio.wait_for(process.communicate(), 60)
    finally:
        if process.returncode is None:
            process.kill()
    return SimpleNamespace(exit_code=process.returncode, output=output.decode())

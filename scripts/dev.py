"""Serves on loopback, rebuilding the client and restarting the server whenever their sources change."""

import shlex
import subprocess
import sys
from pathlib import Path

import watchfiles

ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    serve = [sys.executable, "-m", "pistas", "serve", "--host", "127.0.0.1", "--db", ".venv/dev.db", *sys.argv[1:]]
    with subprocess.Popen(["npm", "run", "--silent", "dev"], cwd=ROOT / "client") as client:
        try:
            watchfiles.run_process(ROOT / "src", target=shlex.join(serve), watch_filter=watchfiles.PythonFilter())
        finally:
            client.terminate()

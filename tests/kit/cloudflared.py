"""A stand-in for cloudflared. It logs as the real one does, and connects to nothing."""

import json
import sys

import psutil

PROGRAM = """
import json, os, pathlib, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
folder = pathlib.Path(__file__).parent
with (folder / "runs").open("a") as runs:
    print(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:], "env": dict(os.environ)}), file=runs)
def say(line): print("2026-01-01T00:00:00Z", line, file=sys.stderr, flush=True)
say("INF Subject to the terms of use (https://www.cloudflare.com/website-terms/)")
say("INF Requesting new quick Tunnel on trycloudflare.com...")
if (folder / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
say(f"INF |  https://run-{len((folder / 'runs').read_text().splitlines())}.trycloudflare.com   |")
say("ERR Request failed dest=https://other.trycloudflare.com/t/QZXWK " + "x" * 200_000)
time.sleep(600)
"""


class Cloudflared:
    """Give `env` to a server, and this is the only program on its path. It is as slow to stop as the real one."""

    def __init__(self, folder):
        self.folder, self.env = folder, {"PATH": str(folder)}
        folder.mkdir()

    def install(self):
        (self.folder / "cloudflared").write_text(f"#!{sys.executable}{PROGRAM}")
        (self.folder / "cloudflared").chmod(0o755)
        return self

    @property
    def runs(self):
        file = self.folder / "runs"
        return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []

    @property
    def origin(self):
        """Where it was told to send visitors."""
        arguments = self.runs[-1]["arguments"]
        return arguments[arguments.index("--url") + 1]

    def is_running(self):
        try:
            return psutil.Process(self.runs[-1]["pid"]).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    def crash(self):
        psutil.Process(self.runs[-1]["pid"]).kill()

"""Starts servers and the load driver on cores of their own, and measures the servers while it runs."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

PEERS = Path(__file__).parent / "peers"
SERVER_CORE, DRIVER_CORE = 0, -1


@dataclass(frozen=True)
class Running:
    process: psutil.Process
    url: str

    @property
    def cpu(self) -> float:
        """Seconds, over all its threads and child processes."""
        return float(sum(sum(process.cpu_times()[:4]) for process in (self.process, *self.process.children())))

    @property
    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)


@dataclass(frozen=True)
class Stretch:
    cpu_us: float
    """The servers' CPU time for each move."""
    beside_us: float
    """That of the process watched beside them."""
    moves_per_s: float
    p50_ms: float
    p99_ms: float
    megabytes: float


@contextmanager
def scratch() -> Iterator[Path]:
    """Beside the project, because the system's temporary folder is often in memory, where a sync costs nothing."""
    with tempfile.TemporaryDirectory(prefix="bench-", dir=sys.prefix) as folder:
        yield Path(folder)


@contextmanager
def pistas(db: Path | str) -> Iterator[Running]:
    command = [sys.executable, "-m", "pistas", "serve", "--host", "127.0.0.1", "--port", "0", "--db", str(db)]
    with _serving(command, {"PISTAS_RATE_LIMIT": "off", "PISTAS_LOG_LEVEL": "warning"}) as server:
        yield server


@contextmanager
def peer(name: str, *arguments: str) -> Iterator[Running]:
    quiet = {"NODE_ENV": "production", "DO_NOT_TRACK": "1", "PM2_DISABLE_VERSION_CHECK": "true"}
    with _serving(["node", str(PEERS / "servers" / f"{name}.js"), *arguments], quiet) as server:
        yield server


def drive(servers: Sequence[Running], beside: Running | None = None, **plan: Any) -> list[Stretch]:
    """The plan is described in peers/drive.js. The first stretch is the warm-up, and is left out."""
    plan = {"server": "pistas", "tables": 200, **plan, "urls": [server.url for server in servers]}
    stretches = []
    with _process(["node", str(PEERS / "drive.js"), json.dumps(plan)], {}, DRIVER_CORE) as driver:
        assert driver.stdout
        before = None
        for line in driver.stdout:
            now = time.monotonic(), sum(server.cpu for server in servers), beside.cpu if beside else 0
            if before:
                seen = json.loads(line)
                seconds, cpu, other = (late - early for late, early in zip(now, before, strict=True))
                memory = sum(server.megabytes for server in servers)
                moves = seen["moves"]
                per_move = 1e6 * cpu / moves, 1e6 * other / moves
                stretches.append(Stretch(*per_move, moves / seconds, seen["p50_ms"], seen["p99_ms"], memory))
            before = now
        if driver.wait():
            raise SystemExit("The load driver failed.")
    return stretches[1:]


@contextmanager
def _serving(command: list[str], env: dict[str, str]) -> Iterator[Running]:
    with _process(command, env, SERVER_CORE) as process:
        assert process.stdout
        for line in process.stdout:
            if found := re.search(r"ready at (http://127\.0\.0\.1:\d+/)", line):
                yield Running(psutil.Process(process.pid), found[1])
                return
        raise SystemExit(f"{' '.join(command)} did not start.")


@contextmanager
def _process(command: list[str], env: dict[str, str], core: int) -> Iterator[subprocess.Popen[str]]:
    def prepare() -> None:
        if sys.platform == "linux":
            os.sched_setaffinity(0, {sorted(os.sched_getaffinity(0))[core]})

    environment = {**os.environ, **env}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True, preexec_fn=prepare) as process:
        try:
            yield process
        finally:
            process.kill()

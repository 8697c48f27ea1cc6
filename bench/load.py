"""Starts servers and the load driver on cores of their own, and measures the servers while it runs."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from select import select
from typing import Any

import psutil

PEERS = Path(__file__).parent / "peers"
SERVER_CORE, DRIVER_CORE = 0, -1
TURN_S = 0.5
PATIENCE_S = 300


@dataclass(frozen=True)
class Running:
    process: psutil.Process
    url: str

    @property
    def cpu(self) -> float:
        """Seconds, over all its threads and child processes."""
        while True:
            # A child that ends meanwhile passes its time to its parent, so count again.
            with suppress(psutil.NoSuchProcess):
                children = sum(sum(child.cpu_times()[:4]) for child in self.process.children())
                break
            assert self.process.is_running(), "the server has died"
        return float(children + sum(self.process.cpu_times()[:4]))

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
    received: float
    """Bytes for each move, by all of a table's seats."""


@dataclass(frozen=True)
class Rival:
    servers: Sequence[Running]
    plan: dict[str, Any]

    @property
    def cpu(self) -> float:
        return sum(server.cpu for server in self.servers)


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


def drive(servers: Sequence[Running], beside: Running | None = None, drivers: int = 1, **plan: Any) -> list[Stretch]:
    """Each driver follows the plan, as peers/drive.js describes. The first stretch is the warm-up, and is left out."""

    def clocks() -> tuple[float, ...]:
        cpu = sum(server.cpu for server in servers)
        return time.monotonic(), cpu, beside.cpu if beside else 0, sum(map(_bytes_read, started))

    with ExitStack() as stack:
        started = [stack.enter_context(_driver(servers, plan)) for _ in range(drivers)]
        for driver in started:
            _hear(driver)
        for driver in started:
            _tell(driver, "go")
        stretches, before = [], clocks()
        for _ in plan["stretches"]:
            waits = [wait for driver in started for wait in json.loads(_hear(driver))]
            now = clocks()
            seconds, cpu, other, read = (late - early for late, early in zip(now, before, strict=True))
            stretches.append(_stretch(waits, seconds, cpu, other, read, sum(server.megabytes for server in servers)))
            before = now
    return stretches[1:]


@contextmanager
def seated(servers: Sequence[Running], **plan: Any) -> Iterator[None]:
    """Players who keep their sockets open and make no move."""
    with _driver(servers, plan) as driver:
        _hear(driver)
        yield


def drive_in_turns(
    rivals: Sequence[Rival], warm_up: float, seconds: float, beside: Running | None = None
) -> list[Stretch]:
    """Loads each rival for so long, half a second at a time, so that a machine's slow spells fall on all.

    A server's CPU time includes whatever it does between its turns.
    """
    with ExitStack() as stack:
        drivers = [stack.enter_context(_driver(r.servers, {**r.plan, "turn_ms": TURN_S * 1000})) for r in rivals]
        for driver in drivers:
            _hear(driver)
        for length in (warm_up, seconds):
            before = [(rival.cpu, _bytes_read(driver)) for rival, driver in zip(rivals, drivers, strict=True)]
            spent, spent_beside = [0.0] * len(rivals), [0.0] * len(rivals)
            for _ in range(round(length / TURN_S)):
                for place, driver in enumerate(drivers):
                    began, other = time.monotonic(), beside.cpu if beside else 0
                    _tell(driver, "play")
                    _hear(driver)
                    spent[place] += time.monotonic() - began
                    spent_beside[place] += beside.cpu - other if beside else 0
            stretches = []
            for rival, driver, (cpu, read), busy, other in zip(
                rivals, drivers, before, spent, spent_beside, strict=True
            ):
                _tell(driver, "report")
                waits, megabytes = json.loads(_hear(driver)), sum(server.megabytes for server in rival.servers)
                stretches.append(_stretch(waits, busy, rival.cpu - cpu, other, _bytes_read(driver) - read, megabytes))
        return stretches


def _bytes_read(driver: subprocess.Popen[str]) -> int:
    """Only Linux counts them."""
    return psutil.Process(driver.pid).io_counters().read_chars if sys.platform == "linux" else 0


def _stretch(waits: list[float], seconds: float, cpu: float, beside: float, read: float, megabytes: float) -> Stretch:
    moves = len(waits)
    p50, p99 = (sorted(waits)[int(share * moves)] for share in (0.5, 0.99))
    return Stretch(1e6 * cpu / moves, 1e6 * beside / moves, moves / seconds, p50, p99, megabytes, read / moves)


def _driver(servers: Sequence[Running], plan: dict[str, Any]) -> AbstractContextManager[subprocess.Popen[str]]:
    plan = {"server": "pistas", "tables": 200, **plan, "urls": [server.url for server in servers]}
    return _process(["node", str(PEERS / "drive.js"), json.dumps(plan)], {}, DRIVER_CORE)


def _tell(driver: subprocess.Popen[str], order: str) -> None:
    print(order, file=driver.stdin, flush=True)


def _hear(driver: subprocess.Popen[str]) -> str:
    assert driver.stdout
    if not select([driver.stdout], [], [], PATIENCE_S)[0] or not (line := driver.stdout.readline()):
        raise SystemExit("The load driver failed.")
    return line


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

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env={**os.environ, **env}, text=True, preexec_fn=prepare, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()

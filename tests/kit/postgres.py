"""A real PostgreSQL in a temporary folder, on loopback."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _programs():
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = installed[-1] if installed else shutil.which("initdb")
    assert initdb, "PostgreSQL is not installed; `make test` installs it"
    return Path(initdb).resolve().parent


class Postgres:
    def __init__(self, *settings, standby_of=None):
        self._primary = standby_of
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="pistas-pg-"))
        self._settings = " ".join(f"-c {setting}" for setting in ("listen_addresses=127.0.0.1", *settings))
        self._names = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)

    def __enter__(self):
        if self._primary:
            self.stand_by_for(self._primary)
        else:
            self._run("initdb", "-D", "data", "-U", "pistas", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
            self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -k {self.folder} {self._settings}"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)

    def stand_by_for(self, primary):
        """Returns once the primary commits nothing that this one does not have."""
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        source = f"postgresql://pistas@127.0.0.1:{primary.port}"
        self._run("pg_basebackup", "-D", "data", "-d", source, "-R", "--checkpoint=fast", "--no-sync")
        self.start()
        primary.set("synchronous_standby_names", "*")
        caught_up = "SELECT count(*) FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'"
        for _ in range(600):
            if primary.psql(caught_up) == "1":
                return
            time.sleep(0.1)
        raise AssertionError("the standby did not catch up")

    def promote(self):
        self.set("synchronous_standby_names", "")
        self._run("pg_ctl", "promote", "-w", "-D", "data")

    def set(self, setting, value):
        self.psql(f"ALTER SYSTEM SET {setting} = '{value}'")
        self.psql("SELECT pg_reload_conf()")

    def new_database(self):
        """The URL of an empty database."""
        name = f"db{next(self._names)}"
        self.psql(f"CREATE DATABASE {name}")
        return f"postgresql://pistas@127.0.0.1:{self.port}/{name}"

    @contextmanager
    def database(self):
        """The same, dropped while its files are young: those that have reached the disk are slow to delete."""
        yield (url := self.new_database())
        self.psql(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def psql(self, query, database="postgres"):
        return self._run("psql", "-h", "127.0.0.1", "-p", str(self.port), "-U", "pistas", "-Atc", query, database)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [_programs() / program, *arguments], cwd=self.folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

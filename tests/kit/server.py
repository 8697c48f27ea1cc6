"""A real `pistas serve` process on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile

from tests.kit import oracle


class Server:
    """`with Server(db) as server:` and then `server.url`. It can be killed and started again on the same port."""

    def __init__(self, db, *flags, env=None, port=0, command=(sys.executable, "-m", "pistas")):
        self.db, self.flags, self.port, self.command = str(db), flags, port, command
        self.env = {**os.environ, "PISTAS_RATE_LIMIT": "off", "PYTHONUNBUFFERED": "1", **(env or {})}
        self.process = None
        self._stderr = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        # The server shares this file's position, so moving it would make the server write over its own lines.
        file = self._stderr.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")

    def start(self):
        arguments = ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--db", self.db, *self.flags]
        self.process = subprocess.Popen(
            [*self.command, *arguments], env=self.env, stdout=subprocess.PIPE, stderr=self._stderr, encoding="utf-8"
        )
        self.banner = self.process.stdout.readline()
        assert self.banner, f"the server did not start: {self.log}"
        self.port = self.port or int(re.search(r":(\d+)/", self.banner)[1])
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process:
            process, self.process = self.process, None
            process.send_signal(how)
            try:
                process.communicate(timeout=20)
            finally:
                process.kill()
            return process.returncode
        return None

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        self.start()
        oracle.DATABASES.append(self.db)
        return self

    def __exit__(self, kind, *_):
        oracle.DATABASES.remove(self.db)
        self.stop()
        log = self.log
        self._stderr.close()
        assert kind or "Traceback" not in log, log

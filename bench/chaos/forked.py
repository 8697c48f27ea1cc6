"""A server that starts again in a moment: each life is forked from a process that has already done the importing."""

import os
import signal
import sys

from tests.kit.postgres import free_port
from tests.kit.server import Server


class Forked(Server):
    def __init__(self, db):
        super().__init__(db, port=free_port(), command=(sys.executable, "-m", __name__))
        self._pid = None

    def start(self):
        if self.process is None:
            super().start()
            line = self.banner
        else:
            self.process.send_signal(signal.SIGUSR1)
            line = self.process.stdout.readline()
        while not line.startswith("pid "):
            assert line, self.log
            line = self.process.stdout.readline()
        self._pid = int(line[4:])
        return self

    def kill(self):
        pid, self._pid = self._pid, None
        if pid:
            os.kill(pid, signal.SIGKILL)

    def stop(self, how=signal.SIGTERM):
        self.kill()
        return super().stop(how)


def _fork_on_each_signal():
    # Before any library starts a thread, which would otherwise be handed the signal.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    from pistas.cards import builtin_deck
    from pistas.cli.serve import serve
    from pistas.language import warm

    warm("en")
    builtin_deck("en")
    while pid := os.fork():
        signal.sigwait([signal.SIGUSR1])
        # Reaping waits until now, so that the id is still ours whenever it is killed.
        assert os.waitpid(pid, 0)[1] == signal.SIGKILL, "the server died by itself"
    print(f"\npid {os.getpid()}", flush=True)
    serve(sys.argv[2:])


if __name__ == "__main__":
    _fork_on_each_signal()

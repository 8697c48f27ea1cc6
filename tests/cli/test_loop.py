"""asyncio's own proactor loop, over a stand-in for the part that only Windows has."""

import asyncio
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

from pistas.cli.loop import new_loop


class Iocp:
    """Its first accept fails, as when a caller hangs up. The second stops the loop."""

    accepts = 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.accepts += 1
        future = self.loop.create_future()
        if self.accepts == 1:
            future.set_exception(OSError(22, "The specified network name is no longer available"))
        else:
            self.loop.stop()
        return future

    def select(self, timeout):
        return []

    def close(self):
        pass


def test_on_windows_a_failed_accept_leaves_the_server_listening(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(asyncio, "IocpProactor", Iocp, raising=False)
        windows.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)
        windows.setattr("signal.set_wakeup_fd", lambda _: None)
        loop = new_loop()
    loop.set_exception_handler(lambda *_: loop.stop())
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = loop.run_until_complete(loop.create_server(asyncio.Protocol, sock=listener, start_serving=False))
        starting = loop.create_task(server.start_serving())
        loop.run_forever()
        assert (loop._proactor.accepts, listener.fileno() != -1, starting.done()) == (2, True, True)
        for task in asyncio.all_tasks(loop):
            task.cancel()
        loop.run_until_complete(asyncio.sleep(0))
    with monkeypatch.context() as windows:
        windows.setattr("signal.set_wakeup_fd", lambda _: None)
        loop.close()

"""A network that can fail, between a browser and a server."""

import asyncio
from contextlib import suppress


class Wire:
    """A loopback proxy. Use it with `async with`, and give its `url` to a phone."""

    def __init__(self, port):
        self._port = port
        self._writers = set()
        self.down = False
        self.upgrades = True
        """False drops the Upgrade header, as a proxy does that has not been told about WebSockets."""
        self.deaf = False
        """Loses everything that the server says on the connections that are open."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/"
        return self

    async def __aexit__(self, *_):
        self.cut()
        self._server.close()

    def cut(self):
        self.down = True
        for writer in self._writers:
            writer.transport.abort()

    def mend(self):
        self.down = self.deaf = False

    async def _connect(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError):
            if not self.down:
                answers, requests = await asyncio.open_connection("127.0.0.1", self._port)
                self._writers.add(requests)
                await asyncio.gather(self._pipe(reader, requests, up=True), self._pipe(answers, writer, up=False))
        writer.close()

    async def _pipe(self, reader, writer, *, up):
        with suppress(OSError):
            while data := await reader.read(65536):
                if up and not self.upgrades:
                    data = data.replace(b"Upgrade: websocket\r\n", b"")
                if up or not self.deaf:
                    writer.write(data)
        writer.close()

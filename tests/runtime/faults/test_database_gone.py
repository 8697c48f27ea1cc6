"""A PostgreSQL that does not refuse, but falls silent, as behind a cut cable."""

import asyncio
from contextlib import suppress

import pytest

from pistas.store.database import Unavailable
from tests.kit.api import refused, until
from tests.kit.node import node as running
from tests.kit.patience import eventually


class Cable:
    """Carries a node's connections to the test's PostgreSQL."""

    def __init__(self, port):
        self.port, self.cut, self.cut_after, self.tasks = port, False, None, []

    async def carry(self, from_node, to_node):
        self.tasks.append(asyncio.current_task())
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._pump(from_node, to_database), self._pump(from_database, to_node))

    async def _pump(self, reader, writer):
        try:
            with suppress(ConnectionError):
                while data := await reader.read(65_536):
                    if not self.cut:
                        writer.write(data)
                        self.cut = self.cut_after is not None and self.cut_after in data
        finally:
            writer.close()


@pytest.fixture
async def cable(postgres):
    cable = Cable(postgres.port)
    async with await asyncio.start_server(cable.carry, "127.0.0.1", 0) as server:
        cable.near_port = server.sockets[0].getsockname()[1]
        yield cable
        for task in cable.tasks:
            task.cancel()


async def test_a_move_whose_answer_was_lost_gets_503_and_counts_once_when_sent_again(
    cable, postgres_url, caplog, monkeypatch
):
    async with running(postgres_url.replace(f":{cable.port}/", f":{cable.near_port}/")) as node:
        ana, ben, _ = await node.api.table()
        ws, first = await ben.socket()
        clue = {"id": "once", "type": "clue", "text": "qzx", "prompt": first["table"]["prompt"]}
        cable.cut_after = b"qzx"
        refusal = await refused(ana.request("POST", "/moves", clue))
        assert (refusal.status, refusal.code, refusal.headers["Retry-After"]) == (503, "unavailable", "1")

        monkeypatch.setattr("pistas.store.backends.postgres.PATIENCE_S", 0.2)
        node.clock.ms += 600_000
        await ws.send_json({"id": "hello", "type": "chat", "text": "Anyone?"})
        assert {refusal.status for refusal in await asyncio.gather(*map(refused, [ana.look(), ben.look()]))} == {503}
        assert (await until(ws, lambda frame: "error" in frame))["error"]["code"] == "unavailable"

        monkeypatch.undo()
        cable.cut, cable.cut_after = False, None
        assert (await eventually(ben.table))["clues"] == ["qzx"]
        update = await ana.request("POST", "/moves", clue)
        assert (update["table"]["clues"], update["table"]["deadline"] - update["now"]) == (["qzx"], 45_000)
        await until(ws, lambda update: update["table"]["clues"] == ["qzx"])
        node.clock.ms += 2000
        await node.runtime.clock.beat()
    assert [record.event for record in caplog.records if record.name == "pistas"] == ["down", "up"]


async def test_requests_during_an_outage_share_one_time_out(node, monkeypatch):
    tries, failing = [], asyncio.Event()

    async def hang(*statements):
        tries.append(statements)
        await failing.wait()
        raise Unavailable

    monkeypatch.setattr(node.db, "write", hang)
    node.clock.ms += 60_000
    beats = asyncio.gather(*(node.runtime.clock.beat() for _ in range(50)), return_exceptions=True)
    await eventually(lambda: tries)
    failing.set()
    assert {type(error) for error in await beats} == {Unavailable} and len(tries) == 1

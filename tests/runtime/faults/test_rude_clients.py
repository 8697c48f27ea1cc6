"""A client that stops reading, or floods, holds up nobody else."""

import asyncio
import socket

import pytest

from bench.chaos.rudeness import FLOODS, deaf_socket, flood, frame
from pistas.web.site import SITE
from tests.kit.api import play_out, until
from tests.kit.patience import eventually


def port_of(node):
    return int(node.api.url.rpartition(":")[2])


async def test_a_socket_that_stops_reading_is_dropped_while_its_table_plays_on(node):
    ana, ben, cai = await node.api.table()
    with await deaf_socket(port_of(node), cai.code, cai.token):
        [deaf] = await eventually(lambda: [s for s in node.app[SITE].connections if s.seat])
        # Or the system would take megabytes on its behalf.
        deaf.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        ws, _ = await ben.socket()
        for _ in range(200):
            seq = (await ana.move("react", emoji="👏", prompt=None))["seq"]
            await until(ws, lambda update, seq=seq: update["seq"] >= seq)
        assert deaf not in node.app[SITE].connections
    assert (await cai.socket())[1]["seq"] == seq


@pytest.mark.parametrize("one", [*map(frame, FLOODS.values()), frame(b"", opcode=0x89)], ids=[*FLOODS, "pings"])
async def test_a_game_is_played_to_its_end_beside_a_flood(node, one):
    flooding = asyncio.create_task(flood(port_of(node), await node.api.create(), one))
    await eventually(lambda: node.app[SITE].connections)
    assert (await play_out(await node.api.table("indicios", 2, goal=20)))["winners"]
    assert not flooding.done(), "the server took in the whole flood"
    flooding.cancel()

"""What decks may take of the server's memory and disk, and what a deleted one leaves there."""

import asyncio
import socket
from pathlib import Path

from pistas.features.decks import sending
from pistas.features.decks.work import WORKERS
from tests.kit.api import refused
from tests.kit.decks import FIVE, edit_deck, key_of, save_deck, secret
from tests.kit.node import node as running_node
from tests.kit.patience import eventually


def cards_of(kilobytes):
    return [secret(f"Faro {number}") | {"clues": ["x" * 240] * 4} for number in range(kilobytes)]


async def stalled(api, path):
    """A download that has begun, and of which no more is read."""
    loop, raw = asyncio.get_running_loop(), socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    raw.setblocking(False)
    await loop.sock_connect(raw, ("127.0.0.1", int(api.url.rpartition(":")[2])))
    await loop.sock_sendall(raw, f"GET /api/v1{path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    return raw, int((await loop.sock_recv(raw, 12))[-3:])


async def test_stalled_downloads_share_one_copy_and_their_total_is_bounded(node, monkeypatch):
    monkeypatch.setattr(sending, "MOST_BYTES", 12_000_000)
    ticket = await save_deck(node.api, cards_of(9000))
    path, sender = f"/decks/{ticket['id']}", node.app[WORKERS].sender
    downloads = [await stalled(node.api, path) for _ in range(5)]
    downloads.append(await stalled(node.api, f"{path}/cards.json"))
    assert [status for _, status in downloads] == [200] * 5 + [503]
    assert 9_000_000 < sender.held < 10_000_000
    assert len((await node.api.request("GET", path))["cards"]) == 9000
    await edit_deck(node.api, ticket, FIVE)
    assert (await node.api.request("GET", path))["cards"] == FIVE
    for raw, _ in downloads:
        raw.close()
    await eventually(lambda: sender.held == 0)


async def test_a_full_server_takes_no_more_until_a_deck_shrinks(any_database):
    async with running_node(any_database, max_deck_mb=1) as node:
        api = node.api
        first, second = await save_deck(api, cards_of(600), id="once"), await save_deck(api)
        assert (await refused(save_deck(api, cards_of(600)))).code == "decks_full"
        assert (await refused(edit_deck(api, second, cards_of(600)))).code == "decks_full"
        assert await save_deck(api, cards_of(600), id="once") == first
        await edit_deck(api, first, FIVE)
        assert (await edit_deck(api, second, cards_of(600)))["version"] == 2


async def test_a_deleted_decks_text_leaves_the_files(sqlite_file):
    def files():
        return b"".join(path.read_bytes() for path in Path(sqlite_file).parent.glob(f"{Path(sqlite_file).name}*"))

    async with running_node(sqlite_file) as node:
        ticket = await save_deck(node.api, [secret("Zumbalacatumba primera")])
        await edit_deck(node.api, ticket, [secret("Zumbalacatumba segunda")])
        assert b"Zumbalacatumba" in files()
        await node.api.request("DELETE", f"/decks/{ticket['id']}", headers=key_of(ticket))
        await node.db.scrub()
        assert b"Zumbalacatumba" not in files()

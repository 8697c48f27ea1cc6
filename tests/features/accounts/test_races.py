"""A person's rights end at once, also for a request that is already under way."""

import asyncio
import json

from pistas.store import tables
from tests.kit.api import Player, browser, refused, screen
from tests.kit.people import PASSWORD, Person


def held_after(monkeypatch, owner, name):
    """Makes the next call of a coroutine wait before it returns. Gives the events `reached` and `go`."""
    real, reached, go = getattr(owner, name), asyncio.Event(), asyncio.Event()

    async def held(*args):
        monkeypatch.setattr(owner, name, real)
        result = await real(*args)
        reached.set()
        await go.wait()
        return result

    monkeypatch.setattr(owner, name, held)
    return reached, go


async def test_signing_out_takes_back_a_token_at_a_table_that_is_just_loading(node, monkeypatch):
    ana = await Person(node.api).sign_up()
    seat = await ana.create()
    await node.wait(100)
    await node.wait(100)
    assert not list(node.cache)
    reached, go = held_after(monkeypatch, tables, "tokens")
    loading = asyncio.create_task(screen(seat).look())
    await reached.wait()
    await ana.call("DELETE", "/sessions/current")
    go.set()
    await loading
    assert (await refused(seat.move("chat", text="Still here", prompt=None))).code == "bad_token"


async def test_no_new_token_is_given_for_a_seat_that_has_just_been_handed_over(any_node, monkeypatch):
    host, ben = await any_node.api.create(), Person(any_node.api, "Ben")
    seat = await ben.join(host.code)
    claim = await any_node.api.request("POST", f"/tables/{host.code}/claims", {"player": seat.id}, headers=browser())
    write = any_node.db.write

    async def overtaken(*statements):
        monkeypatch.setattr(any_node.db, "write", write)
        await host.move("answer_claim", claim="c1", approve=True)
        await write(*statements)

    monkeypatch.setattr(any_node.db, "write", overtaken)
    assert (await refused(ben.call("POST", f"/tables/{host.code}/tokens"))).code == "not_seated"
    assert (await Player(any_node.api, claim).you())["id"] == seat.id


async def test_a_seat_is_not_handed_to_a_claimant_who_has_signed_out(node):
    host, ben, _ = await node.api.table(start=False)
    claimant = await Person(node.api, "Benny").sign_up()
    await claimant.call("POST", f"/tables/{host.code}/claims", {"player": ben.id})
    await claimant.call("DELETE", "/sessions/current")
    assert "claims" not in (await host.move("answer_claim", claim="c1", approve=True))["table"]
    assert (await ben.you())["id"] == ben.id


async def test_an_upload_that_outlasts_its_profile_is_not_kept(node):
    ana = await Person(node.api).sign_up()
    body = json.dumps({"name": "Family", "lang": "en", "cards": [{"answer": "Grandma"}]}).encode()

    async def slowly():
        yield body[:10]
        await ana.call("DELETE", "/me", {"password": PASSWORD})
        yield body[10:]

    assert (await refused(node.api.request("POST", "/decks", data=slowly(), headers=ana.headers))).code == "bad_key"
    assert not await node.db.fetch("SELECT id FROM decks")

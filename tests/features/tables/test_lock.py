"""A locked table is closed to newcomers, watchers included."""

import pytest

from tests.kit.api import refused, screen, until


@pytest.fixture
async def locked(api):
    """Its players, and the pass of a screen that was there before the lock."""
    players = await api.table(start=False)
    its_pass = (await screen(players[0]).look())["screen_pass"]
    await players[0].move("chat", text="just us")
    await players[0].move("lock", locked=True)
    return players, its_pass


async def first_frame(api, code, **hello):
    async with api.session.ws_connect(f"{api.url}/api/v1/tables/{code}/socket") as ws:
        await ws.send_json({"token": None, **hello})
        return await ws.receive_json(timeout=20)


async def test_the_code_alone_learns_only_that_it_is_locked(api, locked):
    (ana, *_), _ = locked
    for path in ("", "?after=0", "/chat"):
        assert (await refused(screen(ana).request("GET", path))).code == "table_locked"
    for player in (ana.id, "p99"):
        claim = api.request("POST", f"/tables/{ana.code}/claims", {"player": player})
        assert (await refused(claim)).code == "table_locked"
    assert (await refused(api.join(ana.code, "Ana"))).code == "table_locked"
    assert list(await first_frame(api, ana.code)) == ["error"]


async def test_a_screen_goes_on_through_a_reload_and_the_host_can_let_another_in(api, locked):
    (ana, ben, _), its_pass = locked
    assert "table" in await first_frame(api, ana.code, screen_pass=its_pass)
    assert ((await ana.look())["screen_pass"], "screen_pass" in await ben.look()) == (its_pass, False)
    assert await api.request("GET", f"/tables/{ana.code}/chat", headers={"Pistas-Screen-Pass": its_pass.lower()})


async def test_a_new_phone_claims_its_seat_with_the_pass(api, locked):
    (ana, ben, _), its_pass = locked
    await api.request(
        "POST", f"/tables/{ana.code}/claims", {"player": ben.id}, headers={"Pistas-Screen-Pass": its_pass}
    )
    assert [claim["player"] for claim in (await ana.table())["claims"]] == [ben.id]


async def test_locking_again_changes_the_pass(api, locked):
    (ana, *_), its_pass = locked
    for state in (False, True):
        await ana.move("lock", locked=state)
    assert (await first_frame(api, ana.code, screen_pass=its_pass))["error"]["code"] == "table_locked"


async def test_someone_who_is_removed_sees_no_more(locked):
    (ana, ben, _), _ = locked
    ws, _ = await ben.socket()
    await ana.move("remove", player=ben.id)
    assert (await until(ws, lambda frame: "error" in frame))["error"]["code"] == "table_locked"
    assert (await refused(ben.look())).code == "table_locked"

"""One key, one seat; and a request that is sent again."""

from tests.kit.api import browser, refused


async def test_a_key_that_left_gets_its_own_seat_back(any_node):
    api, key = any_node.api, browser()
    ana, *_ = await api.table(start=False)
    dan = await api.join(ana.code, "Dan", headers=key)
    await ana.move("start")
    await dan.move("leave")
    back = await api.join(ana.code, "Daniel", headers=key)
    assert (back.id, list((await back.table())["scores"])) == (dan.id, ["p1", "p2", "p3", "p4"])


async def test_in_public_a_key_never_gets_a_second_seat(any_node):
    api, key = any_node.api, browser()
    host = await api.create(headers=key, options={"public": True})
    assert (await api.join(host.code, "Sock", headers=key)).id == host.id
    assert len((await host.table())["players"]) == 1


async def test_a_table_where_one_key_has_two_seats_cannot_be_made_public(api):
    key = browser()
    host = await api.create(headers=key)
    sock = await api.join(host.code, "Sock", headers=key)
    assert (await refused(host.move("configure", options={"public": True}))).code == "bad_options"
    await sock.move("leave")
    assert (await host.move("configure", options={"public": True}))["table"]["options"]["public"]


async def test_a_retry_id_finds_the_same_table_only_for_the_same_request(api):
    retry = "a" * 32
    public = await api.create(id=retry, options={"public": True})
    assert (await api.create(id=retry, options={"public": True})).code == public.code
    private = await api.create(id=retry)
    assert (private.code != public.code, (await private.table())["options"]["public"]) == (True, False)


async def test_quick_play_sent_again_leaves_no_ghost(api):
    body = {"game": "breadcrumbs", "lang": "en", "name": "Ana", "id": "b" * 32}
    first, again = [await api.request("POST", "/quick-play", body) for _ in range(2)]
    assert first == again
    assert len((await api.request("GET", f"/tables/{first['code']}"))["table"]["players"]) == 1


async def test_a_name_that_is_too_long_is_told_the_limit(api):
    assert "24" in (await refused(api.create(name="n" * 25))).message

"""Coming by a seat, through either node."""

import asyncio

from tests.kit.api import NAMES, Player, Refused, browser, play_out, refused, until


async def test_strangers_who_ask_two_nodes_at_once_meet_at_one_table(pair):
    asks = (pair.nodes[n % 2].api.quick_play("breadcrumbs", name) for n, name in enumerate(NAMES[:6]))
    players = await asyncio.gather(*asks)
    assert len({player.code for player in players}) == 1
    await pair.wait(10)
    assert (await players[-1].table())["phase"] == "clue"
    assert await pair.events("game_started") == 1


async def test_a_retry_that_reaches_the_other_node_gets_the_same_seat(pair):
    ana, again = await asyncio.gather(*(api.create(id="her own") for api in (pair.east, pair.west)))
    assert (ana.code, ana.token) == (again.code, again.token)
    ben, again = await asyncio.gather(*(api.join(ana.code, "Ben", id="his own") for api in (pair.east, pair.west)))
    assert (ben.id, ben.token) == (again.id, again.token)
    assert len((await ana.table())["players"]) == 2


async def test_thirty_tables_opened_at_once_with_retry_ids_all_open(pair):
    hosts = await asyncio.gather(*(pair.east.create(id=f"retry {n}") for n in range(30)))
    assert len({host.code for host in hosts}) == 30


async def test_one_name_asked_for_on_both_nodes_goes_to_one_person(pair):
    ana = await pair.east.create()
    asks = await asyncio.gather(*(api.join(ana.code, "Ben") for api in (pair.east, pair.west)), return_exceptions=True)
    assert [ask.code for ask in asks if isinstance(ask, Refused)] == ["name_taken"]


async def test_a_room_split_on_one_node_plays_on_both(pair):
    pupils = await pair.table("breadcrumbs", 10, start=False)
    await pupils[0].move("split")
    group = (await pupils[1].table())["groups"][0]
    moved = [
        Player(pupil.api, {"code": group["code"], "player": pupil.id, "token": pupil.token})
        for pupil in pupils
        if pupil.id in group["players"]
    ]
    for pupil in moved:
        await pupil.look()
    await pair.wait(5)
    assert (await play_out(moved, rounds=1))["phase"] == "reveal"


async def test_a_seat_claimed_on_one_node_is_taken_from_the_socket_on_the_other(pair):
    ana, ben, _ = await pair.table(start=False)
    old, _ = await ben.socket()
    dismissed = asyncio.create_task(until(old, lambda frame: "error" in frame))
    new = Player(pair.west, await pair.west.request("POST", f"/tables/{ana.code}/claims", {"player": ben.id}))
    assert (await refused(new.through(pair.east).look())).code == "claim_pending"
    await ana.move("answer_claim", claim=(await ana.table())["claims"][0]["id"], approve=True)
    assert (await new.you())["id"] == ben.id
    assert (await dismissed)["error"]["code"] == "bad_token"
    assert (await refused(ben.look())).code == "bad_token"


async def test_a_token_that_one_node_gave_works_at_once_on_the_other(pair):
    ana = await pair.east.create(headers=(hers := browser()))
    await ana.through(pair.west).look()
    ticket = await pair.east.request("POST", f"/tables/{ana.code}/tokens", headers=hers)
    assert (await Player(pair.west, ticket).you())["id"] == ana.id

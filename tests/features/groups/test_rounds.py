"""Splitting a room, playing at its tables and bringing everyone back."""

import csv
import io

import pytest

from pistas.features.groups.records import points_for
from tests.kit.api import browser, play_out, refused, screen
from tests.kit.groups import WORDS, at, gather, own_deck, play_round, points, seated, split


async def test_two_rounds_and_a_game_together_add_up_by_plain_http(any_node):
    everyone = host, *guests = await any_node.api.table(players=9, start=False)
    tables = await split(any_node, host, everyone)
    ends = [await play_out(table) for table in tables]
    first = await points(guests[0])
    for end in ends:
        names = {player["id"]: player["name"] for player in end["players"]}
        by_score = sorted(end["scores"], key=end["scores"].get)
        assert [first[names[p]] for p in by_score] == sorted(first[name] for name in names.values())
        assert sum(first[name] for name in names.values()) / len(names) == pytest.approx(55, abs=0.5)

    away = next(table for table in tables if all(player.id != host.id for player in table))
    assert (await away[0].move("rematch"))["table"]["phase"] == "lobby"
    assert await points(away[0]) == first
    assert (await refused(guests[0].move("regroup"))).code == "host_only"
    assert (await host.move("regroup"))["table"]["groups"] == []
    assert (await away[0].look())["you"]["can"] == [] and (await away[0].table())["group"]["recalled"]

    await play_round(any_node, host, everyone)
    await host.move("configure", game="indicios", options={"goal": 20})
    await host.move("start")
    await play_out(everyone)
    rows = (await host.request("GET", "/standings"))["rows"]
    assert [row["games"] for row in rows] == [3] * 9
    assert all(row["points"] > first[row["name"]] for row in rows)
    assert [row["points"] for row in rows] == sorted((row["points"] for row in rows), reverse=True)

    sheet = list(csv.DictReader(io.StringIO((await host.request("GET", "/report.csv")).decode("utf-8-sig"))))
    assert sum(row["Round"] == "1" for row in sheet) == 5 * 5 + 4 * 4
    assert {row["Round"] for row in sheet} == {"1", "2", ""}
    assert (await refused(away[0].request("GET", "/report.csv"))).code == "host_only"
    for path in ("/standings", "/report.csv"):
        assert (await refused(screen(host).request("GET", path))).code == "no_token"


@pytest.mark.parametrize("sides", range(2, 9))
def test_a_table_of_any_size_pays_the_same_on_average(sides):
    paid = [points_for(place, 0, sides) for place in range(1, sides + 1)]
    assert (paid[0], paid[-1], sum(paid) / sides) == (100, 10, pytest.approx(55, abs=0.5))
    assert points_for(1, sides - 1, sides) == 55


async def test_each_table_is_dealt_its_own_cards_first_and_then_the_whole_deck(node):
    host, pupils = await gather(node.api, 12, deck=await own_deck(node.api, WORDS))
    seating = [[pupil.id for pupil in pupils[start::4]] for start in range(4)]
    await play_round(node, host, pupils, seating=seating)
    dealt = {}
    for table, card in await node.db.fetch("SELECT table_id, card FROM plays ORDER BY table_id, seq"):
        dealt.setdefault(table, []).append(card)
    assert [len(set(cards)) for cards in dealt.values()] == [6] * 4
    assert sorted(card for cards in dealt.values() for card in cards[:3]) == WORDS


async def test_a_latecomer_is_seated_by_either_code_and_gets_bots_when_all_is_full(any_node):
    api = any_node.api
    host, pupils = await gather(api, 14)
    one, other = await split(any_node, host, pupils)
    by_table = await api.join(other[0].code, "Yago")
    by_room = await api.join(host.code, "Zoe")
    assert by_table.code == other[0].code and (await at(by_table, host.code).you())["id"] == by_table.id
    assert (await at(by_room, one[0].code).table())["late"] == [by_room.id]
    assert (await refused(api.join(one[0].code, "Zoe"))).code == "name_taken"

    last = await api.join(host.code, "Xana")
    *_, (alone,) = await seated(host, [last])
    await any_node.wait(5)
    table = await alone.table()
    assert table["phase"] == "clue" and sum(not player["bot"] for player in table["players"]) == 1
    later = await api.join(host.code, "Walt")
    assert (
        len({player["id"] for player in (await at(later, alone.code).table())["players"]}) == len(table["players"]) + 1
    )


async def test_choosing_the_next_game_leaves_the_round_as_it_is(node):
    host, pupils = await gather(node.api, 16)
    (player, *_), _ = await split(node, host, pupils)
    await host.move("configure", game="indicios", options={"clock": 10})
    await node.api.join(host.code, "Zoe")
    assert [len(group["players"]) for group in (await host.table())["groups"]] == [8, 8, 1]
    assert ((table := await player.table())["game"], table["options"]["clock"]) == ("breadcrumbs", 45)


async def test_the_hosts_settings_reach_every_table(any_node):
    host, pupils = await gather(any_node.api, 9)
    tables = await split(any_node, host, pupils)
    before = [(await table[0].table())["deadline"] for table in tables]
    await host.move("add_time")
    assert [(await table[0].table())["deadline"] for table in tables] == [time + 30_000 for time in before]
    await host.move("configure", options={"clock": 90, "strict_spelling": True})
    await host.move("allow_chat", allowed=False)
    its_pass = (await host.move("lock", locked=True))["screen_pass"]
    assert (await host.move("pause"))["table"]["group"]["held"]
    for player, *_ in tables:
        table = await player.table()
        assert (table["phase"], table["locked"], table["host"]) == ("paused", True, player.id)
        assert {"clock": 90, "strict_spelling": True, "chat": False}.items() <= table["options"].items()
        assert (await refused(player.move("resume"))).code == "paused"
        await any_node.api.request("GET", f"/tables/{player.code}", headers={"Pistas-Screen-Pass": its_pass})
    await host.move("resume")
    assert [(await table[0].table())["phase"] for table in tables] == ["clue", "clue"]


async def test_a_room_keeps_its_host_and_its_code_while_its_people_are_at_its_tables(node):
    everyone = host, guest, *_ = await node.api.table(players=9, start=False)
    await split(node, host, everyone)
    for _ in range(10):
        await guest.look()
        await node.wait(20)
    for seconds in (60, 3 * 86_400):
        await node.wait(seconds)
    assert (await guest.table())["host"] == host.id


async def test_a_new_token_from_the_room_fits_at_the_table(any_node):
    api = any_node.api
    host, pupils = await gather(api, 9)
    (ana, ben, *_), _ = await split(any_node, host, pupils)
    ana.token = (await api.request("POST", f"/tables/{host.code}/tokens", headers=ana.headers))["token"]
    assert (await ana.you())["id"] == ana.id

    claim = await api.request("POST", f"/tables/{host.code}/claims", {"player": ben.id}, headers=browser())
    await host.move("answer_claim", claim="c1", approve=True)
    assert (await refused(ben.look())).code == "bad_token"
    ben.token = claim["token"]
    assert (await ben.you())["id"] == ben.id


@pytest.mark.parametrize(
    ("seating", "code"),
    [
        ([["p2", "p3"], ["p4", "p5", "p6"]], "too_few"),
        ([["p2", "p3", "p4"], ["p4", "p5", "p6"]], "bad_request"),
        ([["p2", "p3", "p99"]], "no_such_player"),
        ([[f"p{n}" for n in range(2, 11)]], "table_full"),
        ([], "too_few"),
    ],
)
async def test_a_seating_that_cannot_be_played_is_refused(api, seating, code):
    host, _ = await gather(api, 9)
    assert (await refused(host.move("split", seating=seating))).code == code


async def test_indicios_splits_into_tables_of_two_teams(node):
    host, pupils = await gather(node.api, 9, game="indicios", goal=20)
    ends = await play_round(node, host, pupils)
    assert sorted(sorted(player["team"] for player in end["players"]).count("blue") for end in ends) == [2, 2]
    assert set((await points(host)).values()) <= {10, 55, 100}

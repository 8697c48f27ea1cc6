"""Friends who play every week."""

from tests.kit.api import play_out, refused
from tests.kit.groups import WORDS, at, own_deck, points
from tests.kit.people import Person, people


async def club(api, count=3):
    friends = people(api, count)
    host = await friends[0].create()
    await host.move("keep_group", kind="club", name="Thursdays")
    return friends, [host, *[await friend.join(host.code) for friend in friends[1:]]]


async def tonight(member, friends, **settings):
    """The seats at a table that a member opens, theirs first."""
    await member.move("open_table")
    code = (await member.request("GET", "/group"))["tables"][0]["code"]
    await at(member, code).move("configure", **settings)
    return [at(member, code), *[await friend.join(code) for friend in friends]]


async def test_any_member_opens_a_table_that_the_others_see_and_it_counts(any_node):
    (ana, ben, cai), (host, member, _) = await club(any_node.api)
    await host.move("lock", locked=True)
    table = await tonight(member, [ana, cai], options={"pace": 86_400})
    assert (await ana.get("/me/groups"))["groups"] == [
        {"code": host.code, "kind": "club", "name": "Thursdays", "tables": 1}
    ]
    assert [seat.id for seat in table] == ["p2", "p1", "p3"]
    assert (await refused(Person(any_node.api, "Dan").join(table[0].code))).code == "table_locked"
    await table[0].move("start")
    end = await play_out(table)

    book = await member.request("GET", "/group")
    assert (book["tables"], book["games"][0]["id"], book["games"][0]["replay"]) == ([], end["result"]["id"], True)
    assert (await ben.get(f"/games/{end['result']['id']}"))["scores"] == end["scores"]
    for rival in (each for each in book["members"] if each["id"] != member.id):
        lead = end["scores"][member.id] - end["scores"][rival["id"]]
        assert (rival["ahead"], rival["level"], rival["behind"]) == (lead > 0, lead == 0, lead < 0)

    season = await points(host)
    await host.move("new_season")
    assert set((await points(host)).values()) == {0} and await points(host, "?season=1") == season


async def test_a_club_lasts_and_deals_no_card_that_its_members_have_seen(node):
    (_, ben, cai), (host, member, _) = await club(node.api)
    deck = await own_deck(node.api, WORDS, ben.headers)
    await member.move("share_deck", deck=deck)
    assert (await refused(member.move("share_deck", deck=deck, shared=False))).code == "host_only"
    for _ in range(2):
        (shared,) = (await host.request("GET", "/group"))["decks"]
        table = await tonight(host, [ben, cai], deck=shared["id"])
        await table[0].move("start")
        await play_out(table)
        for seconds in (60, 200 * 86_400):
            await node.wait(seconds)
    assert sorted(card for (card,) in await node.db.fetch("SELECT card FROM plays")) == WORDS
    assert [row["games"] for row in (await host.request("GET", "/standings"))["rows"]] == [2, 2, 2]


async def test_members_leave_hand_over_export_and_erase(any_node):
    (ana, ben, cai), (host, member, third) = await club(any_node.api)
    table = await tonight(host, [ben, cai])
    await table[0].move("start")
    await play_out(table)
    (exported,) = (await cai.get("/me/export"))["groups"]
    assert (exported["name"], len(exported["results"]), len(exported["cards"])) == ("Thursdays", 1, 6)

    await host.move("make_host", player=member.id)
    await host.move("leave")
    assert (await ana.get("/me/groups"))["groups"] == []
    assert (await refused(host.request("GET", "/standings"))).code == "not_seated"
    await cai.call("DELETE", "/me", {})
    assert set(await points(member)) == {"Ana", "Ben"}
    assert b"Cai" not in await member.request("GET", "/report.csv")
    assert (await refused(third.request("GET", "/group"))).status in (401, 403)

    await member.move("disband")
    assert (await ben.get("/me/groups"))["groups"] == []
    assert not await any_node.db.fetch("SELECT 1 FROM group_games")

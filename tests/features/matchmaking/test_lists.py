import pytest

from pistas.features.matchmaking import listings
from pistas.features.replays import history
from tests.kit.api import play_out, refused
from tests.kit.node import node as running_node
from tests.kit.people import Person, people, played, seated


async def pages(person, path, field):
    found, query = [], ""
    while query is not None:
        page = await person.get(path + query)
        found.append(page[field])
        query = page["next"] and f"?after={page['next']}"
    return found


async def test_the_public_list_counts_who_is_really_there(any_node):
    ana, ben, cai = people(any_node.api)
    await cai.create()
    host, _ = await seated([ana, ben], start=False, public=True)
    await host.move("add_bot")

    async def listed(query=""):
        tables = (await cai.get(f"/tables{query}"))["tables"]
        return [(t["code"], t["names"], t["present"], t["bots"], t["open"]) for t in tables]

    assert await listed() == await listed("?game=breadcrumbs&lang=en") == [(host.code, ["Ana", "Ben"], 2, 1, True)]
    assert await listed("?game=indicios") == await listed("?lang=es") == []
    await any_node.wait(20)
    await host.move("lock", locked=True)
    assert await listed() == []
    await host.move("lock", locked=False)
    await any_node.wait(20)
    assert await listed() == [(host.code, ["Ana", "Ben"], 1, 1, True)]
    await any_node.wait(20)
    assert await listed() == []


async def test_a_table_whose_people_went_with_the_server_is_not_listed(any_database):
    async with running_node(any_database) as before:
        await Person(before.api).create(public=True)
        by_turns = await Person(before.api).create(public=True, pace=3600)
    before.clock.ms += 60_000
    async with running_node(any_database, before.clock) as after:
        tables = (await Person(after.api).get("/tables"))["tables"]
        assert [(table["code"], table["present"]) for table in tables] == [(by_turns.code, 0)]


async def test_the_lists_of_tables_are_paged(any_node, monkeypatch):
    monkeypatch.setattr(listings, "PAGE", 2)
    ana, codes = Person(any_node.api), []
    for _ in range(5):
        codes.insert(0, (await ana.create(public=True)).code)
        await any_node.wait(0.01)
    for path in ("/tables", "/me/tables"):
        found = [[table["code"] for table in page] for page in await pages(ana, path, "tables")]
        assert found == [codes[:2], codes[2:4], codes[4:]]


async def test_my_games_put_first_where_it_is_my_turn(any_node):
    ana, ben, cai = company = people(any_node.api)
    seats = await seated(company, pace=3600)
    await any_node.wait(1)
    lobby = await ana.create()

    mine = await ana.get("/me/tables")
    assert [(table["code"], table["your_turn"]) for table in mine["tables"]] == [(seats[0].code, 1), (lobby.code, 0)]
    assert (mine["your_turns"], mine["tables_by_turns"]) == (1, 1)
    (his,) = (await ben.get("/me/tables"))["tables"]
    assert (his["your_turn"], his["awaited"], his["others"]) == (False, ["Ana"], ["Ana", "Cai"])
    assert his["deadline"] == (await seats[0].table())["deadline"]

    await seats[0].move("clue", text="qzx")
    assert [(await person.get("/me/tables"))["your_turns"] for person in company] == [0, 1, 1]
    await seats[2].move("leave")
    assert (await cai.get("/me/tables"))["tables"] == []


async def test_history_loses_and_repeats_nothing_as_new_games_end(any_node, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    ana, ben = people(any_node.api, 2)
    # The clock stands still, so these all end in the same millisecond.
    games = [(await played([ana, ben]))["result"]["id"] for _ in range(3)]
    first = await ana.get("/me/history")
    await any_node.wait(1)
    newest = (await played([ana, ben]))["result"]["id"]
    second = await ana.get(f"/me/history?after={first['next']}")
    assert sorted(game["id"] for game in first["games"] + second["games"]) == sorted(games)
    assert second["next"] is None and (await ana.history())[0]["id"] == newest


async def test_statistics_count_targets_and_the_clue_at_which_i_solve(any_node):
    ana, ben, cai = company = people(any_node.api)
    host, second, third = seats = await seated(company)
    secret = (await host.you())["secret"]
    await host.move("clue", text="qzx one")
    await second.move("wait")
    await third.move("guess", text="wrongly")
    await host.move("clue", text="vbn two")
    await second.move("guess", text=secret)
    await play_out(seats)

    fields = ("played", "targets", "targets_hit", "guessed", "solved", "mean_clue")
    found = [[(await person.stats())[field] for field in fields] for person in (ana, ben, cai)]
    assert found == [[1, 2, 1, 4, 4, 1], [1, 2, 0, 4, 4, 1.25], [1, 2, 0, 4, 3, 1]]
    assert [point["mean_clue"] for point in (await ben.stats())["form"]] == [1.25]


@pytest.mark.parametrize("path", ["/tables?", "/me/tables?", "/me/history?", "/leaderboard?game=indicios&"])
async def test_a_page_that_was_never_offered_is_refused(any_node, path):
    for after in ("-1", "x", "%00", "9" * 19, "0." + "f" * 16, "9" * 5000, "1.%00.p1", "٣"):
        assert (await refused(Person(any_node.api).get(f"{path}after={after}"))).code == "bad_request"


async def test_lists_name_what_they_need(api):
    for path in ("/tables?game=chess", "/tables?lang=%00", "/leaderboard"):
        assert "must be one of" in (await refused(api.request("GET", path))).message
    assert (await refused(api.request("GET", "/me/history"))).code == "no_key"


async def test_with_public_play_off_there_is_no_list_and_no_leaderboard(sqlite_file):
    async with running_node(sqlite_file, public_play=False) as node:
        for path in ("/tables", "/leaderboard?game=indicios"):
            assert (await refused(node.api.request("GET", path))).code == "public_play_off"


async def test_a_finished_game_by_turns_stays_in_my_games_until_i_have_seen_its_end(any_node):
    ana, ben = company = people(any_node.api, 2)
    hers, his = await seated(company, "indicios", pace=86_400)
    await hers.move("end")
    await hers.look()
    assert (await ana.get("/me/tables"))["tables"] == []
    assert [(table["over"], table["your_turn"]) for table in (await ben.get("/me/tables"))["tables"]] == [(True, False)]
    await his.look()
    assert (await ben.get("/me/tables"))["tables"] == []

import asyncio
import csv
import io
import json

import pytest

from pistas.features.replays import log, routes
from pistas.features.tables.routes import clear_away
from pistas.store.database import sql
from tests.kit.api import play_out, refused, secret_of
from tests.kit.people import Person, people, played, seated


@pytest.mark.parametrize("game", ["breadcrumbs", "indicios"])
async def test_a_replay_is_what_a_spectator_saw(any_node, game):
    seats = await seated(people(any_node.api), game)
    watching = await any_node.api.session.ws_connect(f"{any_node.api.url}/api/v1/tables/{seats[0].code}/socket")
    await watching.send_json({"token": None})
    views = [(await watching.receive_json(timeout=20))["table"]]
    over = await play_out(seats)
    while views[-1]["phase"] != "over":
        views.append((await watching.receive_json(timeout=20))["table"])

    replay = await any_node.api.request("GET", f"/games/{over['result']['id']}")
    fields = {field for step in replay["steps"] for field in step}
    seen = [{field: view[field] for field in fields & set(view)} for view in views]
    assert replay["steps"] == [view for view, before in zip(seen, [None, *seen], strict=False) if view != before]
    assert {"clues", "reveal", "scores"} <= fields and "code" not in fields
    assert (replay["scores"], replay["winners"]) == (over["scores"], over["winners"])
    assert replay["progress"] == over["result"]["progress"]


async def test_a_replay_holds_neither_the_game_before_nor_the_one_under_way(any_node):
    api = any_node.api
    host, _ = seats = await seated(people(api, 2), "indicios")
    first = (await play_out(seats))["result"]["id"]
    before = await api.request("GET", f"/games/{first}")
    await host.move("rematch")
    seats.append(await Person(api, "Latecomer").join(host.code))
    await host.move("start")
    assert await api.request("GET", f"/games/{first}") == before
    under_way = (await any_node.cache.get(host.code)).state.game_id
    assert (await refused(api.request("GET", f"/games/{under_way}"))).code == "no_such_game"

    second = await api.request("GET", f"/games/{(await play_out(seats))['result']['id']}")
    answers = [{step["reveal"]["answer"] for step in replay["steps"] if step["reveal"]} for replay in (before, second)]
    assert all(answers) and answers[0].isdisjoint(answers[1])


async def test_a_game_cut_short_keeps_its_last_secret(api):
    host, *_ = seats = await seated(people(api))
    secret = await secret_of(seats)
    await host.move("clue", text="qzx")
    await seats[1].move("guess", text=secret)
    game = (await host.move("end"))["table"]["result"]["id"]
    replay = await api.request("GET", f"/games/{game}")
    assert replay["ending"] == "ended" and replay["steps"][-1]["clues"] == ["qzx"]
    assert json.dumps(secret) not in json.dumps(replay)


async def test_a_replay_outlives_its_table(node):
    game = (await played(people(node.api, 2)))["result"]["id"]
    before = await node.api.request("GET", f"/games/{game}")
    for _ in range(3):
        await node.wait(86_400)
    await clear_away(node.site)
    assert not await node.db.fetch("SELECT 1 FROM tables WHERE code IS NOT NULL")
    assert await node.api.request("GET", f"/games/{game}") == before


async def test_a_damaged_log_or_a_strange_id_is_refused(any_node):
    game = (await played(people(any_node.api, 2)))["result"]["id"]
    await any_node.db.write(sql("UPDATE log SET events = $1 WHERE seq = 3", b'[{"e":"from_the_future"}]'))
    assert (await refused(any_node.api.request("GET", f"/games/{game}"))).code == "table_unreadable"
    for path in ("/games/%00", "/games/%00/results.csv", f"/games/{'0' * 24}"):
        assert (await refused(any_node.api.request("GET", path))).code == "no_such_game"


async def results_of(api, game, lang="en"):
    data = await api.request("GET", f"/games/{game}/results.csv?lang={lang}")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_the_podium_record_replay_and_csv_have_one_ranking(any_node):
    api = any_node.api
    _, ben, cai, dan = company = people(api, 4)
    seats = await seated(company)
    await play_out(seats, rounds=1)
    await seats[2].move("leave")
    seats[2] = await cai.join(seats[0].code)
    await seats[0].move("remove", player=seats.pop(1).id)
    podium = (await play_out(seats))["result"]
    await dan.call("DELETE", "/me")

    replay = await api.request("GET", f"/games/{podium['id']}")
    assert replay["ranking"] == podium["ranking"] and replay["ranking"][-1]["side"] == "p2"
    names = {player["id"]: player["name"] or "Someone" for player in replay["players"]}
    assert list(names.values()) == ["Ana", "Ben", "Cai", "Someone"]
    ranked = [(names[line["side"]], line["place"], line["score"]) for line in replay["ranking"]]
    assert [
        (row["Name"], int(row["Place"]), int(row["Score"])) for row in await results_of(api, podium["id"])
    ] == ranked
    for person in (ben, cai):
        (past,) = await person.history()
        assert (person.name, past["place"], past["score"]) in ranked


@pytest.mark.parametrize("game", ["breadcrumbs", "indicios"])
async def test_nobody_wins_a_game_that_ends_before_a_point_is_scored(api, game):
    ana, *_ = company = people(api)
    ended = (await (await seated(company, game))[0].move("end"))["table"]["result"]["id"]
    assert (await api.request("GET", f"/games/{ended}"))["winners"] == []
    assert {row["Won"] for row in await results_of(api, ended)} == {"0"}
    assert not (await ana.history())[0]["won"] and (await ana.stats(game))["won"] == 0


async def test_a_replay_reads_no_row_of_an_earlier_game_unless_it_was_stored_without_its_opening(any_node):
    api, db = any_node.api, any_node.db
    host, *_ = seats = await seated(people(api))
    await host.move("end")
    await host.move("rematch")
    await host.move("configure", game="indicios", options={"goal": 20})
    await host.move("start")
    game = (await play_out(seats))["result"]["id"]
    ((first_seq, opening),) = await db.fetch("SELECT first_seq, opening FROM games WHERE id = $1", game)
    await db.write(sql("UPDATE games SET first_seq = NULL, opening = NULL"))
    from_the_start = await api.request("GET", f"/games/{game}")
    await db.write(
        sql("UPDATE games SET first_seq = $1, opening = $2", first_seq, opening),
        sql("UPDATE log SET events = $1 WHERE seq < $2", b"unreadable", first_seq),
    )
    assert await api.request("GET", f"/games/{game}") == from_the_start


async def test_a_game_that_began_as_its_table_opened_has_a_replay(api):
    alone = await api.create(solo=True)
    game = (await alone.move("end"))["table"]["result"]["id"]
    assert (await api.request("GET", f"/games/{game}"))["steps"]


async def test_a_replay_past_its_size_has_its_first_steps_and_its_result(api, monkeypatch):
    path = f"/games/{(await played(people(api, 2)))['result']['id']}"
    whole = await api.request("GET", path)
    monkeypatch.setattr("pistas.features.replays.replay.MOST_STEP_BYTES", 3000)
    cut = await api.request("GET", path)
    assert whole["complete"] and 0 < len(cut["steps"]) < len(whole["steps"])
    assert cut == whole | {"complete": False, "steps": whole["steps"][: len(cut["steps"])]}


async def test_only_so_many_replays_are_in_memory_at_once(api, monkeypatch):
    path = f"/games/{(await played(people(api, 2)))['result']['id']}"
    begun, go_on, read = asyncio.Semaphore(0), asyncio.Event(), log.rows

    async def held_up(*arguments):
        begun.release()
        await go_on.wait()
        async for events in read(*arguments):
            yield events

    monkeypatch.setattr(log, "rows", held_up)
    waiting = asyncio.gather(*(api.request("GET", path) for _ in range(routes.MOST_AT_ONCE)))
    for _ in range(routes.MOST_AT_ONCE):
        await begun.acquire()
    assert (await refused(api.request("GET", path))).code == "server_full"
    go_on.set()
    assert (await waiting)[0] == await api.request("GET", path)


async def test_results_cannot_run_as_a_formula(any_node):
    api = any_node.api
    over = await played([Person(api, "=SUM(A1)"), Person(api, '@Íñigo;"x"')])
    for lang, separator, heading in (("en", ",", "Name"), ("es", ";", "Nombre")):
        data = await api.request("GET", f"/games/{over['result']['id']}/results.csv?lang={lang}")
        header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
        assert header[1] == heading and len(header) == len(rows[0])
        assert {row[1] for row in rows} == {"'=SUM(A1)", '\'@Íñigo;"x"'}
        assert [int(row[3]) for row in rows] == sorted(over["scores"].values(), reverse=True)

"""A teacher's console and report."""

import csv
import io
import json

from tests.kit.api import play_out, refused, screen, secret_of
from tests.kit.groups import at, gather, own_deck, play_round, points, split


async def one_card(table, guesses, clue="qzx"):
    """Plays a round of Breadcrumbs to its reveal. A guess of None is the right one. Gives the secret."""
    secret, view = await secret_of(table), await table[0].table()
    await next(player for player in table if player.id == view["cluegiver"]).move("clue", text=clue)
    for player, guess in zip((player for player in table if player.id != view["cluegiver"]), guesses, strict=True):
        await player.move("guess", text=guess or secret)
    return secret


async def test_the_preset_leaves_the_teacher_alone_in_charge(node):
    teacher = await node.api.create()
    table = (await teacher.move("keep_group", kind="class"))["table"]
    assert (table["players"][0]["playing"], table["options"]["chat"]) == (False, False)
    assert (await refused(node.api.join(teacher.code, "fuck"))).code == "name_rude"
    pupils = [await node.api.join(teacher.code, f"Pupil {n}") for n in range(4)]
    assert (await pupils[0].you())["can"] == ["leave"] and "leave" not in (await teacher.you())["can"]
    (seated,) = await split(node, teacher, pupils)
    await teacher.move("pause")
    await node.wait(700)
    assert (await seated[0].table())["host"] is None
    assert (await refused(seated[0].request("POST", "/claims", {"player": seated[1].id}))).code == "not_now"
    assert [(await pupil.you())["can"] for pupil in seated] == [["leave"]] * 4


async def test_a_class_holds_120_besides_its_teacher(api):
    teacher, _ = await gather(api, 120, "class")
    assert (await refused(api.join(teacher.code, "Zoe"))).code == "table_full"
    assert [len(group["players"]) for group in (await teacher.move("split"))["table"]["groups"]] == [8] * 15


async def test_the_console_shows_each_table_and_no_secret(node):
    teacher, pupils = await gather(node.api, 9, "class", clock=600)
    disputed, waiting = await split(node, teacher, pupils)
    secret = await one_card(disputed, ["zzwrong", None, None, None])
    await disputed[1].move("appeal", guess=0)
    await node.wait(20)
    for pupil in (*disputed, *waiting[:-1]):
        await pupil.look()
    await node.wait(9)
    overview = await screen(teacher).request("GET", "/overview")
    first, second = overview["tables"]
    assert (first["phase"], first["card"], first["dispute"]["by"]) == ("reveal", 1, disputed[1].id)
    assert [seat["id"] for seat in second["seats"] if seat.get("awaited")] == [waiting[0].id]
    assert [seat["id"] for seat in second["seats"] if seat.get("away")] == [waiting[-1].id]
    for text in (secret, await secret_of(waiting), "zzwrong", "qzx"):
        assert json.dumps(text) not in json.dumps(overview)

    await teacher.move("rule", table=first["code"], number=first["dispute"]["number"], verdict="uphold")
    assert (await disputed[0].table())["reveal"]["guesses"][0]["right"]
    for _ in range(2):
        await teacher.move("skip_at", table=first["code"], at=first["prompt"])
    assert ((table := await disputed[0].table())["round"], table["phase"]) == (2, "clue")
    await teacher.move("pause")
    assert "held" not in (await teacher.move("end"))["table"]["group"]
    assert [(await table[0].table())["phase"] for table in (disputed, waiting)] == ["over", "over"]
    assert sum(map(bool, (await points(teacher)).values())) == len(disputed)


async def test_the_teacher_renames_moves_and_removes_pupils(any_node):
    teacher, pupils = await gather(any_node.api, 7, "class")
    ids = [pupil.id for pupil in pupils]
    (ana, ben, cai), big = await split(any_node, teacher, pupils, seating=[ids[:3], ids[3:]])
    await one_card([ana, ben, cai], [None, None])
    await teacher.move("rename", player=ben.id, name="Benito")
    await teacher.move("place", player=ben.id, table=big[0].code)
    assert (await ben.look())["gone"] == "moved"
    assert (await at(ben, big[0].code).table())["players"][-1]["name"] == "Benito"
    assert [player["bot"] for player in (await ana.table())["players"]] == [False, False, True]
    assert (await any_node.api.join(ana.code, "Ben", headers=ben.headers)).code == big[0].code

    await teacher.move("remove", player=big[0].id, ban=True)
    assert (await big[0].look())["gone"] == "banned"
    assert (await refused(any_node.api.join(ana.code, "Other", headers=big[0].headers))).code == "banned"
    await teacher.move("regroup")
    rows = {row["name"]: row["games"] for row in (await teacher.request("GET", "/standings"))["rows"]}
    assert (rows["Pupil 1"], rows["Benito"], "Pupil 4" in rows) == (1, 0, False)


async def test_the_report_has_the_hardest_words_first_and_runs_no_formula(any_node):
    api = any_node.api
    teacher, pupils = await gather(api, 3, "class", deck=await own_deck(api, ["apple", "bridge", "candle"]))
    await teacher.move("rename", player=pupils[2].id, name="=1+1")
    (table,) = await split(any_node, teacher, pupils)
    easy = await one_card(table, [None, None])
    for pupil in table:
        await pupil.move("continue")
    hard = await one_card(table, ["@SUM(A1)", None], clue="+qzx")
    await teacher.move("regroup")

    words = (await teacher.request("GET", "/report"))["words"]
    assert [(word["card"]["answer"], word["got"], word["guessers"]) for word in words] == [(hard, 1, 2), (easy, 2, 2)]
    rows = list(csv.reader(io.StringIO((await teacher.request("GET", "/report.csv")).decode("utf-8-sig"))))
    assert [row[:7] for row in rows[1:4]] == [
        ["Pupil 2", hard, "Gave the clues", "", "", "'+qzx", "1"],
        ["Pupil 1", hard, "Missed it", "", "'@SUM(A1)", "", "1"],
        ["'=1+1", hard, "Got it", "1", hard, "", "1"],
    ]
    assert (await teacher.request("GET", f"/report?since={any_node.clock.ms + 1}"))["words"] == []
    for method in ("GET", "DELETE"):
        assert (await refused(pupils[0].request(method, "/report"))).code == "host_only"
    await teacher.request("DELETE", "/report")
    assert not await any_node.db.fetch("SELECT 1 FROM group_cards") and max((await points(teacher)).values())


async def test_in_a_team_the_report_tells_who_had_the_answer(node):
    teacher, pupils = await gather(node.api, 6, "class", "indicios", captains=True)
    view = (await teacher.move("start"))["table"]
    secret = await secret_of(pupils)
    guessing = [player["id"] for player in view["players"] if player["team"] not in (None, view["reading"])]
    captain, helper, other = (pupil for pupil in pupils if pupil.id in guessing)
    await helper.move("suggest", text=secret.upper())
    await other.move("suggest", text="zzwrong")
    await captain.move("next_clue")
    await captain.move("guess", text=secret)
    await teacher.move("end")
    (word,) = (await teacher.request("GET", "/report"))["words"]
    assert [(met["result"], met["clue"], met["typed"]) for met in word["meetings"]] == [
        ("gave_clues", None, []),
        ("right", 2, [secret]),
        ("right", 2, [secret.upper()]),
        ("team", 2, ["zzwrong"]),
    ]


async def test_next_weeks_lesson_deals_in_those_who_come(node):
    teacher, pupils = await gather(node.api, 6, "class")
    await play_round(node, teacher, pupils)
    await split(node, teacher, pupils)
    last_week = await points(teacher)
    for seconds in (60, 86_400, 6 * 86_400):
        await node.wait(seconds)
    for pupil in pupils[:4]:
        await pupil.look()
    assert await points(teacher) == last_week
    (table,) = await split(node, teacher, pupils)
    assert [pupil.id for pupil in table] == [pupil.id for pupil in pupils[:4]]
    assert pupils[4].id in (await pupils[4].table())["groups"][0]["players"]
    await play_out([*table, at(pupils[4], table[0].code)])
    assert [now > last_week[name] for name, now in sorted((await points(teacher)).items())] == [True] * 5 + [False]


async def test_a_class_goes_with_its_teacher(any_node):
    teacher, pupils = await gather(any_node.api, 3, "class")
    await play_round(any_node, teacher, pupils)
    (table,) = await split(any_node, teacher, pupils)
    await any_node.api.request("DELETE", "/me", {}, headers=teacher.headers)
    assert (await refused(pupils[0].request("GET", "/report"))).code == "no_such_table"
    assert (await table[0].table())["group"]["recalled"]
    for name in ("group_games", "group_cards", "kept_groups", "notices"):
        assert not await any_node.db.fetch(f"SELECT 1 FROM {name}")

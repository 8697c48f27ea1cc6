"""What an evening needs of the runtime: chat, bans, seats that move, split rooms, strangers and unseen cards."""

import asyncio

import pytest

from pistas.cards import builtin_deck
from tests.kit.api import Player, browser, play_out, refused, screen, secret_of, until
from tests.kit.node import node as running_node
from tests.kit.patience import eventually


async def heard(player):
    return [line["text"] for line in (await player.request("GET", "/chat"))["lines"]]


async def test_chat_during_a_breadcrumbs_round_is_held_until_the_reveal(any_node):
    ana, ben, cai = await any_node.api.table(start=False)
    await cai.move("chat", text="hello")
    secret = (await ana.move("start"))["you"]["secret"]
    await ana.move("chat", text=secret)
    marker = (await ben.move("chat", text=secret))["table"]["talk"]
    assert (await heard(cai), await heard(screen(ana)), await heard(ben)) == (["hello"], ["hello"], ["hello", secret])
    assert (await ana.move("skip"))["table"]["talk"] != marker
    assert await heard(cai) == ["hello", secret, secret]


async def test_in_indicios_only_the_guessers_are_heard_at_once_and_team_chat_stays_in_the_team(api):
    players = await api.table("indicios", 4)
    table = await players[0].table()
    guessers = [player for player in players if player.id in table["awaited"]]
    readers = [player for player in players if player not in guessers]
    latecomer = await api.join(players[0].code, "Eva")
    await readers[0].move("chat", text="spoiler")
    await latecomer.move("chat", text="I was the reader")
    await readers[0].move("chat", text="ours", team=True)
    await guessers[0].move("chat", text="hard one")
    assert await heard(guessers[1]) == await heard(screen(latecomer)) == ["hard one"]
    assert await heard(readers[1]) == ["ours", "hard one"]
    await guessers[0].move("give_up")
    assert await heard(guessers[1]) == ["spoiler", "I was the reader", "hard one"]


async def test_a_latecomer_to_the_guessing_team_cannot_spoil_the_card_in_its_team_chat(api):
    players = await api.table("indicios", 4)
    table = await players[0].table()
    guesser = next(player for player in players if player.id in table["awaited"])
    await next(p for p in players if p.id in table["awaited"] and p is not guesser).move("leave")
    await (await api.join(guesser.code, "Eva")).move("chat", text="psst", team=True)
    assert await heard(guesser) == []


async def test_the_host_can_turn_chat_off_and_public_chat_is_filtered(api):
    ana, ben, _ = await api.table(public=True, start=False)
    await ben.move("chat", text="good shit")
    assert "shit" not in (await heard(ana))[0]
    ana, ben, _ = await api.table()
    await ana.move("allow_chat", allowed=False)
    assert (await refused(ben.move("chat", text="hi"))).code == "chat_off"


async def test_the_removed_may_come_back_and_the_banned_may_not(any_node):
    api, phone = any_node.api, browser()
    ana = await api.create()
    ben = await api.join(ana.code, "Ben", headers=phone)
    await ana.move("remove", player=ben.id)
    assert ((await ben.look())["gone"], (await refused(ben.move("leave"))).code) == ("removed", "not_seated")
    ben = await api.join(ana.code, "Ben", headers=phone)
    await ana.move("remove", player=ben.id, ban=True)
    assert (await refused(api.join(ana.code, "Other", headers=phone))).code == "banned"
    assert (await refused(api.join(ana.code, "ben"))).code == "banned"


async def test_a_seat_comes_back_on_another_browser_only_with_the_hosts_approval(any_node):
    api, real_browser = any_node.api, browser()
    ana, ben, _ = await api.table(start=False)
    old_socket, _ = await ben.socket()
    dismissed = asyncio.create_task(until(old_socket, lambda frame: "error" in frame))
    assert (await refused(api.join(ana.code, "Ben"))).code == "name_taken"

    async def claim(headers):
        return Player(api, await api.request("POST", f"/tables/{ana.code}/claims", {"player": ben.id}, headers=headers))

    impostor, again = await claim(browser()), await claim(real_browser)
    assert (await refused(again.look())).code == "claim_pending"
    await ana.move("answer_claim", claim="c1", approve=False)
    await ana.move("answer_claim", claim="c2", approve=True)
    assert (await again.you())["id"] == ben.id
    assert {(await refused(player.look())).code for player in (impostor, ben)} == {"bad_token"}
    assert (await dismissed)["error"]["code"] == "bad_token"
    assert (await api.request("POST", f"/tables/{ana.code}/tokens", headers=real_browser))["player"] == ben.id
    assert (await refused(api.request("POST", f"/tables/{ana.code}/tokens"))).code == "no_key"


@pytest.mark.parametrize("ask", ["look", "poll", "move", "socket"])
async def test_a_request_that_waits_behind_the_hand_over_of_its_seat_is_refused(node, ask):
    ana, ben, _ = await node.api.table(start=False)
    await node.api.request("POST", f"/tables/{ana.code}/claims", {"player": ben.id})
    lock = (await node.cache.get(ana.code)).lock

    async def over_a_socket():
        return (await ben.socket())[1]["error"]["code"]

    async def over_http(request):
        return (await refused(request)).code

    asks = {
        "look": lambda: over_http(ben.look()),
        "poll": lambda: over_http(ben.look("?after=0")),
        "move": lambda: over_http(ben.move("leave", prompt=None)),
        "socket": over_a_socket,
    }
    async with lock:
        hand_over = asyncio.create_task(ana.move("answer_claim", claim="c1", approve=True, prompt=None))
        await eventually(lambda: len(lock._waiters or ()) == 1)
        late = asyncio.create_task(asks[ask]())
        await eventually(lambda: len(lock._waiters) == 2)
    await hand_over
    assert await late == "bad_token"
    assert ben.id in [player["id"] for player in (await ana.table())["players"]]


async def test_one_tap_splits_a_class_into_tables_with_different_secrets(any_node):
    teacher, *pupils = await any_node.api.table(players=21, start=False)
    await teacher.move("set_playing", playing=False)
    groups = (await teacher.move("split"))["table"]["groups"]
    assert sorted(len(group["players"]) for group in groups) == [6, 7, 7]
    await any_node.wait(5)
    dealt = []
    for group in groups:
        seated = [pupil for pupil in pupils if pupil.id in group["players"]]
        for pupil in seated:
            pupil.code = group["code"]
        assert (await play_out(seated))["parent"] == teacher.code
        rows = await any_node.db.fetch(
            "SELECT dealt FROM log JOIN tables ON id = table_id WHERE code = $1 AND dealt IS NOT NULL", group["code"]
        )
        dealt += [row[0] for row in rows]
    assert len(set(dealt)) == len(dealt) == 20


async def test_a_room_splits_once_and_its_tables_keep_its_bans_and_its_lock(any_node):
    api = any_node.api
    teacher, *pupils = await api.table(players=10, start=False)
    name = (await teacher.table())["players"][-1]["name"]
    await teacher.move("remove", player=pupils[-1].id, ban=True)
    await teacher.move("lock", locked=True)
    groups = (await teacher.move("split"))["table"]["groups"]
    assert (await refused(teacher.move("split"))).code == "not_now"
    for group in groups:
        assert (await refused(api.join(group["code"], "Zoe"))).code == "table_locked"
        seated = [Player(api, {"code": group["code"], "player": p.id, "token": p.token}) for p in (teacher, *pupils)]
        one = next(player for player in seated if player.id in group["players"])
        host = (await one.table())["host"]
        await next(player for player in seated if player.id == host).move("lock", locked=False)
        assert (await refused(api.join(group["code"], name))).code == "banned"


async def test_a_log_longer_than_one_read_loads_whole(node, monkeypatch):
    monkeypatch.setattr("pistas.runtime.reader.ROWS_AT_ONCE", 2)
    ana, *_ = await node.api.table(start=False)
    for locked in (True, False, True):
        last = await ana.move("lock", locked=locked)
    node.cache.drop(await node.cache.get(ana.code))
    again = await ana.look()
    assert again["seq"] >= last["seq"] and again["table"]["locked"]


async def test_strangers_who_come_at_once_meet_and_start_by_themselves(any_node):
    api = any_node.api
    strangers = await asyncio.gather(*(api.quick_play("breadcrumbs", "Ana") for _ in range(3)))
    elsewhere = await api.quick_play("breadcrumbs", "Ana", lang="es")
    assert len({player.code for player in strangers} - {elsewhere.code}) == 1
    await any_node.wait(10)
    table = await strangers[0].table()
    assert (table["phase"], [player["name"] for player in table["players"]]) == ("clue", ["Ana", "Ana 2", "Ana 3"])
    assert [player["bot"] for player in (await elsewhere.table())["players"]] == [False, True, True, True]
    assert (await api.quick_play("breadcrumbs", "Ben", lang="es")).code == elsewhere.code


async def test_quick_play_passes_over_a_table_whose_people_have_gone(node):
    gone = await node.api.quick_play("indicios", "Ana")
    await node.wait(31)
    assert (await node.api.quick_play("indicios", "Ben")).code != gone.code


async def test_a_second_tap_on_quick_play_gives_the_same_seat(api):
    phone = browser()
    first, second = [await api.quick_play("indicios", "Ana", headers=phone) for _ in range(2)]
    assert (first.code, first.id) == (second.code, (await second.you())["id"])


async def test_a_returning_browser_is_dealt_unseen_cards_first(any_node):
    api, phone = any_node.api, browser()
    category = "Jobs"
    cards = [card.answer for card in builtin_deck("en").cards if card.clues and card.category == category]
    dealt = []
    for _ in cards:
        host = await api.create("indicios", options={"categories": [category]})
        returning = await api.join(host.code, "Ben", headers=phone)
        await host.move("start")
        dealt.append(await secret_of([host, returning]))
    assert sorted(dealt) == sorted(cards)


async def test_a_player_on_http_alone_is_present_for_thirty_seconds(node):
    ana, *_ = await node.api.table("indicios", 2)
    await node.wait(29)
    assert (await screen(ana).table())["phase"] == "guess"
    await node.wait(1)
    assert (await screen(ana).table())["pause"] == {"reason": "nobody", "phase": "guess", "time_left": 60_000}


async def test_a_table_with_nobody_leaves_memory_and_comes_back(node):
    ana, *_ = await node.api.table("indicios", 2)
    for _ in range(4):
        await node.wait(40)
    assert not list(node.cache)
    update = await ana.look()
    assert (update["table"]["phase"], update["table"]["deadline"] - update["now"]) == ("guess", 60_000)


async def test_a_restart_resumes_the_game_and_gives_the_clock_back(any_database):
    async with running_node(any_database) as first:
        players = await first.api.table("indicios", 2, goal=30)
        await play_out(players, rounds=2)
        await players[0].move("skip")
        await first.wait(20)
        before = await players[0].look()
    first.clock.ms += 3_600_000
    async with running_node(any_database, first.clock) as second:
        players = [player.through(second.api) for player in players]
        after = await players[0].look()
        assert after["table"]["deadline"] - after["now"] == 40_000
        assert [after["table"][key] for key in ("scores", "clues")] == [
            before["table"][key] for key in ("scores", "clues")
        ]
        assert (await play_out(players))["winners"]


async def test_a_game_by_turns_runs_on_with_nobody_connected(node):
    ana, *_ = await node.api.table(pace=3600)
    for _ in range(3):
        await node.wait(60)
    assert not list(node.cache)
    await node.wait(3600)
    assert [row[0] for row in await node.db.fetch("SELECT deadline FROM tables")] == [None]
    assert (await ana.table())["reveal"]["outcome"] == "timeout"


async def test_a_code_is_given_back_and_a_taken_one_is_not_lent_twice(sqlite_file):
    async with running_node(sqlite_file, seed=1) as first:
        taken = (await first.api.create()).code
    async with running_node(sqlite_file, first.clock, seed=1) as second:
        assert (await second.api.create()).code != taken
        for _ in range(2):
            await second.wait(3 * 86_400)
        assert (await refused(second.api.request("GET", f"/tables/{taken}"))).code == "no_such_table"
    async with running_node(sqlite_file, first.clock, seed=1) as third:
        assert (await third.api.create()).code == taken


async def test_a_guesser_who_visits_the_other_team_during_a_pause_cannot_read_its_chat(api):
    players = await api.table("indicios", 2)
    table = await players[0].table()
    reader, guesser = sorted(players, key=lambda player: player.id != table["reader"])
    await reader.move("chat", text="spoiler", team=True)
    await reader.move("leave")
    await guesser.move("set_team", team=table["reading"])
    assert await heard(guesser) == []

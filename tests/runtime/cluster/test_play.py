"""One table's players on two nodes."""

import asyncio

import pytest

from pistas.web.site import SITE
from tests.kit.api import Refused, play_out, refused, secret_of, until
from tests.kit.patience import eventually


async def guesser_and_reader(players):
    reader = (await players[0].table())["reader"]
    return sorted(players, key=lambda player: player.id == reader)


@pytest.mark.parametrize(("game", "players", "options"), [("breadcrumbs", 4, {}), ("indicios", 2, {"goal": 20})])
async def test_a_whole_game_is_one_history_on_both_nodes(pair, game, players, options):
    ana, ben, *others = await pair.table(game, players, **options)
    ws, _ = await ben.socket()
    following = asyncio.create_task(until(ws, lambda update: update["table"]["phase"] == "over"))
    ending = await play_out([ana, ben, *others])
    assert ending["winners"] and (await following)["table"] == ending == await ben.table()
    assert len(await pair.db.fetch("SELECT id FROM games")) == 1


async def test_guesses_sent_at_once_to_both_nodes_all_count_and_each_once(pair):
    ana, *guessers = players = await pair.table("breadcrumbs", 8)
    prompt = (await ana.move("clue", text="qzx"))["table"]["prompt"]
    guess = {"id": "same", "type": "guess", "prompt": prompt, "text": await secret_of(players)}
    twice = [player.through(api) for player in guessers for api in (pair.east, pair.west)]
    await asyncio.gather(*(player.request("POST", "/moves", guess) for player in twice))
    assert sorted(made["points"] for made in (await ana.table())["reveal"]["guesses"]) == [1, 1, 1, 1, 1, 2, 3]


async def test_two_taps_on_next_clue_through_two_nodes_show_one_clue(pair):
    guesser, reader = await guesser_and_reader(await pair.table("indicios", 2))
    prompt = (await reader.table())["prompt"]
    taps = [guesser.through(api).move("next_clue", prompt=prompt) for api in (pair.east, pair.west)]
    answers = await asyncio.gather(*taps, return_exceptions=True)
    assert [answer.code for answer in answers if isinstance(answer, Refused)] == ["too_late"]
    assert len((await reader.table())["clues"]) == 2


async def test_a_deadline_that_both_nodes_hold_fires_once(pair):
    ana, ben = await pair.table("indicios", 2, clock=10)
    await pair.wait(9)
    await ben.look()
    await pair.wait(2)
    assert await pair.events("indicios.scored") == 1
    assert (await ana.table())["reveal"]["outcome"] == "timeout"
    assert sorted((await ben.table())["scores"].values()) == [0, 10]


@pytest.mark.parametrize("turns_ahead", [0, 3, 10, 40])
async def test_a_guess_raced_against_the_deadline_either_counts_or_is_too_late(pair, turns_ahead):
    guesser, reader = await guesser_and_reader(await pair.table("indicios", 2, clock=10))
    secret, prompt = await secret_of([reader]), (await guesser.table())["prompt"]
    await pair.wait(10.999)
    guess = asyncio.create_task(guesser.move("guess", text=secret, prompt=prompt))
    for _ in range(turns_ahead):
        await asyncio.sleep(0)
    await pair.wait(0.001)
    [answer] = await asyncio.gather(guess, return_exceptions=True)
    outcome = (await reader.table())["reveal"]["outcome"]
    assert (outcome, getattr(answer, "code", None)) in [("solved", None), ("timeout", "too_late")]
    assert await pair.events("indicios.scored") == 1


async def test_a_bot_that_both_nodes_wake_moves_once(pair):
    ana, ben = await pair.table("breadcrumbs", 2, start=False)
    await ana.move("add_bot")
    await ana.move("start")
    await ana.move("clue", text="qzx")
    before = await ben.look()
    assert len(before["table"]["awaited"]) == 2
    await pair.wait(7)
    after = await ben.look()
    assert after["table"]["awaited"] == [ben.id] and after["seq"] == before["seq"] + 1


async def test_a_long_poll_on_one_node_is_woken_by_chat_on_the_other(pair):
    ana, ben, _ = await pair.table(start=False)
    seq = (await ben.look())["seq"]
    poll = asyncio.create_task(ben.look(f"?after={seq}"))
    await ana.move("chat", text="Hola")
    assert (await poll)["seq"] == seq + 1
    assert [line["text"] for line in (await ben.request("GET", "/chat"))["lines"]] == ["Hola"]


async def test_someone_on_the_other_node_is_present_until_they_go(pair):
    ana, ben = await pair.table("indicios", 2, clock=0)
    ws, _ = await ben.socket()
    await pair.wait(40)
    await eventually(lambda: reported(pair, ben))
    own, first = await ana.socket()
    assert not any(player.get("away") for player in first["table"]["players"])
    await ws.close()
    await eventually(lambda: not pair.nodes[1].app[SITE].connections)
    await pair.wait(6)
    await until(own, lambda update: update["table"]["players"][1].get("away"))


async def test_a_table_pauses_only_when_nobody_is_on_either_node(pair):
    ana, ben = await pair.table("indicios", 2, clock=600)
    for _ in range(2):
        await pair.wait(25)
        await ben.look()
        await eventually(lambda: reported(pair, ben))
    assert await pair.events("paused") == 0
    await pair.wait(31)
    await eventually(lambda: pair.events("paused"))
    back = await ana.look()
    assert (back["table"]["phase"], back["table"]["deadline"] - back["now"]) == ("guess", 550_000)


async def reported(pair, player):
    """As live, by the second node."""
    query = "SELECT seats FROM presence WHERE node = $1 AND signal = 2"
    return any(player.id in seats for (seats,) in await pair.db.fetch(query, pair.nodes[1].db.cluster.node))


async def test_a_removal_on_one_node_holds_on_the_other(pair):
    ana, ben, _ = await pair.table(start=False)
    ws, _ = await ben.socket()
    await ana.move("remove", player=ben.id)
    assert (await refused(ben.move("chat", text="Hey", prompt=None))).code == "not_seated"
    await until(ws, lambda update: update.get("gone") == "removed")

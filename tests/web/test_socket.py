import asyncio
import json

import aiohttp
import pytest

from pistas.cards import builtin_deck
from pistas.web.site import SITE
from tests.kit.api import screen, until


async def closed(node, ws):
    """Closes a socket, and waits until the server knows."""
    sockets = node.app[SITE].connections
    before = len(sockets)
    await ws.close()
    async with asyncio.timeout(20):
        while len(sockets) == before:
            await node.api.request("GET", "/server")


async def test_a_move_is_acknowledged_after_its_update_and_everyone_is_told(api):
    ana, ben, _ = await api.table()
    (ws, first), (other, _), (tv, watching) = await ana.socket(), await ben.socket(), await screen(ana).socket()
    assert (first["you"]["id"], watching["you"]) == (ana.id, None)
    clue = {"id": "c1", "prompt": first["table"]["prompt"], "type": "clue", "text": "qzx"}
    await ws.send_json(clue)
    for socket in (ws, other, tv):
        assert (await socket.receive_json(timeout=20))["table"]["clues"] == ["qzx"]
    assert await ws.receive_json(timeout=20) == {"ack": "c1"}
    await ws.send_json(clue)
    assert await ws.receive_json(timeout=20) == {"ack": "c1"}


async def test_a_bad_frame_is_refused_under_its_id_and_the_socket_stays(api):
    ana, *_ = await api.table()
    ws, _ = await ana.socket()
    for frame in ("{", '{"id": "a", "type": "dance"}', '{"id": "b", "type": "start"}'):
        await ws.send_str(frame)
    answers = [await ws.receive_json(timeout=20) for _ in range(3)]
    assert [(a.get("id"), a["error"]["code"]) for a in answers] == [
        (None, "bad_json"),
        ("a", "bad_request"),
        ("b", "not_now"),
    ]


async def test_a_screen_cannot_move_and_a_wrong_token_is_turned_away(api):
    ana = await api.create()
    tv, _ = await screen(ana).socket()
    await tv.send_json({"id": "a", "type": "leave"})
    assert (await tv.receive_json(timeout=20))["error"]["code"] == "no_token"
    ana.token = "wrong"
    ws, answer = await ana.socket()
    assert (answer["error"]["code"], (await ws.receive(timeout=20)).type) == ("bad_token", aiohttp.WSMsgType.CLOSE)


async def test_the_old_sockets_close_unseats_nobody(node):
    ana, ben, cai = await node.api.table(clock=0)
    (old, _), (new, _), (witness, _) = await ben.socket(), await ben.socket(), await ana.socket()
    await closed(node, old)
    await node.wait(300)
    players = (await until(witness, lambda update: update["table"]["players"][2].get("away")))["table"]["players"]
    assert [(player["id"], player.get("away", False)) for player in players] == [
        (ana.id, False),
        (ben.id, False),
        (cai.id, True),
    ]
    await ana.move("clue", text="qzx")
    assert "guess" in (await until(new, lambda update: update["table"]["clues"]))["you"]["can"]


async def test_a_phone_locked_for_five_minutes_comes_back_to_its_seat_and_clues(node):
    ana, ben, _ = await node.api.table(clock=0)
    (_kept, _), (ws, _) = await ana.socket(), await ben.socket()
    await ana.move("clue", text="qzx")
    await closed(node, ws)
    await node.wait(300)
    _, update = await ben.socket()
    assert (update["you"]["id"], update["you"]["can"][0], update["table"]["clues"]) == (ben.id, "guess", ["qzx"])


async def test_when_the_wifi_dies_under_open_sockets_the_clock_stops_where_it_was(node):
    players = await node.api.table("indicios", 2, clock=120)
    sockets = [(await player.socket(autoping=False))[0] for player in players]
    await node.wait(31)
    await sockets[0].send_json({"id": "r", "type": "react", "emoji": "👏"})
    while (frame := await sockets[0].receive(timeout=20)).data != '{"ack":"r"}':
        assert frame.type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.PING)
    for _ in range(4):
        await node.wait(3)
    await node.wait(3600)
    assert (await screen(players[0]).table())["pause"] == {"reason": "nobody", "phase": "guess", "time_left": 89_000}
    update = await players[1].look()
    assert (update["table"]["phase"], update["table"]["deadline"] - update["now"]) == ("guess", 89_000)


@pytest.mark.parametrize("game", ["breadcrumbs", "indicios"])
async def test_no_byte_sent_to_a_guesser_or_a_screen_holds_what_they_may_not_see(api, game):
    players = await api.table(game, 4, start=False)
    watchers = [*players, screen(players[0])]
    sockets = [(await watcher.socket())[0] for watcher in watchers]
    table = (await players[0].move("start"))["table"]
    knower = next(p for p in players if p.id == (table.get("cluegiver") or table["reader"]))
    secret = (await knower.you())["secret"]
    if game == "breadcrumbs":
        await knower.move("clue", text="qzx")
        guesser, hidden = players[1], ["wrongish", '"right"']
        last = await guesser.move("guess", text="wrongish")
    else:
        guesser = next(p for p in players if p.id in table["awaited"])
        hidden = next(card.clues[2:] for card in builtin_deck("en").cards if card.answer == secret)
        last = await guesser.move("next_clue")
    for watcher, ws in zip(watchers, sockets, strict=True):
        if watcher not in (knower, guesser):
            sent = [await watcher.look(), (await watcher.socket())[1], await ws.receive_json(timeout=20)]
            while sent[-1]["seq"] < last["seq"]:
                sent.append(await ws.receive_json(timeout=20))
            text = json.dumps(sent, ensure_ascii=False)
            assert not any(word in text for word in (f'"{secret}"', *hidden))
            assert text.count('"target"') == text.count('"target": null')


async def test_a_deadline_just_after_every_socket_has_closed_burns_no_card(node):
    players = await node.api.table("indicios", 2, clock=3)
    for ws, _ in [await player.socket() for player in players]:
        await closed(node, ws)
    await node.wait(4)
    assert (await screen(players[0]).table())["pause"] == {"reason": "nobody", "phase": "guess", "time_left": 3000}

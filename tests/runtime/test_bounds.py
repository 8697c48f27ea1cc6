"""What one table can cost."""

from pistas.runtime import deck_cache, open_table, watchers, writer
from tests.kit.api import refused, until


async def test_a_table_with_a_long_log_finishes_its_game_and_then_closes(api, monkeypatch):
    ana, ben = await api.table("indicios", 2)
    seq = (await ana.look())["seq"]
    monkeypatch.setattr(open_table, "LONG_LOG", seq)
    monkeypatch.setattr(writer, "LONGEST_LOG", seq + 1)
    assert (await refused(ana.move("chat", text="hi"))).code == "table_spent"
    await (ana if "give_up" in (await ana.you())["can"] else ben).move("give_up")
    assert (await refused(ana.move("continue", prompt=""))).code == "no_such_table"


async def test_the_decks_in_play_take_bounded_memory(api, monkeypatch):
    cards = [{"answer": f"word {n}"} for n in range(50)]
    first, second = [await api.request("POST", "/decks", {"name": n, "lang": "en", "cards": cards}) for n in "ab"]
    monkeypatch.setattr(deck_cache, "HELD_BYTES", 1)
    assert (await refused(api.create(deck=first["id"]))).code == "server_full"
    monkeypatch.undo()
    await api.create(deck=second["id"])


async def test_a_crowd_that_all_react_gets_few_updates_and_the_last_of_them(api, monkeypatch):
    people = 20
    players = await api.table(players=people, start=False)
    sockets = [(await player.socket())[0] for player in players]
    monkeypatch.setattr(watchers, "UPDATES_A_SECOND", 1)
    for ws in sockets[1:]:
        await ws.send_json({"id": "r", "type": "react", "emoji": "👏"})
    for ws in sockets[1:]:
        await until(ws, lambda frame: "ack" in frame)
    last, seqs = (await players[0].look())["seq"], []
    while last not in seqs:
        seqs.append((await sockets[0].receive_json(timeout=20))["seq"])
    assert len({seq for seq in seqs if seq > last - people + 1}) < people // 2

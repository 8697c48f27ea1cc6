from tests.kit.api import play_out, refused, secret_of
from tests.kit.people import Person, people


async def guess(watcher, host, text, deal=None):
    body = {"deal": deal or (await host.table())["deal"], "text": text}
    return await watcher.call("POST", f"/tables/{host.code}/audience", body)


async def standing(watcher, host):
    return await watcher.get(f"/tables/{host.code}/audience")


async def test_a_guess_tells_nobody_anything_until_the_reveal(any_node):
    host, *_ = players = await any_node.api.table(clock=0)
    sharp, dull = people(any_node.api, 2)
    await host.move("clue", text="qzx one")
    secret, before = await secret_of(players), await host.look()
    told = [await guess(sharp, host, secret), await guess(dull, host, "wrongly")]
    assert told[0] | {"guess": "wrongly"} == told[1] == await standing(dull, host)
    assert (await guess(dull, host, secret))["guess"] == "wrongly"
    assert (await sharp.get("/me/export"))["audience"][0]["points"] is None
    assert await host.look() | {"now": 0} == before | {"now": 0}

    await play_out(players, rounds=1)
    assert (await refused(guess(Person(any_node.api), host, secret))).code == "too_late"
    counts = {"size": 2, "guessed": 2, "right": 1}
    assert await standing(sharp, host) == {"guess": secret, "points": 5, "score": 5, "place": 1, **counts}
    assert await standing(dull, host) == {"guess": "wrongly", "points": 0, "score": 0, "place": 2, **counts}
    await sharp.call("DELETE", "/me", {})
    assert (await standing(dull, host))["size"] == 1


async def test_a_score_adds_up_over_a_game_and_a_late_guess_misses_the_next_card(node):
    host, *_ = players = await node.api.table("indicios", players=2, clock=0)
    watcher = Person(node.api)
    for _ in range(2):
        deal = (await host.table())["deal"]
        await guess(watcher, host, await secret_of(players))
        await play_out(players, rounds=1)
        await host.move("skip")
    assert (await refused(guess(watcher, host, "late", deal))).code == "too_late"
    assert (await standing(watcher, host))["score"] == 18
    for move in ("end", "rematch", "start"):
        await host.move(move)
    assert (await standing(watcher, host))["score"] == 0


async def test_there_is_no_guessing_before_a_clue_in_a_pause_or_at_a_locked_table(node):
    host, *_ = await node.api.table(clock=0)
    watcher = Person(node.api)
    assert (await refused(guess(watcher, host, "early"))).code == "not_now"
    await host.move("clue", text="qzx one")
    assert (await refused(guess(watcher, host, " "))).code == "text_empty"
    await host.move("pause")
    assert (await refused(guess(watcher, host, "idle"))).code == "paused"
    await host.move("lock", locked=True)
    for call in (guess(watcher, host, "outside"), standing(watcher, host)):
        assert (await refused(call)).code == "table_locked"

"""Whole games, and bad requests, over the HTTP contract."""

import asyncio

import pytest

from tests.kit.api import play_out, refused, secret_of


@pytest.mark.parametrize("count", range(3, 9))
async def test_breadcrumbs_ends_with_the_right_scores(api, count):
    players = await api.table(players=count, lang="es")
    by_id, expected = {p.id: p for p in players}, {p.id: 0 for p in players}
    for number in range(6 if count == 3 else count):
        giver = by_id[(await players[0].table())["cluegiver"]]
        you = (await giver.move("clue", text="qzx"))["you"]
        right = (you["target"], 0, count - 1)[number % 3]
        for place, guesser in enumerate(p for p in players if p is not giver):
            update = await guesser.move("guess", text=you["secret"] if place < right else "qwertz")
            expected[guesser.id] += max(3 - place, 1) if place < right else 0
        expected[giver.id] += (3, -1, 0)[number % 3]
        assert (update["table"]["phase"], update["table"]["scores"]) == ("reveal", expected)
        for player in players:
            update = await player.move("continue")
    assert (update["table"]["phase"], update["table"]["scores"]) == ("over", expected)
    assert update["table"]["winners"] == [p for p, score in expected.items() if score == max(expected.values())]
    assert (await players[0].move("rematch"))["table"]["phase"] == "lobby"


async def test_indicios_to_400_ends_with_the_right_scores_and_no_card_twice(any_node):
    yellow, blue = players = await any_node.api.table("indicios", 2)
    expected, answers = {"yellow": 0, "blue": 0}, []
    while (table := await yellow.table())["phase"] != "over":
        guessing, guesser = ("blue", blue) if table["reading"] == "yellow" else ("yellow", yellow)
        answers.append(await secret_of(players))
        clue = len(answers) % 11
        for _ in range(clue - 1):
            table = (await guesser.move("next_clue", prompt=table["prompt"]))["table"]
        for text in [answers[-1]] if clue else ["qa", "qb", "qc"]:
            table = (await guesser.move("guess", text=text, prompt=table["prompt"]))["table"]
        expected[table["reading"]] += clue or 10
        expected[guessing] = max(expected[guessing] + (max(10 - clue, 1) if clue else -3), 0)
        assert table["scores"] == expected
        for player in players:
            await player.move("continue", prompt=table["prompt"])
    assert max(expected.values()) >= 400
    assert (table["scores"], table["winners"]) == (expected, [max(expected, key=expected.get)])
    assert len(set(answers)) == len(answers)


async def test_a_retry_with_the_same_id_gets_the_same_table_and_seat(any_node):
    api = any_node.api
    first, second = await asyncio.gather(api.create(id="r4nd0m"), api.create(id="r4nd0m"))
    assert (first.code, first.id, first.token) == (second.code, second.id, second.token)
    joins = await asyncio.gather(*(api.join(first.code.lower(), "Ben", id="0th3r") for _ in range(3)))
    assert len({(join.id, join.token) for join in joins}) == 1
    assert [player["name"] for player in (await first.table())["players"]] == ["Ana", "Ben"]
    assert (await refused(api.join(first.code, "Ben", id="another"))).code == "name_taken"


async def test_tokens_are_stored_only_as_digests(node, tmp_path):
    players = [await node.api.create(), await node.api.create(id="my-retry-id")]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("pistas.db*"))
    assert b"breadcrumbs" in stored
    assert not any(secret.encode() in stored for secret in ("my-retry-id", *(player.token for player in players)))


async def test_seven_guesses_at_once_all_count_and_one_sent_twice_counts_once(any_node):
    giver, *guessers = await any_node.api.table(players=8)
    update = await giver.move("clue", text="qzx")
    guess = {"text": update["you"]["secret"], "prompt": update["table"]["prompt"], "id": "same"}
    await asyncio.gather(*(guesser.move("guess", **guess) for guesser in guessers * 2))
    after = await giver.look()
    assert sorted(guess["points"] for guess in after["table"]["reveal"]["guesses"]) == [1, 1, 1, 1, 1, 2, 3]
    assert after["seq"] == update["seq"] + 7


async def test_two_taps_on_next_clue_show_one_clue(api):
    players = await api.table("indicios", 4)
    table = await players[0].table()
    first, second = (player for player in players if player.id in table["awaited"])
    await first.move("next_clue", prompt=table["prompt"])
    assert (await refused(second.move("next_clue", prompt=table["prompt"]))).status == 409
    update = await second.move("guess", text=await secret_of(players), prompt=table["prompt"])
    assert (len(update["table"]["clues"]), update["table"]["reveal"]["solved_at"]) == (2, 2)


async def test_a_guess_after_the_deadline_and_its_grace_touches_nothing(node):
    players = await node.api.table("indicios", 2, clock=10)
    table, secret = await players[0].table(), await secret_of(players)
    guesser = next(player for player in players if player.id in table["awaited"])
    await node.wait(10)
    node.clock.ms += 1000
    late = await refused(guesser.move("guess", text=secret, prompt=table["prompt"]))
    assert (late.status, late.code) == (409, "too_late")
    assert (await guesser.table())["reveal"]["outcome"] == "timeout"
    await players[0].move("skip")
    for player in players:
        assert (await refused(player.move("guess", text=secret, prompt=table["prompt"]))).code == "too_late"
    assert ((await guesser.table())["strikes"], (await guesser.you())["id"]) == (0, guesser.id)


@pytest.mark.parametrize(
    ("body", "status", "code", "names"),
    [
        (b"{not json", 400, "bad_json", "JSON"),
        (b"", 400, "bad_json", "JSON"),
        (b'{"id": "a", "type": "clue", "text": "\xff"}', 400, "bad_json", "JSON"),
        (b"[]", 400, "bad_request", "object"),
        (b'{"id": "a", "type": "dance"}', 400, "bad_request", "dance"),
        (b'{"id": "a", "type": "clue", "text": 5}', 400, "bad_request", "text"),
        (b'{"type": "leave"}', 400, "bad_request", "`id`"),
        (b'{"id": "a", "type": "clue", "text": "x"}', 400, "bad_request", "prompt"),
        (b'{"id": "a", "type": "clue", "text": "%b"}' % (b"x" * 161), 400, "bad_request", "160"),
        (b'{"id": "a", "type": "clue", "text": "%b"}' % (b"x" * 100_000), 413, "too_large", "16384"),
        (b'{"id": "a", "type": "guess", "text": "x", "prompt": "1.1.0"}', 409, "not_now", "not yours"),
        (b'{"id": "a", "type": "clue", "text": "x", "prompt": "stale"}', 409, "too_late", "moved on"),
    ],
    ids=range(12),
)
async def test_a_bad_move_is_refused_with_its_cause_and_changes_nothing(api, body, status, code, names):
    host, *_ = await api.table()
    before = await host.look()
    refusal = await refused(api.request("POST", f"/tables/{host.code}/moves", data=body, token=host.token))
    assert (refusal.status, refusal.code) == (status, code)
    assert names in refusal.message
    assert await host.look() == before


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "chess"}, "bad_request"),
        ({"lang": "../es"}, "bad_request"),
        ({"name": 7}, "bad_request"),
        ({"name": " "}, "name_blank"),
        ({"options": {"colour": 1}}, "bad_options"),
        ({"deck": "nope"}, "no_such_deck"),
    ],
)
async def test_a_bad_table_is_not_opened(node, change, code):
    body = {"game": "breadcrumbs", "lang": "es", "name": "Ana", **change}
    assert (await refused(node.api.request("POST", "/tables", body))).code == code
    assert not await node.db.fetch("SELECT 1 FROM tables")


async def test_the_built_in_deck_can_be_named(api):
    ana = await api.create(lang="es", deck="es")
    assert (await ana.table())["lobby"]["deck"]["name"] is None
    await ana.move("configure", lang="en", deck="en")
    assert (await refused(ana.move("configure", deck="es"))).code == "no_such_deck"


async def test_unknown_codes_routes_and_tokens(api):
    ana, other = await api.create(), await api.create()
    leave = {"id": "a", "type": "leave"}
    answers = [
        await refused(api.request("GET", "/tables/AAAAA")),
        await refused(api.request("GET", "/nowhere")),
        await refused(api.request("DELETE", f"/tables/{ana.code}")),
        await refused(api.request("POST", f"/tables/{ana.code}/moves", leave)),
        await refused(api.request("POST", f"/tables/{ana.code}/moves", leave, token=other.token)),
        await refused(ana.look("?after=soon")),
    ]
    assert [(answer.status, answer.code) for answer in answers] == [
        (404, "no_such_table"),
        (404, "not_found"),
        (405, "bad_method"),
        (401, "no_token"),
        (401, "bad_token"),
        (400, "bad_request"),
    ]
    assert (await api.request("GET", f"/tables/{ana.code}"))["you"] is None


async def test_a_long_poll_waits_for_the_next_seq(api):
    ana = await api.create()
    seq = (await ana.look())["seq"]
    poll = asyncio.create_task(ana.look(f"?after={seq}"))
    await ana.look()
    assert not poll.done()
    await api.join(ana.code, "Ben")
    assert ((await poll)["seq"], len((await poll)["table"]["players"])) == (seq + 1, 2)


async def test_a_finished_game_is_recorded_with_its_last_move(any_node):
    table = await play_out(await any_node.api.table(players=4))
    rows = await any_node.db.fetch("SELECT seat, score, won FROM results WHERE game_id = $1", table["result"]["id"])
    assert {seat: score for seat, score, _ in rows} == table["scores"]
    assert sorted(seat for seat, _, won in rows if won) == table["winners"]

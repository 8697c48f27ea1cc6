"""Decks, profiles and the daily card, through either node."""

import asyncio

from tests.kit.api import Refused, browser, play_out, refused, secret_of, until

ANA = {"name": "Ana", "password": "a long enough password"}


def deck_of(answer, **more):
    return {"name": "Ours", "lang": "en", "cards": [{"answer": answer}], **more}


async def test_a_deck_edited_on_one_node_is_dealt_on_the_other(pair):
    deck = await pair.east.request("POST", "/decks", deck_of("Lighthouse"))
    ana = await pair.west.create(deck=deck["id"])
    players = [ana, await pair.east.join(ana.code, "Ben"), await pair.west.join(ana.code, "Cai")]
    key = {"Pistas-Deck-Key": deck["key"]}
    await pair.east.request("PUT", f"/decks/{deck['id']}", deck_of("Windmill", version=1), headers=key)
    await ana.move("start")
    assert await secret_of(players) == "Windmill"
    await ana.move("clue", text="qzx")
    for guesser in reversed(players[1:]):
        await guesser.move("guess", text="windmill")
    await asyncio.gather(*(player.move("continue") for player in (ana, players[2])))
    await players[1].move("continue")
    assert await secret_of(players) == "Windmill"


async def test_of_two_nodes_edits_to_one_version_one_is_refused(pair):
    deck = await pair.east.request("POST", "/decks", deck_of("Lighthouse"))
    edits = (
        api.request("PUT", f"/decks/{deck['id']}", deck_of(answer, version=1), headers={"Pistas-Deck-Key": deck["key"]})
        for api, answer in ((pair.east, "Windmill"), (pair.west, "Castle"))
    )
    answers = await asyncio.gather(*edits, return_exceptions=True)
    assert [answer.code for answer in answers if isinstance(answer, Refused)] == ["deck_changed"]


async def test_a_name_signed_up_on_both_nodes_at_once_makes_one_profile(pair):
    asks = (api.request("POST", "/profiles", ANA, headers=browser()) for api in (pair.east, pair.west))
    assert sum(isinstance(answer, Refused) for answer in await asyncio.gather(*asks, return_exceptions=True)) == 1


async def test_a_profile_keeps_a_game_that_was_finished_across_nodes(pair):
    ana = await pair.east.create("indicios", options={"goal": 20}, headers=(guest := browser()))
    ben = await pair.west.join(ana.code, "Ben")
    ana.headers = {"Pistas-Key": (await pair.west.request("POST", "/profiles", ANA, headers=guest))["key"]}
    await ana.move("start")
    game = (await play_out([ana, ben]))["result"]["id"]
    elsewhere = {"Pistas-Key": (await pair.east.request("POST", "/sessions", ANA, headers=browser()))["key"]}
    assert game in str(await pair.west.request("GET", "/me/history", headers=elsewhere))


async def test_signing_out_on_one_node_closes_that_sessions_socket_on_the_other(pair):
    session = {"Pistas-Key": (await pair.east.request("POST", "/profiles", ANA, headers=browser()))["key"]}
    ws, _ = await (await pair.west.create(headers=session)).socket()
    await pair.east.request("DELETE", "/sessions/current", headers=session)
    assert (await until(ws, lambda frame: "error" in frame))["error"]["code"] == "bad_token"
    assert (await refused(pair.west.request("GET", "/me", headers=session))).status == 401


async def test_a_name_erased_on_one_node_leaves_the_screens_of_the_other(pair):
    ana = await pair.west.create()
    await pair.west.join(ana.code, "Benedicta", headers=(hers := browser()))
    ws, first = await ana.socket()
    assert "Benedicta" in str(first)
    await pair.east.request("DELETE", "/me", headers=hers)
    await until(ws, lambda update: "Benedicta" not in str(update))


async def test_both_nodes_deal_one_daily_card(pair):
    east, west = await asyncio.gather(*(api.request("GET", "/daily/en") for api in (pair.east, pair.west)))
    assert east["clues"] == west["clues"] != []

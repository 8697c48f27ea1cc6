"""A lobby follows its deck."""

import pytest

from tests.kit.api import refused


def deck_of(*answers, **more):
    return {"name": "Ours", "lang": "en", "cards": [{"answer": answer} for answer in answers], **more}


@pytest.fixture
async def lobby(api):
    deck = await api.request("POST", "/decks", deck_of("Lighthouse"))
    ana = await api.create(deck=deck["id"])
    for name in ("Ben", "Cai"):
        await api.join(ana.code, name)
    return ana, f"/decks/{deck['id']}", {"Pistas-Deck-Key": deck["key"]}


async def test_an_edit_reaches_the_lobby(node, lobby):
    ana, path, key = lobby
    await node.api.request("PUT", path, deck_of("Lighthouse", "Windmill", version=1), headers=key)
    await node.scheduler.check_decks()
    assert (await ana.table())["lobby"]["deck"]["cards"] == 2


async def test_a_game_does_not_start_on_another_deck_unannounced(api, lobby):
    ana, path, key = lobby
    await api.request("DELETE", path, headers=key)
    assert (await refused(ana.move("start"))).code == "no_such_deck"
    assert (await ana.table())["lobby"]["deck"]["deleted"]
    assert (await ana.move("start"))["table"]["phase"] == "clue"

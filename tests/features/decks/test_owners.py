"""A profile's decks, and what an owner is offered."""

import pytest

from pistas.cards import builtin_deck
from pistas.store.database import sql
from tests.bots.llm.stand_in import running_model, says
from tests.kit.api import refused
from tests.kit.command import pistas
from tests.kit.decks import FIVE, key_of, save_deck, secret
from tests.kit.node import node as running_node
from tests.kit.people import Person


async def test_a_profile_has_its_decks_on_each_device_until_it_signs_out(any_node):
    phone, laptop, other = Person(any_node.api), Person(any_node.api), await Person(any_node.api, "Ben").sign_up()
    ticket = await save_deck(any_node.api, headers=phone.headers)
    path, edit = f"/decks/{ticket['id']}", {"name": "Nueva", "lang": "es", "cards": FIVE, "version": 1}
    await phone.sign_up()
    await laptop.sign_in()
    assert (await laptop.get(path))["editable"]
    assert (await laptop.call("PUT", path, edit))["version"] == 2
    assert [(deck["id"], deck["name"]) for deck in (await phone.get("/me/decks"))["decks"]] == [(ticket["id"], "Nueva")]
    assert (await other.get("/me/decks"), (await other.get(path))["editable"]) == ({"decks": []}, False)
    assert (await refused(other.call("DELETE", path))).code == "needs_deck_key"
    await laptop.call("DELETE", "/sessions/current")
    for method, asked in (("GET", "/me/decks"), ("DELETE", path)):
        assert (await refused(laptop.call(method, asked))).code == "bad_key"


async def upheld(node, ticket, text):
    await node.db.write(sql("INSERT INTO wordings VALUES ($1, 'Volcán', $2, $2, 1, NULL)", ticket["id"], text))


async def test_an_upheld_wording_is_offered_to_the_owner_until_they_rule(any_node):
    api, ticket = any_node.api, await save_deck(any_node.api)
    path, key = f"/decks/{ticket['id']}/wordings", key_of(ticket)
    await upheld(any_node, ticket, "crater")
    assert await api.request("GET", path, headers=key) == {
        "wordings": [{"card": "Volcán", "text": "crater", "times": 1}]
    }
    ruling = {"card": "Volcán", "text": "crater", "accept": False}
    for call in (api.request("GET", path), api.request("POST", path, ruling)):
        assert (await refused(call)).code == "needs_deck_key"
    for text in ("never upheld", "\0", "crater"):
        await api.request("POST", path, ruling | {"text": text}, headers=key)
    assert await api.request("GET", path, headers=key) == {"wordings": []}


@pytest.mark.parametrize("way", ["delete", "erase", "admin"])
async def test_wordings_go_with_their_deck(sqlite_file, way):
    async with running_node(sqlite_file) as node:
        ana = Person(node.api)
        ticket, kept = await save_deck(node.api, headers=ana.headers), await save_deck(node.api)
        for deck in (ticket, kept):
            await upheld(node, deck, "crater")
        if way == "delete":
            await node.api.request("DELETE", f"/decks/{ticket['id']}", headers=key_of(ticket))
        elif way == "erase":
            await ana.call("DELETE", "/me")
        else:
            await pistas("admin", "remove-deck", "--db", str(sqlite_file), ticket["id"])
        assert [row[0] for row in await node.db.fetch("SELECT deck FROM wordings")] == [kept["id"]]


async def test_a_word_that_has_a_built_in_card_is_offered_its_clues(api):
    card = next(card for card in builtin_deck("es").cards if card.answer == "Paraguas")
    offers = await api.request("POST", "/decks/clues", {"lang": "es", "cards": [secret("el paraguas"), secret("Zzyx")]})
    assert offers == {"clues": [list(card.clues), []], "can_draft": False}
    assert (await refused(api.request("POST", "/decks/draft", {"lang": "es", "card": secret("Faro")}))).status == 400


async def test_a_model_drafts_clues_or_says_why_not(sqlite_file):
    async with running_model() as model, running_node(sqlite_file, bot_url=model.url, bot_model="tiny") as node:

        def draft(answer):
            return node.api.request("POST", "/decks/draft", {"lang": "es", "card": secret(answer)})

        model.reply = says({"clues": ["Guío a los barcos"]})
        assert (await draft("Faro"))["clues"] == ["Guío a los barcos"]
        assert await draft("Barco") == {"clues": [], "problem": "none of its clues was legal"}
        assert (await refused(draft("x" * 101))).code == "bad_request"
        assert len(model.requests) == 2

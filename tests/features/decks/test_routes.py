import asyncio
import io
import json
import threading

import pytest

from pistas.cards import MAX_BYTES, MAX_CARDS, builtin_deck
from pistas.features.decks import work as deck_work
from pistas.web import limits
from tests.kit.api import browser, play_out, refused
from tests.kit.decks import ANSWERS, FIVE, edit_deck, key_of, save_deck, secret, spanish_excel
from tests.kit.node import node as running_node


def upload(api, data, query=""):
    return api.request("POST", f"/decks/read{query}", data=io.BytesIO(data))


def found(report):
    return [(fault["row"], fault["code"]) for fault in report["faults"]]


async def test_a_spanish_excel_file_reads_as_the_clean_deck(api):
    draft = await upload(api, spanish_excel(FIVE))
    assert (draft["lang"], draft["cards"], draft["rows"], draft["faults"]) == ("es", FIVE, [3, 4, 5, 6, 7], [])


async def test_a_draft_keeps_unfinished_cards_and_names_each_fault_once(api):
    nameless = {**FIVE[1], "answer": ""}
    draft = await upload(api, spanish_excel([FIVE[0], nameless, secret("la piñata")]))
    assert found(draft) == [(4, "missing_answer"), (5, "duplicate_answer")]
    assert draft["cards"][1] == nameless


@pytest.mark.parametrize(
    ("data", "code"),
    [(b"", "no_cards"), (b"%PDF-1.7", "unreadable"), (b"PK\x03\x04junk", "unreadable"), (b'{"cards": [', "bad_json")],
)
async def test_a_file_that_is_no_deck_is_refused_with_its_fault(api, data, code):
    async with api.session.post(f"{api.url}/api/v1/decks/read", data=data) as response:
        body = await response.json()
    assert (response.status, body["error"]["code"], body["faults"][0]["code"]) == (422, "bad_deck", code)


async def test_a_doubt_is_refused_by_read_shown_by_preview_and_settled_by_a_shape(api):
    data = b"Animals\n\ncat\tPets\ndog\tPets\ncow\tFarm"
    assert (await refused(upload(api, data))).code == "bad_deck"
    guess = await api.request("POST", "/decks/preview", data=io.BytesIO(data))
    assert (found(guess), guess["name"], guess["cards"][0]) == (
        [(3, "unclear_columns")],
        "Animals",
        secret("cat", "Pets"),
    )
    assert guess["source"]["rows"][1] == {"number": 3, "cells": ["cat", "Pets"]}
    settled = await upload(api, data, "?separator=tab&columns=clue,answer&swap=true&first_row=4")
    assert [(card["answer"], card["clues"]) for card in settled["cards"]] == [("dog", ["Pets"]), ("cow", ["Farm"])]
    for query in ("?columns=answer,colour", "?first_row=0", "?swap=maybe"):
        assert (await refused(upload(api, data, query))).code == "bad_request"


async def test_a_file_over_the_limit_is_refused_before_it_is_sent(api):
    reader, writer = await asyncio.open_connection("127.0.0.1", int(api.url.rpartition(":")[2]))
    writer.write(b"POST /api/v1/decks/read HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % (MAX_BYTES + 1))
    assert b" 413 " in await reader.readline()
    writer.close()


async def test_a_flood_of_advice_does_not_hide_a_blocking_fault(api):
    cards = [*[secret("Faro")] * (deck_work.LISTED_FAULTS + 10), secret(" ")]
    report = await api.request("POST", "/decks/check", {"lang": "es", "cards": cards})
    assert (found(report)[-1], report["unlisted"]) == ((len(cards), "missing_answer"), 10)


async def test_a_deck_is_saved_edited_and_deleted(any_node):
    api = any_node.api
    untidy = {"answer": " La  sopa\x00\n", "accept": [""], "clues": [""] * 10}
    ticket = await save_deck(api, [untidy], " Casa\x00 ", headers=browser())
    path = f"/decks/{ticket['id']}"
    seen = await api.request("GET", path)
    assert seen == {"id": ticket["id"], "name": "Casa", "lang": "es", "version": 1, "editable": False} | {
        "cards": [secret("La sopa")]
    }
    assert (await edit_deck(api, ticket, FIVE))["version"] == 2
    seen = await api.request("GET", path, headers=key_of(ticket))
    assert (seen["name"], seen["version"], seen["editable"], seen["cards"]) == ("Fiesta", 2, True, FIVE)
    assert ticket["key"] not in repr([tuple(row) for row in await any_node.db.fetch("SELECT * FROM decks")])
    await api.request("DELETE", path, headers=key_of(ticket))
    for gone in (path, f"{path}/cards.csv", "/decks/%00", "/decks/%ff"):
        assert (await refused(api.request("GET", gone))).code == "no_such_deck"


async def test_a_cards_details_last_through_a_save_an_edit_and_both_exports(api):
    details = {"id": "coche", "reject": ["coche cama"], "level": "easy", "regions": ["ES", "MX"]}
    cards = [secret("Coche") | details | {"accept": ["Carro"], "local_names": [["MX", "Carro"]]}, secret("Faro")]
    ticket = await save_deck(api, cards)
    await edit_deck(api, ticket, (await api.request("GET", f"/decks/{ticket['id']}"))["cards"])
    for form in ("csv", "json"):
        async with api.session.get(f"{api.url}/api/v1/decks/{ticket['id']}/cards.{form}") as response:
            assert (await upload(api, await response.read()))["cards"] == cards


async def test_only_its_own_key_changes_a_deck(any_node):
    api = any_node.api
    ticket, other = await save_deck(api), await save_deck(api)
    for deck_id in (ticket["id"], "es"):
        for headers in ({}, key_of(other), key_of({"key": ""}), key_of({"key": ticket["id"]}), key_of({"key": "ñ"})):
            for method in ("PUT", "DELETE"):
                refusal = await refused(api.request(method, f"/decks/{deck_id}", {}, headers=headers))
                assert refusal.code == "needs_deck_key"


async def test_of_two_edits_to_one_version_the_second_is_refused(any_node):
    api = any_node.api
    ticket = await save_deck(api)
    edits = [[secret("Faro")], [secret("Mar")]]
    answers = await asyncio.gather(*(edit_deck(api, ticket, cards) for cards in edits), return_exceptions=True)
    assert sorted(getattr(answer, "code", "saved") for answer in answers) == ["deck_changed", "saved"]
    winner = edits[isinstance(answers[1], dict)]
    assert (await api.request("GET", f"/decks/{ticket['id']}"))["cards"] == winner
    assert (await edit_deck(api, ticket, winner))["version"] == 2, "the winner's retry is a success"


async def test_a_retry_saves_one_deck_unless_it_was_edited_since(any_node):
    api = any_node.api
    first, again = await save_deck(api, id="once"), await save_deck(api, id="once")
    edited = await save_deck(api, FIVE[:2], id="once")
    assert first == again
    assert len({first["id"], first["key"], edited["id"], edited["key"]}) == 4


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"cards": []}, "bad_deck"),
        ({"cards": [{"answer": "Faro", "clues": ["Doy luz."] * 11}]}, "bad_deck"),
        ({"cards": [{"answer": "a"}] * (MAX_CARDS + 1)}, "bad_deck"),
        ({"cards": [{"answer": "Faro", "clues": ["Doy luz.", " ", "Guío."]}]}, "bad_deck"),
        ({"cards": [{"answer": 1}]}, "bad_request"),
        ({"name": "\u200b"}, "name_blank"),
        ({"name": "x" * 61}, "name_too_long"),
        ({"lang": "../es"}, "bad_request"),
    ],
)
async def test_what_could_not_be_played_is_not_saved(node, changes, code):
    assert (await refused(save_deck(node.api, **changes))).code == code
    assert not await node.db.fetch("SELECT id FROM decks")


async def test_exports_read_back_and_have_a_safe_name(api):
    cards = [*FIVE, secret("=1+1", "@casa")]
    ticket = await save_deck(api, cards, '../"Año"\r\nSet-Cookie: x; 猫')
    for form in ("csv", "json"):
        async with api.session.get(f"{api.url}/api/v1/decks/{ticket['id']}/cards.{form}") as response:
            data = await response.read()
        assert response.headers["Content-Disposition"] == (
            f"attachment; filename=\"Ano-Set-Cookie-x.{form}\"; filename*=UTF-8''A%C3%B1o-Set-Cookie-x-%E7%8C%AB.{form}"
        )
        draft = await upload(api, data)
        assert (draft["name"], draft["cards"]) == ('../"Año" Set-Cookie: x; 猫', cards)


@pytest.mark.parametrize("lang", ["es", "en"])
async def test_the_template_and_the_built_in_deck(api, lang):
    draft = await upload(api, await api.request("GET", f"/decks/template.csv?lang={lang}"))
    assert (draft["lang"], [len(card["clues"]) for card in draft["cards"]], draft["faults"]) == (lang, [10, 1, 0], [])
    deck = await api.request("GET", f"/decks/{lang}")
    assert [card["answer"] for card in deck["cards"]] == [card.answer for card in builtin_deck(lang).cards]


async def test_the_operator_may_ask_for_a_key_and_uploads_are_limited(sqlite_file):
    async with running_node(sqlite_file, create_key="sesame", rate_limit=True) as node:
        assert (await refused(save_deck(node.api))).code == "needs_create_key"
        for _ in range(limits.UPLOADS.most - 1):
            await save_deck(node.api, headers={"Pistas-Create-Key": "sesame"})
        assert (await refused(upload(node.api, b"Faro"))).code == "too_fast"


async def test_slow_decks_hold_up_no_table_and_their_queue_is_bounded(sqlite_file, monkeypatch):
    release, read = threading.Event(), deck_work.draft_of
    monkeypatch.setattr(deck_work, "draft_of", lambda *args: release.wait(20) and read(*args))
    monkeypatch.setattr(deck_work, "REQUESTS", 3)
    async with running_node(sqlite_file) as node:
        uploads = [asyncio.create_task(upload(node.api, b"Faro")) for _ in range(4)]
        (turned_away,), waiting = await asyncio.wait(uploads, return_when=asyncio.FIRST_COMPLETED)
        assert (await refused(turned_away)).code == "server_full"
        await play_out(await node.api.table(), rounds=1)
        assert not any(task.done() for task in waiting)
        release.set()
        assert [draft["cards"] for draft in await asyncio.gather(*waiting)] == [[secret("Faro")]] * 3


async def test_a_five_card_deck_is_played_to_400_and_again(node):
    api = node.api
    ticket = await save_deck(api)
    ana = await api.create("indicios", lang="es", deck=ticket["id"], options={"clock": 0, "strict_spelling": True})
    players = [ana, await api.join(ana.code, "Ben")]
    before = await ana.table()
    assert (before["lobby"]["deck"]["cards"], before["lobby"]["cards"]) == (5, 80), "the lobby warns of these"
    assert ticket["id"] not in json.dumps(await players[1].look()), "the link would show a guesser every card"
    await ana.move("start")
    dealt = []
    while (table := await play_out(players, rounds=1))["phase"] != "over":
        assert table.get("reshuffled", False) == (len(dealt) > 0 and len(dealt) % 5 == 0)
        dealt.append(table["reveal"]["answer"])
        for player in players:
            await player.move("continue")
    assert max(table["scores"].values()) >= 400
    assert all(sorted(dealt[at : at + 5]) == sorted(ANSWERS) for at in range(0, len(dealt) - 4, 5))
    again = (await ana.move("rematch"))["table"]
    assert (again["lobby"]["deck"], again["options"]) == (before["lobby"]["deck"], before["options"])
    await ana.move("start")
    assert (await play_out(players, rounds=1))["reveal"]["answer"] in ANSWERS


async def test_a_table_starts_with_the_latest_cards_and_says_when_they_cannot_serve(api):
    ticket = await save_deck(api)
    ana = await api.create("indicios", lang="es", deck=ticket["id"])
    await api.join(ana.code, "Ben")
    await edit_deck(api, ticket, [secret("Faro")])
    assert (await refused(ana.move("start"))).code == "deck_has_no_clues"


async def test_a_game_outlives_its_deck(any_database):
    async with running_node(any_database) as node:
        ticket = await save_deck(node.api)
        options = {"goal": 20, "categories": ["Fiesta"]}
        ana = await node.api.create("indicios", lang="es", deck=ticket["id"], options=options)
        players = [ana, await node.api.join(ana.code, "Ben")]
        await ana.move("start")
        await node.api.request("DELETE", f"/decks/{ticket['id']}", headers=key_of(ticket))
    async with running_node(any_database, node.clock) as node:
        assert (await play_out([player.through(node.api) for player in players]))["winners"]

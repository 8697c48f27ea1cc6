import asyncio
import json

import pytest

from pistas.features.accounts import passwords, sessions
from tests.kit.api import Refused, play_out, refused, until
from tests.kit.node import node as running_node
from tests.kit.people import PASSWORD, Person, people, played, seated


async def test_a_guest_who_signs_up_finds_their_games_on_another_device(any_node):
    ana, ben = people(any_node.api, 2)
    game = (await played([ana, ben]))["result"]["id"]
    seat, _ = await seated([ana, ben], "indicios", pace=3600)
    as_guest = dict(ana.headers)
    await ana.sign_up()

    laptop = await Person(any_node.api, " ANA ").sign_in()
    assert await laptop.get("/me") == {"name": "Ana", "banned": False}
    assert [past["id"] for past in await laptop.history()] == [game]
    assert (await laptop.call("POST", f"/tables/{seat.code}/tokens"))["player"] == seat.id
    assert (await seat.you())["id"] == seat.id
    assert (await any_node.api.request("GET", "/me/history", headers=as_guest))["games"] == []


async def test_signing_in_adds_the_guests_games_but_never_another_profiles(any_node):
    ana, ben = people(any_node.api, 2)
    await played([await ana.sign_up(), await ben.sign_up()])
    laptop = Person(any_node.api)
    await played([laptop, ben])
    assert len(await (await laptop.sign_in()).history()) == 2

    await laptop.sign_in(name="Ben")
    assert [len(await person.history()) for person in (ana, ben)] == [2, 2]


async def test_ending_a_session_takes_its_seats_and_closes_its_sockets(any_node):
    phone = Person(any_node.api)
    seat = await phone.create()
    await phone.sign_up()
    laptop = await Person(any_node.api).sign_in()
    kept = await laptop.call("POST", f"/tables/{seat.code}/tokens")
    socket, _ = await seat.socket()

    (lost,) = (session for session in (await laptop.get("/sessions"))["sessions"] if not session["current"])
    await laptop.call("DELETE", f"/sessions/{lost['id']}")
    assert (await until(socket, lambda frame: "error" in frame))["error"]["code"] == "bad_token"
    assert (await refused(seat.look())).code == "bad_token"
    assert (await refused(phone.get("/me"))).code == "bad_key"
    assert (await refused(phone.create())).code == "bad_key"
    assert (await any_node.api.request("GET", f"/tables/{seat.code}", token=kept["token"]))["you"]["id"] == seat.id

    await laptop.call("DELETE", "/sessions/current")
    assert (await refused(laptop.get("/me"))).code == "bad_key"


async def test_a_profile_keeps_only_its_latest_sessions(node, monkeypatch):
    monkeypatch.setattr(sessions, "MOST_SESSIONS", 2)
    first = await Person(node.api).sign_up()
    await node.wait(1)
    second = await Person(node.api).sign_in()
    await node.wait(7200)
    await first.get("/me")
    await Person(node.api).sign_in()
    assert (await refused(second.get("/me"))).code == "bad_key"
    assert len((await first.get("/sessions"))["sessions"]) == 2


async def test_a_new_password_needs_the_old_and_signs_out_the_other_devices(any_node):
    phone, laptop = await Person(any_node.api).sign_up(), await Person(any_node.api).sign_in()
    change = {"password": "not my password", "new_password": "contraseña"}
    assert (await refused(phone.call("POST", "/me/password", change))).code == "wrong_password"
    await phone.call("POST", "/me/password", change | {"password": PASSWORD})

    assert (await phone.get("/me"))["name"] == "Ana"
    assert (await refused(laptop.get("/me"))).code == "bad_key"
    assert (await refused(Person(any_node.api).sign_in())).code == "bad_sign_in"
    await Person(any_node.api).sign_in(password="contrasen\u0303a")


async def test_a_recovery_code_works_once_even_in_a_race(any_node):
    phone = await Person(any_node.api).sign_up()

    def recover(code):
        return Person(any_node.api).enter("/recoveries", recovery_code=code, password="a new password")

    assert (await refused(recover("AAAAA"))).code == "bad_recovery_code"
    typed = phone.recovery_code.lower().replace("-", " ")
    tries = await asyncio.gather(*(recover(typed) for _ in range(3)), return_exceptions=True)
    (recovered,) = (result for result in tries if not isinstance(result, Refused))
    assert (await refused(recover(typed))).code == "bad_recovery_code"
    assert (await refused(phone.get("/me"))).code == "bad_key"

    renewed = await recovered.call("POST", "/me/recovery-code", {"password": "a new password"})
    assert (await refused(recover(recovered.recovery_code))).code == "bad_recovery_code"
    await recover(renewed["recovery_code"])


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": "ａｎａ"}, "name_taken"),
        ({"name": "\u200b\x00"}, "name_blank"),
        ({"name": "Ben" * 9}, "name_too_long"),
        ({"name": "fuck"}, "name_rude"),
        ({"password": "1234567"}, "password_short"),
        ({"password": "x" * 201}, "bad_request"),
    ],
)
async def test_a_sign_up_is_refused_with_its_reason(api, body, code):
    await Person(api).sign_up()
    assert (await refused(Person(api, "Ben").sign_up(**body))).code == code


async def test_sign_in_treats_a_name_that_exists_and_one_that_does_not_alike(sqlite_file, monkeypatch):
    async with running_node(sqlite_file, rate_limit=True) as node:
        await Person(node.api).sign_up()
        hashed, real = [], passwords._matches
        monkeypatch.setattr(passwords, "_matches", lambda *given: hashed.append(given) or real(*given))

        async def tries(name):
            refusals = [await refused(Person(node.api, name).sign_in(password="wrong")) for _ in range(11)]
            return [(refusal.status, refusal.message) for refusal in refusals]

        known = await tries("Ana")
        assert known == await tries("Nobody")
        assert [status for status, _ in known] == [401] * 10 + [429]
        assert len(hashed) == 20
        assert (await refused(Person(node.api, "a n a").sign_in())).code == "too_fast"
        await node.wait(60)
        await Person(node.api).sign_in()


async def test_no_secret_is_stored_as_it_was_given(node):
    ana = await Person(node.api).sign_up()
    stored = repr([await node.db.fetch(f"SELECT * FROM {name}") for name in ("profiles", "sessions")])
    assert "$argon2id$" in stored
    for secret in (PASSWORD, ana.headers["Pistas-Key"], ana.recovery_code, ana.recovery_code.replace("-", "")):
        assert secret not in stored


async def test_the_export_holds_my_data_and_no_secret(any_node):
    ana, ben = people(any_node.api, 2)
    seats = await seated([await ana.sign_up(), ben], "indicios")
    game = (await play_out(seats))["result"]["id"]
    await seats[0].move("chat", text="good game")
    await seats[1].move("chat", text="not hers")

    mine = await ana.get("/me/export")
    assert mine["profile"]["name"] == "Ana"
    assert [row["game_id"] for row in mine["results"]] == [game]
    assert (mine["results"][0]["player"], mine["seats"][0]["player"]) == (seats[0].id, seats[0].id)
    assert mine["results"][0]["quit"] is False
    assert mine["chat"] == [{"name": "Ana", "text": "good game"}]
    assert mine["decks"] == []
    assert "argon2" not in json.dumps(mine)
    assert (await ben.get("/me/export"))["profile"] is None
    for answer in ("Faro", "Cometa"):
        await ana.call("POST", "/decks", {"name": answer, "lang": "es", "cards": [{"answer": answer}]})
    decks = (await ana.get("/me/export"))["decks"]
    assert {deck["name"]: deck["cards"][0]["answer"] for deck in decks} == {"Faro": "Faro", "Cometa": "Cometa"}


@pytest.mark.parametrize("signed_up", [True, False])
async def test_erasing_me_leaves_my_clues_and_guesses_unnamed(any_node, signed_up):
    ana, ben, cai = people(any_node.api)
    if signed_up:
        await ana.sign_up()
        assert (await refused(ana.call("DELETE", "/me"))).code == "wrong_password"
    else:
        assert (await refused(ana.call("DELETE", "/me", {"password": PASSWORD}))).code == "not_signed_in"
    seats = await seated([ana, ben, cai])
    game = (await play_out(seats))["result"]["id"]
    await seats[0].move("chat", text="my address is")
    before = await ben.get(f"/games/{game}")
    await ana.call("DELETE", "/me", {"password": PASSWORD} if signed_up else None)

    after = await ben.get(f"/games/{game}")
    assert after["steps"] == before["steps"]
    assert [player["name"] for player in after["players"]] == ["", "Ben", "Cai"]
    table = await seats[1].table()
    assert table["host"] == seats[1].id and "Ana" not in json.dumps(table)
    assert (await seats[1].request("GET", "/chat"))["lines"] == []
    assert (await refused(seats[0].look())).code == "bad_token"
    assert (await ben.history())[0]["others"] == ["Cai"]
    assert await (await Person(any_node.api).sign_up()).history() == []


async def test_with_profiles_off_guests_still_have_their_record(sqlite_file):
    async with running_node(sqlite_file) as node:
        old = await Person(node.api).sign_up()
    async with running_node(sqlite_file, profiles=False) as node:
        ana, ben = people(node.api, 2)
        for call in (ben.sign_up(), ana.sign_in(), ana.get("/leaderboard?game=indicios")):
            assert (await refused(call)).code == "profiles_off"
        assert (await refused(node.api.request("GET", "/me", headers=old.headers))).code == "bad_key"
        await played([ana, ben])
        assert len(await ana.history()) == 1

import asyncio
import json
import re

import pytest
from click.testing import CliRunner

from pistas.cli import main
from pistas.features.moderation.bans import enforce
from pistas.store.database import sql
from tests.kit.api import Api, play_out, refused, secret_of, until
from tests.kit.people import PASSWORD, Person, people, played, seated
from tests.kit.server import Server


@pytest.fixture
def admin(any_database):
    """Runs the command on a connection of its own, beside the node."""

    async def run(*arguments, fails=False):
        done = await asyncio.to_thread(CliRunner().invoke, main, ["admin", *arguments], env={"PISTAS_DB": any_database})
        assert done.exit_code == fails and isinstance(done.exception, SystemExit | None), done.output
        return done.output

    return run


def ids(listing):
    return re.findall(r"^[0-9a-f]{12}", listing, re.MULTILINE)


async def test_a_report_leads_to_a_ban_from_public_play_alone(any_node, admin):
    ana, ben, cai, _ = company = people(any_node.api, 4)
    seats = await seated(company, public=True)
    private = await ben.create()
    await seats[1].move("chat", text="you are all hopeless")
    for note in ("first thoughts", "he \x1b[2Jinsults\x00 us"):
        report = {"kind": "player", "player": seats[1].id, "reason": "offensive", "note": note}
        await seats[0].request("POST", "/reports", report)

    listing = await admin("reports")
    (report_id,) = ids(listing)
    assert "“Ben”" in listing and "said: you are all hopeless" in listing and "insults" in listing
    assert "\x1b" not in listing
    await admin("ban", report_id, "--reason", "insults")
    await admin("dismiss", report_id)
    assert await admin("reports") == "No reports.\n"

    await enforce(any_node.runtime)
    assert (await seats[1].look())["gone"] == "banned"
    assert "gone" not in await private.look()
    await ben.sign_up()
    other = await cai.create(public=True)
    quick = any_node.api.quick_play("indicios", "Ben", headers=ben.headers)
    for call in (ben.join(other.code), ben.create(public=True), quick):
        assert (await refused(call)).code == "banned_in_public"
    await ben.join((await ana.create()).code)
    await private.move("configure", options={"public": True})
    await enforce(any_node.runtime)
    assert (await private.look())["gone"] == "banned"

    assert "“Ben”  insults" in await admin("bans")
    await admin("unban", "ben")
    await ben.join(other.code)
    assert "not banned" in await admin("unban", "ben", fails=True)


async def test_a_leaver_is_reported_with_all_that_they_wrote_and_erasure_only_takes_the_name(any_node, admin):
    ana, ben, *_ = company = people(any_node.api, 4)
    ana.name = "Zoraida"
    await ana.sign_up()
    hers, his, *others = seats = await seated(company, public=True)
    await hers.move("clue", text="a nasty clue")
    await hers.move("chat", text="nasty chat from Zoraida")
    await play_out(seats, rounds=1)
    for seat in seats:
        await seat.move("continue")
    await his.move("clue", text="qzx")
    await hers.move("guess", text="a nasty guess")
    await hers.move("leave")
    await play_out([his, *others], rounds=2)

    report = {"kind": "player", "player": hers.id, "reason": "offensive", "note": "Zoraida insults us"}
    await his.request("POST", "/reports", report)
    assert "“Zoraida”" in await admin("reports")
    await ana.call("DELETE", "/me", {"password": PASSWORD})
    listing = await admin("reports")
    assert "Zoraida" not in listing
    assert all(line in listing for line in ("said: nasty chat", "clue: a nasty clue", "guess: a nasty guess"))

    await admin("ban", ids(listing)[0])
    ana.headers["Pistas-Key"] = ana.headers["Pistas-Key"].removeprefix("session.")
    assert (await refused(ana.join((await ben.create(public=True)).code))).code == "banned_in_public"
    await admin("dismiss", ids(listing)[0])
    assert not await any_node.db.fetch("SELECT 1 FROM reports")


async def test_a_tables_ban_outlives_the_profile_that_it_fell_on(api):
    ana, ben = people(api, 2)
    await ben.sign_up()
    host, banned = await seated([ana, ben], start=False)
    await host.move("remove", player=banned.id, ban=True)
    await ben.call("DELETE", "/me", {"password": PASSWORD})
    ben.headers["Pistas-Key"] = ben.headers["Pistas-Key"].removeprefix("session.")
    assert (await refused(ben.join(host.code, "Another name"))).code == "banned"


async def test_a_real_server_notices_a_ban_and_counts_a_game_by_itself(any_database, admin):
    with Server(any_database) as server:
        async with Api(server.url) as api:
            ana, ben = people(api, 2)
            await ben.sign_up()
            await played([ana, ben], public=True)
            socket, _ = await (await ben.create(public=True)).socket()
            await admin("ban", "Ben")
            assert (await until(socket, lambda frame: "gone" in frame))["gone"] == "banned"
            async with asyncio.timeout(20):
                while (await ana.stats("indicios"))["rating"] is None:
                    pass


async def test_reporting_a_card_tells_the_operator_and_not_the_reporter(any_node, admin):
    _, ben, _ = company = people(any_node.api)
    seats = await seated(company)
    first = (await play_out(seats, rounds=1))["reveal"]["answer"]
    for seat in seats:
        await seat.move("continue")
    secret = await secret_of(seats)
    for answer in (first, secret, "no such card", None):
        assert (
            await seats[1].request("POST", "/reports", {"kind": "card", "reason": "mistaken", "answer": answer}) == b""
        )

    assert sorted(re.findall("card “(.*)”", listing := await admin("reports"))) == sorted([first, secret])
    assert json.dumps(secret) not in json.dumps(await ben.get("/me/export"))
    assert "about a card" in await admin("ban", ids(listing)[0], fails=True)


async def test_a_report_needs_a_seat_and_something_to_be_about(api):
    ana = await Person(api).create()
    await ana.move("add_bot")
    body = {"kind": "player", "reason": "other"}
    assert (await refused(api.request("POST", f"/tables/{ana.code}/reports", body))).code == "no_token"
    await ana.move("add_bot")
    await ana.move("remove", player="p3")
    for player in (None, ana.id, "p2", "p3", "p9"):
        assert (await refused(ana.request("POST", "/reports", body | {"player": player}))).code == "no_such_player"
    assert (await refused(ana.request("POST", "/reports", body | {"kind": "card"}))).code == "not_now"


async def test_the_view_tells_a_bot_that_left_from_a_person_who_did(api):
    ana, ben, *_ = await seated(people(api, 4), start=False)
    await ana.move("add_bot")
    await ana.move("start")
    await ben.move("leave")
    table = (await ana.move("remove", player="p5"))["table"]
    assert (set(table["former"]), table["former_bots"]) == ({ben.id, "p5"}, ["p5"])


async def test_a_removed_game_is_gone_at_once(any_node, admin):
    ana, ben = people(any_node.api, 2)
    game = (await played([ana, ben]))["result"]["id"]
    await ana.get(f"/games/{game}")
    await admin("remove-game", f"http://localhost/replay/{game}?step=3")
    assert (await refused(ana.get(f"/games/{game}"))).code == "no_such_game"
    assert await ana.history() == []
    assert "No finished game" in await admin("remove-game", game, fails=True)


async def test_a_removed_deck_deals_no_more_cards(any_node, admin):
    cards = json.dumps({"cards": [{"answer": f"nasty {n}"} for n in range(9)]}).encode()
    columns = "id, edit_key, name, lang, version, saved_at, cards"
    await any_node.db.write(sql(f"INSERT INTO decks ({columns}) VALUES ('-nasty', '', 'Nasty', 'en', 1, 0, $1)", cards))
    seats = await seated(people(any_node.api), start=False)
    await seats[0].move("configure", deck="-nasty")
    await seats[0].move("start")
    assert "nasty" in (await play_out(seats, rounds=1))["reveal"]["answer"]

    await admin("remove-deck", "-nasty")
    await any_node.scheduler.check_decks()
    for seat in seats:
        await seat.move("continue")
    assert "nasty" not in await secret_of(seats)
    assert (await refused(any_node.api.create(deck="-nasty"))).code == "no_such_deck"


def test_the_command_says_what_is_wrong_and_creates_no_database(tmp_path):
    missing = tmp_path / "typo.db"
    for arguments in (["--db", str(missing), "reports"], ["reports", "--db", str(missing)]):
        done = CliRunner().invoke(main, ["admin", *arguments])
        assert done.exit_code == 1 and f"There is no database at {missing}" in done.output
    assert not missing.exists()

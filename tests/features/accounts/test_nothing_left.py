"""What is deleted is gone from the bytes of SQLite's files, and not only from its tables."""

import asyncio
from pathlib import Path

from pistas.features.tables.routes import clear_away
from pistas.games.game import DAY_MS
from tests.kit.api import Api, play_out, refused
from tests.kit.groups import gather, play_round, points
from tests.kit.node import node as running_node
from tests.kit.people import PASSWORD, Person, people, seated
from tests.kit.server import Server


def still_in(sqlite_file, texts):
    stored = b"".join(file.read_bytes() for file in Path(sqlite_file).parent.glob("pistas.db*")).lower()
    return {text for text in texts if text.lower().encode() in stored}


async def test_delete_me_leaves_no_name_chat_companion_or_card_on_a_real_server(sqlite_file):
    hers = {"Zoraida", "Wenceslao", "Xiomara", "calle Quintanar", "Mazo privado", "Ornitorrinco"}
    with Server(sqlite_file) as server:
        async with Api(server.url) as api:
            zoraida, ben = await Person(api, "Zoraida").sign_up(), Person(api, "Benedicto")
            await zoraida.call(
                "POST", "/decks", {"name": "Mazo privado", "lang": "en", "cards": [{"answer": "Ornitorrinco"}]}
            )
            seat, other = await seated([zoraida, ben], "indicios", start=False)
            for name in ("Wenceslao", "Xiomara"):
                await seat.move("add_seat", name=name)
            _, _, left, _ = (player["id"] for player in (await seat.table())["players"])
            await seat.move("chat", text="vivo en la calle Quintanar")
            await other.request(
                "POST", "/reports", {"kind": "player", "player": left, "reason": "other", "note": "Wenceslao!"}
            )
            await seat.move("remove", player=left)
            await seat.move("start")
            await seat.move("end")
            assert still_in(sqlite_file, hers) == hers

            await zoraida.call("DELETE", "/me", {"password": PASSWORD})
            async with asyncio.timeout(30):
                while still_in(sqlite_file, hers):
                    await asyncio.sleep(0.2)
            assert still_in(sqlite_file, {"Benedicto"})


async def test_whoever_handed_the_phone_on_is_erased_with_it(any_node):
    ana, ben = people(any_node.api, 2)
    seat, _ = await seated([ana, ben], start=False)
    await seat.move("add_seat", name="Xiomara")
    await any_node.api.join(seat.code, "Stays")
    await seat.move("leave")
    await ana.call("DELETE", "/me")
    assert {name for (name,) in await any_node.db.fetch("SELECT name FROM seats")} == {"", "Ben", "Stays"}


async def test_a_game_past_keep_days_leaves_no_name_and_no_clue(sqlite_file):
    texts = {"Zoraida", "Wenceslao", "una pista rarisima"}
    async with running_node(sqlite_file, keep_days=7) as node:
        seats = await seated([Person(node.api, name) for name in ("Zoraida", "Wenceslao", "Cai")])
        await seats[0].move("clue", text="una pista rarisima")
        await play_out(seats)
        for days_left, kept in ((4, texts), (4, set())):
            for _ in range(days_left):
                await node.wait(DAY_MS / 1000)
            await clear_away(node.site)
            await node.db.scrub()
            assert still_in(sqlite_file, texts) == kept


async def test_keep_days_counts_the_days_that_the_server_was_off(sqlite_file):
    texts = {"Zoraida", "Wenceslao", "una pista rarisima", "calle Quintanar", "ornitorrinco azul"}
    async with running_node(sqlite_file) as first:
        seats = await seated([Person(first.api, name) for name in ("Zoraida", "Wenceslao", "Cai")])
        await seats[0].move("chat", text="vivo en la calle Quintanar")
        table = (await seats[0].move("clue", text="una pista rarisima"))["table"]
        along = {"text": "ornitorrinco azul", "deal": table["deal"]}
        await Person(first.api, "Watcher").call("POST", f"/tables/{seats[0].code}/audience", along)
        await play_out(seats)
    assert still_in(sqlite_file, texts) == texts
    first.clock.ms += 8 * DAY_MS
    async with running_node(sqlite_file, first.clock, keep_days=7) as node:
        await clear_away(node.site)
        await node.db.scrub()
        assert not still_in(sqlite_file, texts)
        assert (await refused(seats[0].through(node.api).look())).code == "no_such_table"


async def test_a_class_outlasts_keep_days_but_what_its_pupils_typed_does_not(any_database):
    async with running_node(any_database, keep_days=7) as node:
        host, pupils = await gather(node.api, 3, "class")
        await play_round(node, host, pupils)
        await host.move("start")
        await pupils[0].move("clue", text="una pista rarisima")
        await play_out(pupils)
        before = await points(host)
        for days, kept in ((6, True), (2, False)):
            await node.wait(days * DAY_MS / 1000)
            await clear_away(node.site)
            assert ("rarisima" in str(await node.db.fetch("SELECT events FROM log"))) is kept
            assert bool((await host.request("GET", "/report"))["words"]) is kept
        node.cache.drop(await node.cache.get(host.code))
        assert await points(host) == before


async def test_a_groups_name_goes_with_its_last_member(node):
    zoraida = Person(node.api, "Zoraida")
    [seat] = await seated([zoraida], start=False)
    await seat.move("keep_group", kind="club", name="Zoraida's club")
    await zoraida.call("DELETE", "/me")
    assert [name for (name,) in await node.db.fetch("SELECT name FROM kept_groups")] == [""]

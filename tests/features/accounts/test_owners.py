"""These read the schema, so they fail when a new table with an owner is left out of adoption or erasure."""

import re

from pistas.features.accounts.sessions import guest_after
from pistas.features.moderation import queries as moderation
from pistas.features.ratings.counting import count_games
from pistas.runtime.keys import digest
from pistas.store.migrations import MIGRATIONS
from tests.kit.api import play_out
from tests.kit.people import PASSWORD, Person, seated
from tests.kit.push import Device

TABLES = dict(re.findall(r"CREATE TABLE (\w+) ([^;]*)", ";".join(MIGRATIONS)))
OWNED = {name for name, columns in TABLES.items() if re.search(r"\bowner\b", columns)}


async def busy_guest(node, guess="her guess"):
    """Someone with a row in every table that a guest can have one in."""
    ana = Person(node.api)
    seats = await seated([ana, Person(node.api, "Ben")], "indicios", public=True)
    await seats[0].request("PUT", "/face", {"face": "owl-3"})
    along = {"deal": (await seats[0].table())["deal"], "text": guess}
    await ana.call("POST", f"/tables/{seats[0].code}/audience", along)
    await play_out(seats)
    await count_games(node.db)
    for reporter, reported in (seats, seats[::-1]):
        await reporter.request("POST", "/reports", {"kind": "player", "player": reported.id, "reason": "other"})
    await ana.call("POST", "/decks", {"name": "Hers", "lang": "en", "cards": [{"answer": "lighthouse"}]})
    day = (await ana.get("/daily/en"))["day"]
    await ana.call("POST", "/daily/en/moves", {"type": "guess", "day": day, "text": guess})
    await ana.call("POST", "/runs", {"lang": "en"})
    await ana.call("PUT", "/me/notifications", {**Device().json, "lang": "en"})
    owner = f"g{digest(ana.headers['Pistas-Key'])[:31]}"
    await node.db.write(moderation.ban(owner, 0, "Ana", ""))
    return ana, owner


async def mentions(db, text):
    return {name for name in TABLES for row in await db.fetch(f"SELECT * FROM {name}") if text in tuple(row)}


async def test_a_profile_adopts_every_row_and_erasure_leaves_only_a_nameless_ban_and_report(any_node):
    db = any_node.db
    ana, guest = await busy_guest(any_node)
    assert await mentions(db, guest) == OWNED - {"sessions"}

    await ana.sign_up()
    ((profile,),) = await db.fetch("SELECT id FROM profiles")
    assert await mentions(db, guest) == set()
    assert await mentions(db, profile) == OWNED | {"profiles"}
    exported = await ana.get("/me/export")
    assert all(exported[name] for name in OWNED - {"tokens"})
    assert {card["outcome"] for card in exported["cards"]} == {"solved"}
    assert exported["decks"][0]["cards"][0]["answer"] == "lighthouse"

    await ana.call("DELETE", "/me", {"password": PASSWORD})
    assert await mentions(db, profile) == set()
    assert await mentions(db, guest_after(ana.headers["Pistas-Key"])) == {"bans", "reports"}
    assert await mentions(db, "Ana") == set()


async def test_where_both_have_a_row_the_profiles_stays(any_node):
    phone, _ = await busy_guest(any_node, "from the phone")
    laptop, guest = await busy_guest(any_node, "from the laptop")
    await phone.sign_up()
    await laptop.sign_in()
    assert await mentions(any_node.db, guest) == set()
    assert [answer["text"] for answer in (await laptop.get("/daily/en"))["answers"]] == ["from the phone"]

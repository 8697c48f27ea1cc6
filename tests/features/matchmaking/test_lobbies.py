import pytest

from pistas.features.matchmaking import listings
from tests.kit.api import refused
from tests.kit.node import node as running_node
from tests.kit.people import Person, seated

BY_TURNS = {"public": True, "pace": 3600}


@pytest.fixture
async def site(any_database):
    async with running_node(any_database, trusted_proxies="127.0.0.1", rate_limit=True) as running:
        yield running


async def listed(api):
    codes, query = [], ""
    while query is not None:
        page = await api.request("GET", f"/tables{query}")
        codes += [table["code"] for table in page["tables"]]
        query = page["next"] and f"?after={page['next']}"
    return codes


async def test_a_key_has_five_tables_listed_however_they_came_to_be_public(site):
    ana = Person(site.api)
    hosts = [await ana.create(pace=3600) for _ in range(8)]
    for host in hosts:
        await host.move("configure", options={"public": True})
    for kind in ("add_bot", "add_bot", "start"):
        await hosts[0].move(kind)
    assert len(await listed(site.api)) == 5
    assert (await refused(ana.create(**BY_TURNS))).code == "too_many_tables"
    await ana.create()
    for host in hosts[:4]:
        await host.move("leave")
    await ana.create(**BY_TURNS)


async def test_a_class_opens_its_tables_but_one_address_cannot_bury_a_strangers(site):
    stranger = await Person(site.api, address="203.0.113.9").create(public=True)
    pupils = [Person(site.api, address="203.0.113.1") for _ in range(41)]
    for pupil in pupils[30:]:
        del pupil.headers["Pistas-Key"]
    for pupil in pupils[:40]:
        await site.wait(0.01)
        await pupil.create(**BY_TURNS)
    assert (await refused(pupils[40].create(**BY_TURNS))).code == "too_many_tables"
    await (await pupils[40].create()).move("configure", options={"public": True})
    codes = await listed(site.api)
    assert len(set(codes)) == len(codes) == 41 and codes.index(stranger.code) == 5


async def test_tables_with_people_come_first_on_every_page(site, monkeypatch):
    monkeypatch.setattr(listings, "PAGE", 1)
    tables = []
    for n, count in enumerate((2, 1, 2, 1)):
        company = [Person(site.api, name, f"203.0.113.{n}") for name in ("Ana", "Ben")[:count]]
        tables.append((await seated(company, start=False, **BY_TURNS))[0])
        await site.wait(1)
    await site.wait(120)
    for host in tables[:2]:
        await host.look()
    await site.wait(1)
    assert await listed(site.api) == [host.code for host in tables]


async def test_quick_play_sent_again_takes_no_second_seat(any_node):
    wish = {"game": "breadcrumbs", "lang": "en", "name": "Ana", "id": "a-random-id-of-her-own"}
    first, again = [await any_node.api.request("POST", "/quick-play", wish) for _ in range(2)]
    assert again == first
    other = await any_node.api.request("POST", "/quick-play", wish | {"name": "Ben"})
    assert other["token"] != first["token"]
    assert [table["names"] for table in (await any_node.api.request("GET", "/tables"))["tables"]] == [["Ana", "Ben"]]

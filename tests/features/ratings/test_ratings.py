import asyncio

import pytest

from pistas.features.moderation import queries as moderation
from pistas.features.ratings import leaderboard, queries
from pistas.features.ratings.counting import count_games
from pistas.store import open_database
from pistas.store.database import Unavailable
from tests.kit.api import play_out
from tests.kit.people import Person, people, played, seated


async def test_a_public_game_among_people_moves_ratings_and_the_leaderboard(any_node):
    ana, ben, cai, dan = company = people(any_node.api, 4)
    for person in (ana, ben, cai):
        await person.sign_up()
    await played(company, public=True)
    await count_games(any_node.db)

    for person in company:
        (game,) = await person.history()
        assert (game["rating_change"] > 0) == game["won"]
        assert (await person.stats("indicios"))["rating"] == game["rating"] == 1000 + game["rating_change"]

    async def board(game="indicios"):
        return (await ana.get(f"/leaderboard?game={game}"))["leaders"]

    assert {(leader["name"], leader["you"]) for leader in await board()} == {("Ana", 1), ("Ben", 0), ("Cai", 0)}
    assert await board("breadcrumbs") == []
    assert (await dan.stats("indicios"))["place"] is None
    await dan.sign_up()
    assert [leader["place"] for leader in await board()] == [1, 1, 3, 3]
    assert (await dan.stats("indicios"))["place"] == next(x["place"] for x in await board() if x["name"] == "Dan")

    best, *rest = [leader["name"] for leader in await board()]
    ((owner,),) = await any_node.db.fetch("SELECT id FROM profiles WHERE name = $1", best)
    await any_node.db.write(moderation.ban(owner, 0, best, ""))
    assert [(leader["name"], leader["place"]) for leader in await board()] == list(zip(rest, (1, 2, 2), strict=True))
    places = {person.name: (await person.stats("indicios"))["place"] for person in company}
    assert [places[name] for name in (best, *rest)] == [None, 1, 2, 2]


async def test_nodes_that_race_or_crash_count_each_game_once(any_node, any_database, monkeypatch):
    ana, ben = people(any_node.api, 2)
    for _ in range(3):
        await played([ana, ben], public=True)
    other = await open_database(any_database)
    real = other.write

    async def commit_and_die(*statements):
        await real(*statements)
        raise Unavailable

    try:
        with monkeypatch.context() as patch, pytest.raises(Unavailable):
            patch.setattr(other, "write", commit_and_die)
            await count_games(other)
        for _ in range(3):
            await asyncio.gather(*(count_games(db) for db in (any_node.db, other) * 2))
    finally:
        await other.close()
    stats = await ana.stats("indicios")
    assert stats["rated"] == 3
    assert stats["rating"] == 1000 + sum(game["rating_change"] for game in await ana.history())


async def test_signing_up_while_a_game_is_being_counted_loses_nothing(any_node, monkeypatch):
    ana, ben = people(any_node.api, 2)
    await played([ana, ben], public=True)
    real = queries.starters

    async def read_and_be_overtaken(*given):
        rows = await real(*given)
        await ana.sign_up()
        return rows

    with monkeypatch.context() as patch:
        patch.setattr(queries, "starters", read_and_be_overtaken)
        await count_games(any_node.db)
    await count_games(any_node.db)
    assert [(await person.stats("indicios"))["rated"] for person in (ana, ben)] == [1, 1]


async def test_a_profile_keeps_its_own_rating_over_a_guests(any_node):
    ana, ben = people(any_node.api, 2)
    laptop = Person(any_node.api)
    for person in (await ana.sign_up(), laptop, laptop):
        await played([person, ben], public=True)
    await count_games(any_node.db)
    own = (await ana.stats("indicios"))["rating"]
    stats = await (await laptop.sign_in()).stats("indicios")
    assert (stats["played"], stats["rated"], stats["rating"]) == (3, 1, own)


async def test_private_games_games_with_bots_and_one_person_in_two_seats_do_not_count(any_node):
    ana, ben = people(any_node.api, 2)
    await played([ana, ben])

    laptop = Person(any_node.api, "Ana again")
    seats = await seated([await ana.sign_up(), ben, laptop], "indicios", public=True)
    await laptop.sign_in(name="Ana")
    await play_out(seats)

    seats = await seated([ana, ben], "indicios", start=False, public=True)
    await seats[0].move("add_bot")
    await seats[0].move("start")
    await play_out(seats)

    await count_games(any_node.db)
    assert [game["rating"] for game in await ben.history()] == [None] * 3
    assert not await any_node.db.fetch("SELECT 1 FROM games WHERE rated = 0")


async def test_quitting_is_last_place_and_joining_late_is_not_rated(any_node):
    ana, ben, cai, dan, eva = people(any_node.api, 5)
    seats = await seated([ana, ben, cai, dan], public=True)
    await play_out(seats, rounds=1)
    await seats.pop(0).move("leave")
    seats.append(await eva.join(seats[0].code))
    await play_out(seats)
    await count_games(any_node.db)

    (game,) = await ana.history()
    assert game["quit"] and game["place"] == 5 and game["rating_change"] < 0
    assert (await eva.stats())["rating"] is None


async def test_the_leaderboard_is_paged_and_ties_share_a_place_across_pages(any_node, monkeypatch):
    monkeypatch.setattr(leaderboard, "PAGE", 3)
    company = [await person.sign_up() for person in people(any_node.api, 4)]
    await played(company, public=True)
    await count_games(any_node.db)
    first = await company[0].get("/leaderboard?game=indicios")
    second = await company[0].get(f"/leaderboard?game=indicios&after={first['next']}")
    leaders = first["leaders"] + second["leaders"]
    assert [leader["place"] for leader in leaders] == [1, 1, 3, 3] and second["next"] is None
    assert len({leader["name"] for leader in leaders}) == 4

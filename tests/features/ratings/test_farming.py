from pistas.features.ratings.counting import RIVALS_REMEMBERED_MS, count_games, forget_rivals
from tests.kit import oracle
from tests.kit.api import play_out
from tests.kit.node import node as running_node
from tests.kit.people import Person, people, seated


async def beat(node, winner, rival):
    """What the winner gains from a game of Indicios that the rival throws."""
    mine, thrown = await seated([winner, rival], "indicios", public=True)
    while (table := await mine.table())["phase"] != "over":
        seat = mine if table["awaited"][0] == mine.id else thrown
        if table["phase"] == "reveal":
            await seat.move("continue")
        elif seat is mine:
            await seat.move("guess", text=await oracle.last_dealt(seat.code))
        else:
            await seat.move("give_up")
    await count_games(node.db)
    await node.wait(1)
    return (await winner.history())[0]["rating_change"]


async def test_rivals_from_one_address_pay_less_and_less_and_a_stranger_in_full(any_database):
    async with running_node(any_database, trusted_proxies="127.0.0.1") as node:
        ana = Person(node.api, "Ana", "203.0.113.1")
        fresh, erased, keyless = (Person(node.api, "Ben", "203.0.113.2") for _ in range(3))
        del keyless.headers["Pistas-Key"]
        first = await beat(node, ana, erased)
        await erased.call("DELETE", "/me")
        second = await beat(node, await ana.sign_up(), fresh)
        third = await beat(node, ana, keyless)
        assert first / 2 > second and second / 2 > third > 0
        assert await beat(node, ana, Person(node.api, "Cai", "203.0.113.3")) > first / 2

        await forget_rivals(node.db, node.clock.wall() + RIVALS_REMEMBERED_MS - 60_000)
        assert await beat(node, ana, fresh) < third
        await forget_rivals(node.db, node.clock.wall() + RIVALS_REMEMBERED_MS)
        assert await beat(node, ana, fresh) > second


async def test_voting_someone_out_wins_no_rating_and_takes_none(node):
    company = people(node.api, 4)
    seats = await seated(company, public=True)
    await play_out(seats, rounds=1)
    removed = seats.pop()
    await seats[0].move("vote_remove", player=removed.id)
    await seats[1].move("vote", yes=True)
    assert "gone" in await removed.look()
    await play_out(seats)
    await count_games(node.db)
    assert [(await person.history())[0]["rating"] for person in company] == [None] * 4

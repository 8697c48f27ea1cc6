import pytest

from tests.kit.api import refused, screen, secret_of
from tests.kit.people import PASSWORD, Person, people, seated


async def faces(player):
    return [each.get("face") for each in (await player.table())["players"]]


async def test_a_face_stays_with_its_seat_its_replay_and_its_profile_until_erased(any_node):
    ana, *_ = company = people(any_node.api)
    host, ben, _ = await seated(company)
    await host.request("PUT", "/face", {"face": "owl-3"})
    await ben.request("PUT", "/face", {})
    assert await faces(ben) == ["owl-3", None, None]
    game = (await host.move("end"))["table"]["result"]["id"]
    assert [each.get("face") for each in (await ana.get(f"/games/{game}"))["players"]] == ["owl-3", None, None]

    await ana.sign_up()
    laptop = await Person(any_node.api).sign_in()
    elsewhere = await laptop.create()
    await elsewhere.request("PUT", "/face", {})
    assert await faces(elsewhere) == ["owl-3"]
    assert (await laptop.get("/me/export"))["faces"] == [{"face": "owl-3"}]
    await laptop.call("DELETE", "/me", {"password": PASSWORD})
    assert not await any_node.db.fetch("SELECT face FROM faces")


@pytest.mark.parametrize("face", ["dragon-1", "owl-8", "owl-1\n", "", 3])
async def test_only_a_face_that_is_drawn_can_be_worn(node, face):
    host = await node.api.create()
    assert (await refused(host.request("PUT", "/face", {"face": face}))).code == "bad_request"


async def test_only_someone_seated_has_a_face(node):
    host, ben, _ = await node.api.table(start=False)
    await ben.move("leave")
    for caller, code in ((screen(host), "no_token"), (ben, "not_seated")):
        assert (await refused(caller.request("PUT", "/face", {"face": "owl-1"}))).code == code


async def test_awards_are_kept_and_the_funniest_follows_the_vote(any_node):
    company = people(any_node.api)
    host, ben, cai = seats = await seated(company)
    await host.move("clue", text="qzx one")
    await ben.move("guess", text=await secret_of(seats))
    await cai.move("guess", text="wrongly")
    await host.move("skip")
    await ben.move("clue", text="qzx two")
    for guesser in (host, cai):
        await guesser.move("guess", text=f"mistaken {guesser.id}")
    await host.move("end")

    async def kept():
        return [[award["kind"] for award in (await person.get("/me/awards"))["awards"]] for person in company]

    await ben.move("laugh", nominee=0)
    assert await kept() == [["aim"], ["bold"], ["funniest"]]
    await ben.move("laugh", nominee=1)
    assert await kept() == [["aim", "funniest"], ["bold"], []]
    assert [award["kind"] for award in (await company[1].get("/me/export"))["awards"]] == ["bold"]
    await company[1].call("DELETE", "/me", {})
    assert await kept() == [["aim", "funniest"], [], []]

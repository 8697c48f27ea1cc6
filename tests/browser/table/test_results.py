"""What a card and a game came to, said the same on a phone and on the TV."""

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import join, standings
from tests.browser.kit.television import inspect, television
from tests.kit.api import play_out, secret_of

pytestmark = in_browser


async def with_deck(api, game, names, clues):
    cards = [{"answer": answer, "clues": clues} for answer in ("Potato", "Lantern")]
    deck = await api.request("POST", "/decks", {"name": "Short", "lang": "en", "cards": cards})
    host = await api.create(game, deck=deck["id"], options={"clock": 0})
    players = [host, *[await api.join(host.code, name) for name in names]]
    await host.move("start")
    return players


async def test_a_leader_who_was_removed_stands_below_all_who_stayed(phones, api):
    host, leader, *_ = players = await api.table(players=4, clock=0)
    await host.move("clue", text="qzx one")
    await leader.move("guess", text=await secret_of(players))
    await play_out(players, rounds=1)
    ana, tv = await phones.of(host), await television(phones, host.code)
    await host.move("remove", player=leader.id)
    for each in (ana, tv):
        await each.sees("Ben is no longer at the table.")
    await host.move("end")
    for each in (ana, tv):
        await each.is_told("Cai wins!")
        assert await standings(each) == [("Cai", 2), ("Dan", 1), ("Ana", 0)]
        await expect(each.page.locator(".podium .list li")).to_have_text(["4Benremoved3 points"])
    await ana.audit("podium-removed")


async def test_a_short_card_is_lost_after_a_close_answer_which_the_other_team_allows(phones, api):
    players = await with_deck(api, "indicios", ["Ben"], ["First clue", "Second clue", "Third clue"])
    if (await players[0].table())["reader"] == "p1":
        players.reverse()
    guesser, reader = players
    phone, tv = await phones.of(guesser), await television(phones, guesser.code)
    longer = f"couch {await secret_of(players)}"
    await phone.send(longer, "Answer")
    for each in (phone, tv):
        await each.sees("Close! Say it another way")
        await each.sees("Worth 8" if each is phone else "+8")
        for picture in ("Clue 1 of 3", "0 of 3 wrong answers"):
            await expect(each.page.get_by_role("img", name=picture)).to_be_visible()
    await phone.audit("close")
    await inspect(tv, "close")

    late = await phones.new("Cai")
    await join(late, guesser.code)
    await late.sees("You join in at the next card")

    await phone.tap("Give up", "Give up")
    await phone.sees("Scores stop at 0.")
    await tv.sees(f"“{longer}” was close. Does it count?")
    await phone.audit("close-vote")
    await reader.move("vote", yes=True)
    await phone.sees("clue 1 of 3 counts as 2")
    await phone.sees("10 − 2 = 8")
    await phone.audit("short-reveal")


async def test_a_close_guess_goes_to_the_others_unasked(phones, api):
    host, ben, cai = players = await with_deck(api, "breadcrumbs", ["Ben", "Cai"], [])
    await host.move("clue", text="qzx one")
    await ben.move("guess", text=f"couch {await secret_of(players)}")
    await cai.move("guess", text="wrongly")
    ana = await phones.of(host)
    await ana.sees("was close. Does it count?")
    await expect(ana.page.get_by_role("img", name="Close", exact=True)).to_be_visible()
    await ana.tap("No")
    await ana.sees("The vote did not pass. The verdict stands.")

"""The less usual ways to play, each from a phone."""

import re

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import answer_to, standings, until
from tests.kit.api import play_out, secret_of

pytestmark = in_browser


async def next_round(players):
    for player in players:
        await player.move("continue")


async def test_a_captain_answers_for_the_team_and_both_teams_pass_the_goal(phones, api):
    players = await api.table("indicios", players=4, clock=0, goal=20, captains=True)
    table = await players[0].table()
    team = sorted((p for p in players if p.id in table["guessers"]), key=lambda p: p.id != table["captain"])
    captain, mate = [await phones.of(player) for player in team]
    await mate.is_told(f"Suggest answers to {captain.name}")
    await mate.send("wrongly", "Suggest")
    await captain.page.get_by_role("button", name="Answer with wrongly").click()
    await expect(mate.page.locator(".missed")).to_be_visible()
    for _ in range(4):
        await team[0].move("next_clue")
    await mate.send(await answer_to(mate), "Suggest")
    await captain.sees("Worth 5")
    await captain.audit("captain")
    await captain.page.get_by_role("button", name="Answer with").click()
    await mate.tap("Good card")
    await mate.sees("Thank you")
    await until(team[1].you, lambda you: "rate_card" not in you["can"])

    for clue in (5, 5, 5, 4):
        if clue == 4:
            await mate.sees("Level at the goal, so play goes on")
            await mate.audit("level")
        await next_round(players)
        table = await players[0].table()
        answering = next(player for player in players if player.id == table["captain"])
        for _ in range(clue - 1):
            await answering.move("next_clue")
        await answering.move("guess", text=await secret_of(players))
    await next_round(players)
    await mate.is_told("team wins!")
    assert [points for _, points in await standings(mate)] == [26, 24]


async def test_the_box_variant_stops_at_zero_and_a_bot_plays_on_for_a_leaver(still, phones):
    host, ben, cai = players = await still.api.table(clock=0, variant="box")
    ana = await phones.of(host)
    await host.move("clue", text="qzx one")
    for guesser in (ben, cai):
        await guesser.move("guess", text="wrongly")
    await ana.sees("Scores stop at 0.")
    await next_round(players)
    await play_out(players, rounds=1)
    await next_round(players)
    await cai.move("leave")
    await ana.sees("Cai is no longer at the table.")
    await ana.tap("Let a bot play for Cai")
    await ana.sees("A bot plays for Cai.")
    await ana.audit("stand-in")
    await ana.tap("Menu", "End the game", "End the game")
    await ana.is_told("Ana wins!")


async def test_at_a_public_table_by_turns_whoever_moved_early_gets_the_reveal_and_its_appeal(still, phones):
    host, ben, cai, dan = await still.api.table(players=4, public=True, pace=3600)
    await host.move("clue", text="qzx one")
    await ben.move("guess", text="wrongly")
    await still.wait(1800)
    for guesser in (cai, dan):
        await guesser.move("guess", text="mistaken")
    for player in (host, cai, dan):
        await player.move("continue")
    await still.wait(3000)

    phone = await phones.of(ben)
    await expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^(10:00|9:\d\d)$"))
    await phone.audit("by-turns-reveal")
    await phone.tap("Dispute")
    await phone.page.get_by_role("button", name="It was right").first.click()
    await phone.sees("Ben says “wrongly” was right")
    await expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^(1 hr|59:\d\d)$"))
    for juror in (host, cai):
        await juror.move("vote", yes=True)
    await phone.sees("The appeal passed")

    await cai.move("vote_remove", player=ben.id)
    await phone.sees("Cai wants to remove Ben")
    await phone.audit("vote-to-remove")
    await host.move("vote", yes=True)
    await phone.is_told("The other players voted you out")

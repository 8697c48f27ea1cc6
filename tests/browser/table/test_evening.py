"""What goes on around the game: leavers, hosts, disputes, big rooms and slow turns."""

import json
import re

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import answer_to, join
from tests.kit.api import play_out, secret_of

pytestmark = in_browser


async def about(phone, name):
    await phone.page.locator(".roster").get_by_role("button", name=name).click()


async def test_a_seat_moves_to_another_browser_with_the_hosts_word_and_never_by_name(phones, api):
    ana, messenger, real = await phones.of(host := await api.create()), await phones.new("Ben"), await phones.new("Ben")
    await join(messenger, host.code)
    await real.open(f"t/{host.code}")
    await real.fill("Your name", "Ben")
    await real.tap("Join the table")
    await real.sees("Someone already has that name.")

    await real.tap("I already have a seat", "Ben")
    await ana.sees("Another device asks for Ben’s seat.")
    await ana.tap("Deny")
    await real.sees("The host did not hand over that seat.")
    await real.tap("I already have a seat", "Ben")
    await ana.tap("Allow")
    await real.sees(f"Ben · Table {host.code}")
    await messenger.sees("This browser no longer holds a seat here.")


async def test_the_host_renames_removes_bans_and_locks(phones, api):
    ana, ben = await phones.of(host := await api.create()), await phones.new("Rude")
    await join(ben, host.code)
    await about(ana, "Rude")
    await ana.fill("Name", "Ben")
    await ana.tap("Rename")
    await ben.sees(f"Ben · Table {host.code}")

    await about(ana, "Ben")
    await ana.tap("Remove (they may rejoin)")
    await ana.sees("Ben is taken out of the game at once.")
    await ana.tap("Remove (they may rejoin)")
    await ben.is_told("The host removed you")
    await ben.audit("removed")
    await ana.tap("Menu")
    await ana.choose("Lock the table")
    await ben.tap("Join again")
    await ben.is_told("The host has locked this table")
    await ben.sees_no("Ana")
    await ben.audit("locked")
    await ana.choose("Lock the table")
    await ben.tap("Join the table")

    await ana.tap("Close")
    await about(ana, "Rude")
    await ana.tap("Ban", "Ban")
    await ben.is_told("You cannot rejoin this table")
    await expect(ben.button("Join again")).to_have_count(0)
    await ana.tap("Lift Rude’s ban")
    await ben.tap("Join again", "Join the table")
    await ana.sees("2 players")


async def test_the_host_leaves_and_the_next_one_seats_a_bot(phones, api):
    first, second, _ = await api.table(clock=0)
    ana, ben = await phones.of(first), await phones.of(second)
    await ana.tap("Menu", "Leave the table", "Leave the table")
    await ana.is_told("Pistas")
    await ben.sees("Ana is no longer at the table. You are the host now.")
    await ben.sees("More players are needed.")
    await ben.audit("paused-too-few")
    await ben.tap("Let a bot play for Ana")
    await ben.sees("A bot plays for Ana.")
    await ben.sees_no("The game is paused")
    await ben.tap("Menu", "End the game", "End the game")
    await expect(ben.button("Play again")).to_be_enabled()


async def test_a_silent_player_is_named_and_then_voted_past(still, phones):
    ana, second, cai = await still.api.table(clock=0)
    ben = await phones.of(second)
    await ben.is_told("Ana is thinking of clue 1")
    for _ in range(3):
        await ana.look()
        await cai.look()
        await still.wait(21)
        await second.move("react", emoji="🤔")
    await ben.tap("Vote to skip")
    await ben.sees("Ben wants to stop waiting for Ana")
    await cai.move("vote", yes=True)
    await ben.sees("Ana ran out of time")


async def test_an_appeal_and_a_challenge_change_the_scores(phones, api):
    first, second, cai = await api.table(clock=0)
    ana, ben = await phones.of(first), await phones.of(second)
    await ana.tap("I said it aloud")
    await ben.sees("Said aloud")
    await ben.send("wrongly", "Guess")
    await ben.sees("Your guess is in")
    await cai.move("guess", text="mistaken")
    await ben.sees("Nobody followed Ana")

    await ben.tap("Dispute")
    await ben.page.get_by_role("button", name="It was right").first.click()
    await ana.tap("Yes")
    await cai.move("vote", yes=True)
    await ben.sees("Ana hit the target")
    await ben.sees("the round is scored again")
    await ben.tap("Dispute", "Challenge")
    await ana.sees("was illegal")
    await cai.move("vote", yes=True)
    await ana.sees("forfeits the 3")
    await expect(ana.page.locator(".scoreboard .display")).to_have_text(["3", "0", "0"])


async def test_both_teams_void_a_card_and_its_draft_goes_with_it(phones, api):
    players = await api.table("indicios", players=2, clock=0)
    ana, ben = [await phones.of(player) for player in players]
    known = await secret_of(players)
    guesser = ana if "guess" in (await players[0].you())["can"] else ben
    await guesser.box.fill("for the old card")
    await ana.tap("Void the card", "Void the card")
    await ben.tap("Yes")
    await ben.sees("The card is void, and another is dealt.")
    await expect(guesser.box).to_have_value("")
    assert await answer_to(ben) != known
    await ben.sees("Card 1")


async def test_a_class_is_split_into_tables_that_its_teacher_can_see(still, phones):
    host, pupil, *_ = await still.api.table(players=11, start=False)
    teacher, ben = await phones.of(host), await phones.of(pupil)
    await teacher.tap("Menu")
    await teacher.choose("Host without playing")
    await teacher.tap("Close")
    await teacher.sees("10 players")
    await teacher.audit("lobby-too-many")
    await teacher.tap("Split into tables")

    await ben.is_told("The game is about to start")
    await expect(ben.page.locator(".roster li")).to_have_count(5)
    await teacher.is_told("Round 1")
    await expect(teacher.page.locator(".group-tables > section")).to_have_count(2)

    visitor = await phones.new("Zoe", url=still.api.url)
    await visitor.open(f"watch/{host.code}")
    await visitor.is_told("The room’s tables")
    await expect(visitor.page.locator(".scoreboard li")).to_have_count(10)
    await visitor.audit("overview")
    await visitor.tap("Watch")
    await visitor.sees("Watching")


async def test_by_turns_a_card_waits_to_be_opened_and_the_last_one_can_be_looked_at(phones, api):
    players = await api.table("indicios", players=2, pace=86_400)
    if (await players[0].table())["reader"] == "p1":
        players.reverse()
    first, second = [await phones.of(player) for player in players]
    await expect(first.page).to_have_title(re.compile("Your turn"))
    await expect(first.page.locator(".clue-lines")).to_have_count(0)
    await first.tap("Open the card")
    answer = await answer_to(first)
    await first.send(answer, "Answer")
    for phone in (first, second):
        await phone.tap("Continue")
    await second.is_told("Open the card when you are ready")
    await second.audit("by-turns")
    await second.tap(f"Last round: {answer}")
    await second.sees("10 − 1 = 9")


async def test_strangers_meet_by_quick_play_and_can_mute_and_vote_each_other_out(still, phones):
    ana = await phones.new("Ana", url=still.api.url)
    await ana.open()
    await ana.page.get_by_role("button", name="Quick play").click()
    await ana.fill("Your name", "Ana")
    await ana.tap("Find a table")
    await ana.is_told("Looking for more players")
    troll, cai = [await still.api.quick_play("breadcrumbs", name) for name in ("Troll", "Cai")]
    await troll.move("chat", text="boo")
    await expect(ana.button("Chat, 1 unread")).to_be_visible()
    await ana.audit("quick-play")
    await about(ana, "Troll")
    await ana.choose("Mute")
    await ana.tap("Vote to remove", "Vote to remove")
    await cai.move("chat", text="agreed")
    await ana.tap("Chat, 1 unread")
    await expect(ana.page.locator(".chat-lines p")).to_have_text(["Caiagreed"])
    await cai.move("vote", yes=True)
    await ana.sees("Troll was voted out.")
    await ana.sees("2 players")


async def test_a_short_deck_is_warned_of(phones, api):
    ana = await phones.of(await api.create("indicios", options={"goal": 1000}))
    await ana.sees_no("cards will come up again")
    await ana.tap("Settings")
    await ana.page.get_by_text("More options").click()
    await ana.choose("Food")
    await ana.tap("Done")
    await ana.sees("This game takes about 200 cards")


async def test_a_deck_comes_by_link_or_from_this_browser_and_outlasts_a_rematch(phones, api):
    cards = [{"answer": answer} for answer in ("faro", "molino", "puente", "torre", "pozo")]
    deck = await api.request("POST", "/decks", {"name": "Obras", "lang": "es", "cards": cards})
    ana = await phones.new("Ana")
    await ana.open(f"new?deck={deck['id']}&game=indicios")
    await expect(ana.page.get_by_role("radio", name="Obras")).to_be_checked()
    await expect(ana.page.get_by_role("radio", name="Español")).to_be_checked()
    await ana.fill("Your name", "Ana")
    await ana.tap("Create the table")
    await ana.sees("This deck has no clues.")

    known = json.dumps([{"id": deck["id"], "name": "Obras", "lang": "es"}])
    await ana.page.evaluate("known => localStorage.setItem('pistas.decks', known)", known)
    await ana.tap("Settings")
    await ana.choose("General")
    await ana.sees_no("This deck has no clues.")
    await ana.page.get_by_text("More options").click()
    await ana.choose("Obras", "Play aloud")
    await ana.tap("Done")
    await ana.sees("takes about 80 cards and the deck has 5")
    await api.join(ana.page.url.rpartition("/")[2], "Ben")
    await ana.tap("Start")
    await ana.sees("Made up by the reader")
    await ana.tap("Menu", "End the game", "End the game", "Play again")
    await expect(ana.page.locator(".plan .tag")).to_contain_text(["Obras", "Play aloud"])


async def test_a_late_joiner_watches_and_then_guesses(phones, api):
    players = await api.table(clock=0)
    dan = await phones.new("Dan")
    await join(dan, players[0].code)
    await dan.sees("You join in at the next round")
    await expect(dan.box).to_have_count(0)
    await play_out(players, rounds=1)
    for player in players:
        await player.move("continue")
    await dan.tap("Continue")
    await dan.sees("Round 2 of 7")
    await expect(dan.box).to_be_editable()

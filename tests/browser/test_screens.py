"""Every screen passes axe in light and dark and fits the phone. PISTAS_SHOTS=FOLDER saves their pictures."""

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.kit.api import secret_of

pytestmark = in_browser


async def test_the_way_in(phones, api):
    ana = await phones.new("Ana")
    await ana.open()
    await ana.page.get_by_role("button", name="Breadcrumbs").click()
    await ana.tap("Comes by moped")
    await ana.sees("Exactly 2. You score 3!")
    await ana.page.get_by_role("button", name="Indicios").click()
    await ana.tap("Next clue", "An umbrella")
    await ana.sees("Yes! 8 points for you, and 2 for your rivals.")
    await ana.fill("Table code", "ccccc")
    await ana.audit("home")
    await ana.tap("Join")
    await ana.sees("No table has this code.")
    await ana.page.get_by_role("button", name="Play now").click()
    await ana.audit("play-now")
    await ana.tap("Close", "Create a table")
    await ana.is_told("Set the table")
    await ana.audit("new")
    await ana.page.get_by_text("More options").click()
    await ana.page.get_by_text("Play by turns").scroll_into_view_if_needed()
    await ana.audit("new-options")

    host, *_ = await api.table(start=False)
    await ana.open(f"t/{host.code}")
    await ana.is_told("Join Ana’s table")
    await ana.audit("join")
    await ana.tap("I already have a seat")
    await ana.sees("Which seat is yours?")
    await ana.audit("claim")
    await ana.tap("Ben")
    await ana.is_told("Asking the host")
    await ana.audit("claim-waiting")
    await ana.open("no/such/page")
    await ana.is_told("The trail ends here")
    await ana.audit("not-found")


async def test_the_lobby(phones, api):
    host, *_ = await api.table(players=2, start=False)
    ana = await phones.of(host)
    await ana.audit("lobby")
    await ana.tap("TV and links")
    await ana.audit("invite")
    await ana.tap("Close", "Settings")
    await ana.choose("Indicios", "Family")
    await ana.sees("About 20 minutes")
    await ana.audit("settings")
    await ana.tap("Done", "Add a bot")
    await ana.choose("Hard", "Blue")
    await ana.audit("add-bot")
    await ana.tap("Seat the bot")
    await expect(ana.page.get_by_role("region", name="Blue team")).to_contain_text("bot · Hard")
    await ana.button("Start").scroll_into_view_if_needed()
    await ana.page.get_by_text("About 20 minutes").scroll_into_view_if_needed()
    await ana.audit("lobby-teams")
    await ana.page.get_by_role("button", name="Ben").click()
    await ana.audit("player")


async def test_a_round_of_breadcrumbs(phones, api):
    host, second, cai, dan, eva = players = await api.table(players=5, clock=600)
    ana, ben = await phones.of(host), await phones.of(second)
    await ana.audit("cluegiver-face-down")
    secret = await ana.secret()
    await ana.send(secret, "Give clue")
    await ana.sees("That clue gives the secret away")
    await ana.audit("cluegiver")
    await ana.send("Zanzibar at dusk", "Give clue")
    await ben.tap("Wait")
    for player in players[2:]:
        await player.move("wait")
    await ana.send("Aunt Philippa swears by hers", "Give clue")
    await ben.sees("Aunt Philippa")
    await cai.move("guess", text=secret)
    await dan.move("guess", text="a gramophone")
    await ben.audit("guesser")
    await ana.sees("a gramophone")
    await ana.audit("cluegiver-steering")
    await ana.tap("Menu")
    await ana.audit("menu")
    await ana.tap("Pause")
    await ana.is_told("The game is paused")
    await ana.audit("paused")
    await ana.tap("Resume")
    await ben.send(secret, "Guess")
    await eva.move("guess", text="trombone")
    await ben.is_told("Who followed the trail?")
    await ben.audit("reveal")
    await ben.tap("Dispute")
    await ben.audit("dispute")
    await ben.tap("It was right")
    await ana.sees("Ben says “trombone” was right")
    await ana.audit("vote")
    await cai.move("chat", text="Close enough, surely")
    await dan.move("react", emoji="😂")
    await ana.tap("Chat, 1 unread")
    await ana.fill("Message", "Not a chance")
    await ana.tap("Send")
    await ana.sees("Not a chance")
    await ana.audit("chat")


async def test_a_card_of_indicios(phones, api):
    players = await api.table("indicios", players=4, clock=600, captains=True)
    by_id = {player.id: player for player in players}
    table = await players[0].table()
    (mate,) = (by_id[seat] for seat in table["guessers"] if seat != table["captain"])
    captain, reader = await phones.of(by_id[table["captain"]]), await phones.of(by_id[table["reader"]])
    await captain.audit("indicios-first")
    for worth in (8, 7, 6):
        await captain.tap("Next clue")
        await captain.sees(f"Worth {worth}")
        for way_out in ("Give up", "Void the card"):
            await expect(captain.button(way_out)).to_be_in_viewport(ratio=0.99)
    await captain.send("trombone", "Answer")
    await mate.move("suggest", text=await secret_of(players))
    suggestion = captain.page.get_by_role("button", name="Answer with")
    await expect(suggestion).to_be_visible()
    await captain.audit("indicios-captain")
    await reader.secret()
    await reader.audit("indicios-reader")
    await suggestion.click()
    await captain.sees("10 − 4 = 6")
    await captain.audit("indicios-reveal")


async def test_the_longest_names_and_guesses_fit(phones, api):
    host = await api.create(name="W" * 24, options={"clock": 0})
    players = [host, *[await api.join(host.code, "M" * 23 + str(n)) for n in range(7)]]
    phone = await phones.of(players[1])
    await host.move("start")
    await host.move("clue", text="q" * 160)
    await phone.is_told("Guess now")
    await phone.audit("crowded-round")
    for player in players[1:]:
        await player.move("guess", text="w" * 120)
    await players[2].move("appeal", guess=0)
    await phone.sees("Agree?")
    await phone.audit("crowded-reveal")
    await host.move("end")
    await phone.is_told("share the win")
    await phone.audit("crowded-standings")

"""Meeting the cast, and a first round alone."""

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser

pytestmark = in_browser


async def test_a_first_round_alone_is_guided_and_the_bots_say_why(still, phones):
    ana = await phones.new(url=still.api.url)
    await ana.open()
    await ana.page.get_by_role("button", name="Play now").click()
    await ana.choose("Easy")
    await ana.audit("bots-play-now")
    await ana.tap("Play against bots")
    await ana.sees("Tap the card to see your secret")
    await ana.secret()
    await ana.sees("You want exactly")
    await expect(ana.page.get_by_role("list", name="What the bots know").get_by_role("listitem")).to_have_count(3)
    await ana.audit("bots-aim")
    for number, clue in enumerate(("qza", "qzb", "qzc", "qzd", "qze"), start=1):
        await ana.is_told(f"Give clue {number}")
        if number == 3:
            await expect(ana.page.get_by_text("Try a slightly plainer clue")).to_be_in_viewport(ratio=1)
            await ana.audit("bots-third-clue")
        await ana.send(clue, "Give clue")
        await ana.is_told("They are following")
        await still.wait(1)
    await ana.sees("A shot in the dark")
    await ana.sees("Next you guess")
    await ana.audit("bots-reasons")
    table = (await still.api.request("GET", f"/tables/{ana.page.url.rpartition('/')[2]}"))["table"]
    assert {player.get("strength") for player in table["players"]} == {None, "easy"}


async def test_the_host_picks_a_character_who_studies_the_deck(phones, api):
    deck = await api.request("POST", "/decks", {"name": "Ours", "lang": "en", "cards": [{"answer": "Zorblax"}]})
    ana = await phones.of(await api.create("breadcrumbs", lang="en", deck=deck["id"]))
    await ana.tap("Add a bot")
    await ana.choose("Trébol")
    await ana.sees("Knows nature, cooking.")
    await ana.audit("bots-cast")
    await ana.tap("Seat the bot")
    await ana.sees("The bots have studied this deck’s answers")
    await ana.sees("Weak on famous people, places.")
    await ana.audit("bots-lobby")

from playwright.async_api import expect

from pistas.cards import MAX_BYTES, MAX_CARDS
from tests.browser import steps
from tests.browser.phones import in_browser
from tests.kit.decks import ANSWERS, FIVE, edit_deck, key_of, save_deck, secret, spanish_excel

pytestmark = in_browser


async def upload(phone, name, data):
    await phone.open("decks")
    await phone.page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": data})


async def open_card(phone, answer):
    await phone.page.locator(".decks-card", has_text=answer).click()


async def audit(phone, screen):
    """At the foot of the page, since axe takes a card that has scrolled partly under the dock for a small button."""
    await phone.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    await phone.audit(screen)


async def saved(phone, api):
    """The deck on show, as the server has it."""
    await expect(phone.button("Play with this deck")).to_be_visible()
    return await api.request("GET", f"/decks/{phone.page.url.rpartition('/')[2]}")


async def test_a_spanish_excel_file_is_mended_saved_and_played(phones, api):
    ana, ben = await phones.new("Ana", locale="es-ES"), await phones.new("Ben")
    await ana.open("decks")
    await ana.is_told("Tus mazos")
    await ana.audit("decks-none")
    await upload(ana, "Cumpleaños.csv", spanish_excel([*FIVE[:4], {**FIVE[4], "clues": FIVE[4]["clues"][:9]}]))
    await expect(ana.page.locator(".decks-card").last).to_contain_text("Fila 7")
    await ana.sees("Tiene 9 de 10 pistas")
    await audit(ana, "deck-draft")
    await ana.tap("Corregir 1 carta")
    await ana.fill("Pista 10", "Respiro por un fuelle.")
    await ana.audit("deck-card")
    await ana.tap("Listo", "Guardar el mazo", "Jugar con este mazo")
    await ana.fill("Tu nombre", "Ana")
    await ana.choose("Indicios")
    await ana.tap("Crear la mesa")
    await ana.sees("el mazo tiene 5, así que se repetirán")
    await steps.join(ben, await ana.page.locator(".invite-code").text_content())
    await ana.tap("Empezar")
    clue = await ben.page.locator(".clue-lines li span").first.text_content()
    answer = next(card["answer"] for card in FIVE if card["clues"][0] == clue)
    guesser, button = (ben, "Answer") if await ben.box.count() else (ana, "Responder")
    await guesser.send(answer.lower(), button)
    for phone in (ana, ben):
        await expect(phone.page.locator(".answer .display")).to_have_text(answer)


async def test_pasted_cards_and_a_half_typed_one_survive_a_reload(phones, api):
    ana = await phones.new()
    await ana.open("decks")
    await ana.page.locator("textarea").fill("answer\tcategory\nBlue tent\tCamping\n<b>Soup</b>\tFood\nOld van\tCars")
    await ana.tap("Use this text")
    await ana.sees("cannot serve Indicios")
    await open_card(ana, "Old van")
    await ana.tap("Delete the card", "Delete the card", "Add a card")
    await ana.fill("Answer", "Kite")
    await ana.page.reload()
    await ana.tap("Write ten clues")
    await ana.fill("Clue 1", "\n".join(FIVE[0]["clues"]))
    await ana.tap("Add another")
    await ana.fill("Answer", "the blue tent")
    await ana.page.keyboard.press("Escape")
    await ana.sees("also an answer on an earlier card")
    await ana.tap("Back")
    await ana.sees("Not saved")
    await ana.audit("decks-some")
    await ana.page.get_by_role("link", name="My deck").click()
    await ana.tap("Save the deck")
    assert (await saved(ana, api))["cards"] == [
        secret("Blue tent", "Camping"),
        secret("<b>Soup</b>", "Food"),
        {**secret("Kite"), "clues": FIVE[0]["clues"]},
        secret("the blue tent"),
    ]
    await audit(ana, "deck-saved")


async def test_a_file_that_cannot_be_read_is_explained_in_the_players_language(phones):
    ana = await phones.new(locale="es-MX")
    await upload(ana, "a.csv", b"a" * (MAX_BYTES + 1))
    await ana.sees("Ocupa más de 5 MB")
    await upload(ana, "a.csv", b"respuesta;palabra\nFaro;Mar")
    await ana.sees("Fila 1: Hay dos columnas")


async def test_a_dropped_file_with_a_stray_cell_is_not_saved_unseen(phones):
    ana = await phones.new()
    await ana.open("decks")
    await ana.sees("Choose a file")
    files = await ana.page.evaluate_handle(
        "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'trip.csv')); return d }",
        "answer,category\nSoup,Food\nTent,Camping,blue\n",
    )
    await ana.page.dispatch_event(".decks-drop", "drop", {"dataTransfer": files})
    await ana.sees("Row 3: “blue” is in a column with no header")
    await expect(ana.button("Save the deck")).to_be_disabled()
    await audit(ana, "deck-notes")
    await ana.tap("Dismiss", "Save the deck", "Delete the deck", "Delete the deck")
    await ana.sees("Play with your own words")


async def test_the_edit_link_edits_and_the_play_link_only_copies(phones, api):
    ticket = await save_deck(api)
    ana, ben = await phones.new("Ana"), await phones.new("Ben")
    asked = []
    ana.page.on("request", lambda request: asked.append(request.url))
    await ana.open(f"decks/{ticket['id']}#key={ticket['key']}")
    await ana.tap("Share")
    await expect(ana.page.get_by_role("textbox", name="Link to edit")).to_have_value(
        f"{ana.page.url}#key={ticket['key']}"
    )
    await ana.audit("deck-share")
    async with ana.page.expect_download() as download:
        await ana.tap("Download CSV")
    assert (await download.value).suggested_filename == "Fiesta.csv"
    await ana.tap("Close")
    await ben.open(f"decks/{ticket['id']}#key=wrong")
    for phone, button in ((ana, "Save the deck"), (ben, "Save as a new deck")):
        await phone.fill("Deck’s name", phone.name)
        await phone.tap(button)
        deck = await saved(phone, api)
        assert (deck["name"], deck["id"] == ticket["id"]) == (phone.name, phone is ana)
    assert not any(ticket["key"] in url for url in asked)


async def test_an_edit_that_was_overtaken_is_kept_as_a_new_deck(phones, api):
    ticket, ana = await save_deck(api), await phones.new()
    await ana.open(f"decks/{ticket['id']}#key={ticket['key']}")
    await open_card(ana, ANSWERS[0])
    await ana.fill("Answer", "Globo")
    await edit_deck(api, ticket, [secret("Faro")])
    await ana.tap("Done", "Save the deck")
    await ana.sees("Someone saved this deck")
    await ana.tap("Save as a new deck")
    assert (await saved(ana, api))["cards"][0]["answer"] == "Globo"
    assert (await api.request("GET", f"/decks/{ticket['id']}"))["cards"] == [secret("Faro")]


async def test_changes_are_discarded_and_a_deleted_deck_leaves_the_list(phones, api):
    ticket, ana = await save_deck(api), await phones.new()
    await ana.open(f"decks/{ticket['id']}#key={ticket['key']}")
    await ana.tap("Import")
    await ana.sheet.locator("textarea").fill("Faro\nMar")
    await ana.tap("Use this text")
    await ana.sees("7 cards")
    await ana.tap("Discard changes", "Discard changes")
    await expect(ana.page.locator(".decks-card")).to_have_count(5)
    await api.request("DELETE", f"/decks/{ticket['id']}", headers=key_of(ticket))
    await ana.page.reload()
    await ana.tap("Remove from my list")
    await ana.sees("Play with your own words")


async def test_the_largest_deck_is_paged_searched_and_edited(phones, api):
    ana = await phones.new()
    await upload(ana, "big.csv", "\n".join(["answer", *(f"Camión x{n}x" for n in range(MAX_CARDS))]).encode())
    await ana.tap("Next page")
    await expect(ana.page.locator(".decks-card").first).to_contain_text("Camión x20x")
    await expect(ana.page.locator(".decks-card")).to_have_count(20)
    await ana.page.get_by_role("searchbox").fill("CAMION x19999")
    await open_card(ana, "x19999x")
    await ana.fill("Answer", "Grúa")
    await ana.tap("Done", "Save the deck")
    cards = (await saved(ana, api))["cards"]
    assert (len(cards), cards[-1]["answer"]) == (MAX_CARDS, "Grúa")

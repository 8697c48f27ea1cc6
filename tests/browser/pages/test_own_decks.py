import asyncio
import json

from playwright.async_api import expect

from pistas.cards import MAX_BYTES, MAX_CARDS
from tests.browser.kit import steps
from tests.browser.kit.phones import in_browser
from tests.kit.decks import ANSWERS, FIVE, edit_deck, key_of, save_deck, secret, spanish_excel
from tests.kit.patience import eventually
from tests.kit.people import Person

pytestmark = in_browser

QUIZLET = {"el faro": "lighthouse", "la ola": "wave, or swell", "el ancla": "anchor", "la marea": "tide"}


async def upload(phone, name, data):
    await phone.open("decks")
    await phone.page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": data})


async def paste(phone, text):
    await phone.open("decks")
    await phone.page.locator("textarea").fill(text)
    await phone.tap("Use this text")


async def open_card(phone, answer):
    await phone.page.locator(".decks-card", has_text=answer).click()


async def rename(phone, answer, to):
    await open_card(phone, answer)
    await phone.fill("Answer", to)
    await phone.tap("Done")


async def stored(phone):
    """Until then, leaving the page asks first."""
    await eventually(lambda: phone.page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))"))


async def audit(phone, screen):
    """At the foot of the page, since axe takes a card that has scrolled partly under the dock for a small button."""
    await phone.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    await phone.audit(screen)


async def saved(phone, api):
    """The deck on show, as the server has it."""
    await expect(phone.button("Play with this deck")).to_be_visible()
    return await api.request("GET", f"/decks/{phone.page.url.rpartition('/')[2]}")


async def test_a_pasted_quizlet_set_is_previewed_saved_and_played(phones, api):
    ana, ben = await phones.new("Ana", locale="es-ES"), await phones.new("Ben")
    await ana.open("decks")
    await ana.is_told("Tus mazos")
    await ana.audit("decks-none")
    await ana.page.locator("textarea").fill("El mar\n" + "\n".join(map("\t".join, QUIZLET.items())))
    await ana.tap("Usar este texto")
    await expect(ana.page.locator(".decks-face .display")).to_have_text(list(QUIZLET))
    await ana.audit("deck-preview")
    await ana.tap("Usar 4 cartas", "Guardar el mazo")
    await ana.sees("Guarda tu enlace para editar")
    await ana.is_told("El mar")
    await audit(ana, "deck-saved")
    await ana.tap("Jugar con este mazo")
    await ana.fill("Tu nombre", "Ana")
    await ana.choose("Indicios")
    await ana.tap("Crear la mesa")
    await steps.join(ben, await ana.page.locator(".invite-code").text_content())
    await ana.tap("Empezar")
    clue = await ben.page.locator(".clue-lines li span").first.text_content()
    answer = next(word for word, meaning in QUIZLET.items() if meaning == clue)
    guesser, button = (ben, "Answer") if await ben.box.count() else (ana, "Responder")
    await guesser.send(answer, button)
    for phone in (ana, ben):
        await expect(phone.page.locator(".answer .display")).to_have_text(answer)


async def test_the_preview_reads_a_list_as_its_owner_says(phones, api):
    ana = await phones.new()
    faces = ana.page.locator(".decks-face .display")
    await paste(ana, "Trip\nwave~ola\nsea~mar")
    await ana.page.get_by_label("Between answer and clue").select_option(label="Something else…")
    await ana.fill("Type the separator", "~")
    await expect(faces).to_have_text(["wave", "sea"])
    await ana.tap("Swap answer and clue")
    await expect(faces).to_have_text(["ola", "mar"])
    await ana.page.get_by_label("Column 1").select_option(label="Also right")
    await ana.sees("Also right: wave")
    await ana.page.get_by_label("The cards start at").select_option("3")
    await ana.audit("deck-preview-changed")
    await ana.tap("Use 1 card", "Save the deck")
    deck = await saved(ana, api)
    assert (deck["name"], deck["cards"]) == ("Trip", [secret("mar") | {"accept": ["sea"]}])
    await upload(ana, "a.csv", b"Pets,cat\nPets,dog\nFarm,cow")
    await ana.sees("Row 1: What is the column with “Pets”?")
    await expect(faces).to_have_text(["cat", "dog", "cow"])
    await upload(ana, "a.csv", b"a" * (MAX_BYTES + 1))
    await ana.sees("over 5 MB")


async def test_clues_are_offered_typed_and_moved_and_survive_a_reload(phones, api):
    ana = await phones.new()
    await paste(ana, "answer\tcategory\nUmbrella\tCamping\n<b>Zorp</b>\tFood\nThe old van\tCars")
    await ana.tap("Use 3 cards")
    await ana.sees("cannot serve Indicios")
    await audit(ana, "deck-draft")
    await ana.tap("Use those clues")
    await expect(ana.page.locator(".decks-card").first).to_contain_text("To review")
    await open_card(ana, "old van")
    await ana.tap("Delete the card", "Delete the card", "Add a card")
    await ana.fill("Answer", "Kite")
    await ana.fill("Clue 1", "It flies\nIt is red\nIt has a tail")
    await stored(ana)
    await ana.page.reload()
    await ana.fill("Clue 2", "")
    await ana.audit("deck-card")
    await ana.tap("Done")
    await ana.sees("Clue 2 is blank")
    await ana.tap("Fix 1 card", "Remove clue 2", "Move clue 2 up", "Done", "Back")
    await ana.sees("Not saved")
    await ana.audit("decks-some")
    await ana.page.get_by_role("link", name="Umbrella").click()
    await ana.tap("Save the deck")
    umbrella, *others = (await saved(ana, api))["cards"]
    assert len(umbrella["clues"]) == 10
    assert others == [secret("<b>Zorp</b>", "Food"), {**secret("Kite"), "clues": ["It has a tail", "It flies"]}]


async def test_an_upheld_wording_is_added_and_a_model_drafts_clues(phones, api):
    """These answers stand in for the server's, which `tests/features/decks` covers."""
    ticket, ana = await save_deck(api, [secret("Zorp"), secret("Blip")]), await phones.new()
    offers = {"clues": [[], []], "can_draft": True}
    wordings = {"wordings": [{"card": "Zorp", "text": "zorpo", "times": 1}]}
    drafts = asyncio.Queue()
    await ana.page.route("**/decks/clues", lambda route: route.fulfill(json=offers))
    await ana.page.route("**/wordings", lambda route: route.fulfill(json=wordings))
    await ana.page.route("**/decks/draft", lambda route: drafts.put_nowait(route))
    await ana.open(f"decks/{ticket['id']}#key={ticket['key']}")
    await ana.sees("a table took “zorpo” for “Zorp”")
    await audit(ana, "deck-offers")
    await ana.tap("Count it", "Draft clues")
    await (await drafts.get()).fulfill(json={"clues": ["It hums"]})
    await ana.sees("Drafting card 2 of 2")
    await audit(ana, "deck-drafting")
    await (await drafts.get()).fulfill(json={"clues": [], "problem": "timed out"})
    await ana.sees("The model gave no clues for 1 card")
    await ana.tap("Save the deck")
    assert (await saved(ana, api))["cards"] == [
        secret("Zorp") | {"accept": ["zorpo"], "clues": ["It hums"]},
        secret("Blip"),
    ]


async def test_a_dropped_file_with_a_stray_cell_is_not_saved_unseen(phones):
    ana = await phones.new()
    await ana.open("decks")
    await ana.sees("Choose a file")
    files = await ana.page.evaluate_handle(
        "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'trip.csv')); return d }",
        "answer,category\nSoup,Food\nTent,Camping,blue\n",
    )
    await ana.page.dispatch_event(".decks-drop", "drop", {"dataTransfer": files})
    await ana.tap("Use 2 cards")
    await expect(ana.button("Save the deck")).to_be_disabled()
    await ana.sees("Row 3: “blue” is in a column with no header")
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


async def test_two_tabs_and_another_device_lose_nothing(phones, api):
    ticket, ana = await save_deck(api), await phones.new()
    await ana.open(f"decks/{ticket['id']}#key={ticket['key']}")
    await expect(ana.button("Share")).to_be_visible()
    tab = type(ana)("tab", await ana.page.context.new_page(), ana.url)
    await tab.open(f"decks/{ticket['id']}")
    await rename(ana, ANSWERS[1], "Garza")
    await rename(tab, ANSWERS[2], "Cráter")
    await ana.sees("Cráter")
    await open_card(ana, ANSWERS[3])
    await edit_deck(api, ticket, [FIVE[1], FIVE[2] | {"category": "Montes"}, FIVE[3], secret("Faro")])
    await ana.page.reload()
    await ana.fill("Answer", "Compás")
    await ana.tap("Done", "Save the deck")
    cards = (await saved(ana, api))["cards"]
    assert [(card["answer"], card["category"]) for card in cards] == [
        ("Garza", "Fiesta"),
        ("Cráter", "Montes"),
        ("Compás", "Fiesta"),
        ("Faro", ""),
    ]
    await expect(tab.button("Play with this deck")).to_be_visible()
    await rename(tab, "Garza", "Grulla")
    await edit_deck(api, ticket | {"version": 3}, [cards[0] | {"answer": "Flamenco"}, cards[1]])
    await tab.tap("Save the deck")
    await tab.sees("Flamenco")
    await tab.audit("deck-conflict")
    await tab.tap("Keep mine", "Save the deck")
    assert [card["answer"] for card in (await saved(tab, api))["cards"]] == ["Grulla", "Cráter"]
    assert tab.faults == []


async def test_a_profiles_deck_is_on_its_other_phone_until_it_signs_out(phones, api):
    person, ana = await Person(api, "Anita").sign_up(), await phones.new()
    ticket = await save_deck(api, headers=person.headers)
    await ana.open("decks")
    await ana.page.evaluate("(key) => localStorage['pistas.key'] = key", json.dumps(person.headers["Pistas-Key"]))
    await ana.open("decks")
    await ana.page.get_by_role("link", name="Fiesta").click()
    await rename(ana, ANSWERS[0], "Globo")
    await ana.tap("Save the deck")
    assert (await saved(ana, api))["version"] == 2
    await ana.open(f"decks/{ticket['id']}#key={ticket['key']}")
    await rename(ana, "Globo", "Unsaved")
    await stored(ana)
    await ana.open("me?tab=profile")
    await ana.page.locator(".me-who").get_by_role("button", name="Sign out").click()
    await expect(ana.button("Sign out")).to_have_count(0)
    await ana.open("decks")
    await ana.sees("Play with your own words")
    await ana.open(f"decks/{ticket['id']}")
    await ana.sees("This deck is someone else’s")
    await ana.sees_no("Unsaved")


async def test_changes_are_discarded_and_a_deleted_deck_leaves_the_list(phones, api):
    ticket, ana = await save_deck(api), await phones.new()
    await ana.open(f"decks/{ticket['id']}#key={ticket['key']}")
    await ana.tap("Import")
    await ana.sheet.locator("[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": spanish_excel([secret("Faro"), secret("Mar")])}
    )
    await ana.tap("Use 2 cards")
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
    await ana.tap("Use 20,000 cards", "Next page")
    await expect(ana.page.locator(".decks-card").first).to_contain_text("Camión x20x")
    await expect(ana.page.locator(".decks-card")).to_have_count(20)
    await ana.page.get_by_role("searchbox").fill("CAMION x19999")
    await rename(ana, "x19999x", "Grúa")
    await ana.tap("Save the deck")
    cards = (await saved(ana, api))["cards"]
    assert (len(cards), cards[-1]["answer"]) == (MAX_CARDS, "Grúa")

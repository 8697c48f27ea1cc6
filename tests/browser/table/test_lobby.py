"""Setting a table, and getting in."""

import json

from playwright.async_api import expect

from pistas.language import LANGUAGES
from pistas.table.builtin_decks import deck_ids
from tests.browser.kit.phones import DESKTOP, in_browser
from tests.browser.kit.television import television
from tests.kit.api import Player
from tests.kit.people import Person

pytestmark = in_browser

SHARE_SHEET = """window.shared = [];
navigator.share = async (content) => { if (shared.push(content) === 1) throw new DOMException("", "AbortError") }"""


async def seat_of(phone, api):
    await expect(phone.page.locator(".at-table")).to_be_visible()
    code, token = json.loads(await phone.page.evaluate("localStorage['pistas.seats']"))[0]
    return Player(api, {"code": code, "player": None, "token": token})


async def test_a_family_in_mexico_gets_its_own_cards_and_keeps_its_choices(phones, api):
    ana = await phones.new("Ana", locale="es-MX")
    await ana.open("rules")
    await ana.choose("Indicios")
    await ana.tap("Crear una mesa")
    await ana.fill("Tu nombre", "Ana" * 20)
    await ana.tap("Crear la mesa")
    await ana.sees("Un nombre puede tener hasta")
    await ana.fill("Tu nombre", "Ana")
    decks = ana.page.get_by_role("group", name="Mazo").get_by_role("radio")
    for lang in LANGUAGES:
        await ana.choose({"es": "Español", "en": "English"}[lang])
        await expect(decks).to_have_count(len(deck_ids(lang)))
    await ana.choose("Español", "En familia", "Fácil")
    await ana.tap("Crear la mesa")
    host = await seat_of(ana, api)
    await expect(ana.page.locator(".plan .tag")).to_contain_text(["Mezcla familiar", "México", "Fácil", "100"])

    await ana.tap("Ajustes")
    await ana.page.get_by_text("Más opciones").click()
    await ana.choose("Con niños", "Ortografía estricta", "120", "Cualquiera", "Breadcrumbs")
    await ana.page.get_by_role("group", name="País").scroll_into_view_if_needed()
    await ana.audit("settings-country")
    await expect(ana.page.locator(".plan h2")).to_have_text("Breadcrumbs")
    table = await host.table()
    kept = {"clock": 120, "strict_spelling": True, "chat": False, "region": "", "level": "any"}
    assert (table["lobby"]["deck"]["builtin"], table["options"] | kept) == ("es-kids", table["options"])


async def test_a_lobby_says_what_became_of_its_deck(still, phones):
    person = Person(still.api)
    body = {"name": "Words", "lang": "en", "cards": [{"answer": "Pear", "category": "Fruit"}, {"answer": "Oak"}]}
    other, deck = [await person.call("POST", "/decks", body) for _ in range(2)]
    key = {"Pistas-Deck-Key": deck["key"]}
    host = await person.create()
    ana = await phones.of(host)
    known = [{"id": each["id"], "name": "Words", "lang": "en"} for each in (other, deck)]
    await ana.page.evaluate("known => localStorage.setItem('pistas.decks', known)", json.dumps(known))
    await ana.tap("Settings")
    second = f"Words · #{deck['id'][:4]}"
    await ana.choose(second)
    await ana.sees("2 cards")
    await ana.tap("Done", "Settings")
    await expect(ana.page.get_by_role("radio", name=second)).to_be_checked()
    await ana.tap("Done")

    await host.move("configure", options={"categories": ["Fruit"]})
    edit = body | {"cards": [{"answer": "Oak"}], "version": deck["version"]}
    await still.api.request("PUT", f"/decks/{deck['id']}", edit, headers=key)
    await still.scheduler.check_decks()
    await still.wait(1)
    await ana.sees("The deck now has no cards in Fruit.")
    await ana.tap("Settings")
    await ana.page.get_by_text("More options").click()
    await ana.choose("Fruit · 0")
    await ana.sees_no("no cards in Fruit")

    await still.api.request("DELETE", f"/decks/{deck['id']}", headers=key)
    await ana.tap("Done")
    await still.scheduler.check_decks()
    await still.wait(1)
    await ana.sees("The chosen deck was deleted")
    await ana.tap("Settings")
    await ana.choose("Easy")
    await ana.sees_no("The chosen deck was deleted")


async def test_a_shared_invite_leads_a_profile_to_its_seat_and_a_ninth_person_to_watch(phones, api):
    person = await Person(api, "Ninefold").sign_up()
    host = await person.create(clock=0)
    ana = await phones.new("Ana")
    await ana.page.add_init_script(SHARE_SHEET)
    await ana.hold(host.code, host.token)
    await ana.tap("Share", "Share")
    dismissed, invite = await ana.page.evaluate("shared")
    assert dismissed == invite
    await ana.sees_no("Copied")

    laptop = await phones.new("Ana", **DESKTOP)
    key = (await Person(api, "Ninefold").sign_in()).headers["Pistas-Key"]
    await laptop.page.add_init_script(f"localStorage['pistas.key'] ??= {json.dumps(json.dumps(key))}")
    await laptop.open(f"t/{host.code}?fbclid=IwAR0")
    await laptop.sees(f"Ninefold · Table {host.code}")
    await person.call("POST", "/decks", {"name": "From my phone", "lang": "en", "cards": [{"answer": "Oak"}]})
    await laptop.tap("Settings")
    await laptop.choose("From my phone")
    await ana.sees("From my phone")

    guests = [await api.join(host.code, f"Guest {n}") for n in range(7)]
    await host.move("start")
    ninth = await phones.new("Ida")
    await ninth.open()
    await ninth.fill("Table code", f"{invite['text']} {invite['url']}?fbclid=IwAR0")
    await ninth.tap("Join")
    await ninth.sees("Every seat is taken.")
    await expect(ninth.button("Join the table")).to_have_count(0)
    await ninth.audit("join-full")
    await guests[-1].move("leave")
    await ninth.sees("You will play from the next round.")


async def test_a_locked_table_keeps_its_tv_and_lets_in_another_by_its_pass(phones, api):
    host, *_ = await api.table(start=False)
    ana, tv = await phones.of(host), await television(phones, host.code)
    await ana.tap("Menu")
    await ana.choose("Lock the table")
    screen_pass = await ana.page.locator(".menu-pass").text_content()
    await ana.audit("menu-pass")
    await tv.page.reload()
    await tv.sees("Ben")

    another = await television(phones)
    await another.open(f"tv/{host.code}")
    await another.is_told("This table is locked")
    await another.sees_no("Ben")
    await another.audit("tv-locked")
    await another.fill("Pass", screen_pass)
    await another.sees("Ben")

"""What someone has typed is theirs until they send it."""

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.kit.api import play_out

pytestmark = in_browser


async def test_a_reload_in_any_phase_keeps_the_seat_the_clues_and_the_draft(phones, api):
    ana, second, cai = players = await api.table(start=False, clock=0)
    ben = await phones.of(second)

    async def reloaded(prompt):
        await ben.is_told(prompt)
        await ben.page.reload()
        await ben.is_told(prompt)
        await ben.sees(f"Ben · Table {ana.code}")

    await reloaded("Ana will start the game")
    await ana.move("start")
    await ben.box.fill("half a gue")
    await reloaded("Ana is thinking of clue 1")
    await ana.move("clue", text="qzx one")
    await reloaded("Guess now")
    await ana.move("pause")
    await reloaded("The game is paused")
    await ana.move("resume")
    await expect(ben.box).to_have_value("half a gue")
    await expect(ben.page.locator(".slip")).to_have_text(["qzx one"])
    await ben.tap("Guess")
    await cai.move("guess", text="wrongly")
    await reloaded("Who followed the trail?")
    await ben.sees("half a gue")
    await play_out(players)
    await reloaded("win")


async def test_a_clue_that_arrives_and_an_accent_being_composed_leave_the_guess_unspent(phones, api):
    ana, second, cai = await api.table(clock=0)
    await ana.move("clue", text="qzx one")
    ben = await phones.of(second)
    await ben.box.click()
    await ben.page.keyboard.type("cami")
    await ben.tap("Wait")
    await cai.move("wait")
    await ben.is_told("Ana is thinking of clue 2")
    await ana.move("clue", text="jvk two")
    await ben.sees("jvk two")
    await expect(ben.box).to_be_focused()
    await expect(ben.box).to_have_value("cami")

    keyboard = await ben.page.context.new_cdp_session(ben.page)
    await keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    await ben.page.keyboard.press("Enter")
    await keyboard.send("Input.insertText", {"text": "ó"})
    await ben.page.keyboard.type("n\n")
    await ben.sees("Your guess is in")
    assert (await second.you())["guess"] == "camión"


async def test_the_newest_clue_the_clock_and_the_box_show_above_the_keyboard(phones, api):
    ana, second, cai = await api.table(clock=600)
    for clue in ("qzx one", "jvk two", "wfp three"):
        await ana.move("clue", text=clue)
        await second.move("wait")
        await cai.move("wait")
    await ana.move("clue", text="Zanzibar's fourth, long enough to wrap twice")
    await second.move("wait")
    await cai.move("wait")
    players = await api.table("indicios", players=2, clock=600)
    (guessers,) = (await players[0].table())["guessers"]
    guesser = next(player for player in players if player.id == guessers)
    for _ in range(6):
        await guesser.move("next_clue")
    await guesser.move("guess", text="wrongly")

    for game, player in (("cluegiver", ana), ("breadcrumbs", second), ("indicios", guesser)):
        phone = await phones.of(player)
        await phone.box.click()
        await phone.page.set_viewport_size({"width": 360, "height": 300})
        for part in (phone.page.locator(".newest"), phone.page.get_by_role("timer"), phone.box):
            await expect(part).to_be_in_viewport(ratio=0.99)
        if player is ana:
            assert await phone.secret() == (await ana.you())["secret"]
        await phone.audit(f"keyboard-{game}")


async def test_a_name_is_refused_with_its_reason_or_shown_as_text(phones, api):
    host = await api.create()
    guest = await phones.new("Ben", locale="es-ES")
    await guest.open(f"t/{host.code.lower()}")
    blank = "Escribe un nombre"
    for name, reason in (("  ", blank), ("ANA", "Ya hay alguien"), ("\u200b\u3164", blank)):
        await guest.fill("Tu nombre", name)
        await guest.tap("Unirse a la mesa")
        await expect(guest.page.get_by_role("alert").filter(has_text=reason)).to_be_visible()
    await guest.fill("Tu nombre", "<b>Ben</b>")
    await guest.tap("Unirse a la mesa")
    await expect(guest.page.locator(".roster b")).to_have_text(["Ana", "<b>Ben</b>"])


async def test_a_double_tap_asks_for_one_clue(phones, api):
    players = await api.table("indicios", players=2, clock=0)
    (seat,) = (await players[0].table())["guessers"]
    phone = await phones.of(next(player for player in players if player.id == seat))
    await phone.tap("Next clue")
    await phone.sees("Worth 8")
    await phone.page.mouse.down(click_count=2)
    await phone.page.mouse.up(click_count=2)
    await phone.send("wrongly", "Answer")
    await expect(phone.page.locator(".missed")).to_be_visible()
    assert len((await players[0].table())["clues"]) == 2

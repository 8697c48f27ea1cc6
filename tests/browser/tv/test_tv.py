"""The big screen: the way in, crowds, long words, pauses, and its sounds."""

from itertools import pairwise

from playwright.async_api import expect

from pistas.cards.limits import MAX_ANSWER_LENGTH, MAX_CLUE_LENGTH
from pistas.table.codes import ALPHABET
from tests.browser.kit.phones import in_browser
from tests.browser.kit.television import inspect, measure, television, tune
from tests.browser.kit.wire import Wire
from tests.kit.api import secret_of

pytestmark = in_browser

LISTEN = """
  localStorage["pistas.muted"] = true; window.notes = 0; window.said = []; window.locks = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) };
  speechSynthesis.getVoices = () => [{ lang: "en-GB" }, { lang: "es_MX" }];
  speechSynthesis.speak = ({ text, lang }) => said.push([text, lang]);
  navigator.wakeLock.request = async (kind) => { locks.push(kind); return { release() {} } };
"""
DELAYS = """(faces) => faces.map((face) => parseFloat(getComputedStyle(face).animationDelay))"""


def filler(letter, length):
    return (f"{letter * 6} " * length)[: length - 1] + letter


async def test_a_remote_with_four_arrows_and_ok_can_enter_a_code(phones, api):
    host = await api.create()
    tv = await television(phones)
    tv.expected.append("Unexpected response code: 404")
    await tv.open("tv/CCCCC")
    await tv.sees("No table has this code.")
    await expect(tv.page.get_by_role("group").get_by_role("button")).to_have_text([*ALPHABET, ""])
    await inspect(tv, "code")
    await expect(tv.button("C")).to_be_focused()
    await tv.page.keyboard.type("x")
    await tv.page.keyboard.press("Backspace")

    at = 0
    for goal in map(ALPHABET.index, host.code):
        down, right = goal // 6 - at // 6, goal % 6 - at % 6
        arrows = ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right
        for key in [*(f"Arrow{arrow}" for arrow in arrows), "Enter"]:
            await tv.page.keyboard.press(key)
        at = goal
    await tv.is_told("Join on your phone")
    assert tv.page.url == f"{tv.url}tv/{host.code}"
    assert [player["name"] for player in (await host.table())["players"]] == ["Ana"]

    await host.move("lock", locked=True)
    await tv.sees("The table is locked")
    await expect(tv.page.locator(".qr")).to_have_count(0)
    await inspect(tv, "locked")


async def test_fifty_a_side_and_ten_clues_at_once_fit(phones, api):
    players = await api.table("indicios", players=100, start=False, clock=600)
    tv = await television(phones, players[0].code, locale="es-ES")
    await expect(tv.page.locator(".tv-crowd li")).to_have_count(100)
    await inspect(tv, "hundred", smallest=13)
    captain_id = (await players[0].move("start"))["table"]["captain"]
    captain = next(player for player in players if player.id == captain_id)
    for _ in range(9):
        await captain.move("next_clue")
    await captain.move("guess", text="wrongly")
    await captain.move("void")
    await tv.sees("quiere cambiar esta carta")
    await expect(tv.page.locator(".tv-earlier li")).to_have_count(9)
    await expect(tv.page.get_by_role("timer")).to_be_visible()
    await inspect(tv, "ten-clues")


async def test_the_longest_names_clues_and_guesses_of_breadcrumbs_fit(phones, api):
    host = await api.create(name="W" * 24, options={"clock": 0, "open_target": True})
    guessers = [await api.join(host.code, "M" * 23 + str(n)) for n in range(7)]
    tv = await television(phones, host.code)
    await host.move("start")
    for letter in "qzjvk":
        await host.move("clue", text=filler(letter, 160))
        if letter != "k":
            await host.move("skip")
    await tv.is_told("No more clues")
    await tv.sees("of 7 must get it")
    await inspect(tv, "long-trail", smallest=10)
    for player in guessers:
        await player.move("guess", text="w" * 120)
    await guessers[0].move("challenge", clue=4)
    await tv.sees("was illegal")
    await inspect(tv, "long-reveal", smallest=9)
    await host.move("end")
    await tv.is_told("share the win")
    await inspect(tv, "long-podium", smallest=13)


async def test_the_longest_card_that_a_deck_may_hold_fits(phones, api):
    card = {"answer": filler("w", MAX_ANSWER_LENGTH), "clues": [filler(c, MAX_CLUE_LENGTH) for c in "bcdfghjkmn"]}
    deck = await api.request("POST", "/decks", {"name": "Long " * 12, "lang": "en", "cards": [card]})
    host = await api.create("indicios", deck=deck["id"], options={"clock": 0})
    guest = await api.join(host.code, "Ben")
    guesser = host if (await host.move("start"))["table"]["reader"] == guest.id else guest
    for _ in range(9):
        await guesser.move("next_clue")
    await guesser.move("guess", text="q" * 120)
    await guesser.move("guess", text="z" * 120)
    tv = await television(phones, host.code)
    await inspect(tv, "long-card", smallest=8)
    await guesser.move("give_up")
    await tv.is_told("They gave up")
    await inspect(tv, "long-answer", smallest=13)


async def test_a_split_room_shows_how_each_table_is_getting_on(still, phones):
    host, *_ = players = await still.api.table(players=120, start=False)
    tv = await television(phones, host.code, url=still.api.url)
    await tv.sees("Split the room")
    await inspect(tv, "too-many", smallest=12)
    groups = (await host.move("split"))["table"]["groups"]
    await expect(tv.page.get_by_role("heading", level=2)).to_contain_text([group["code"] for group in groups])
    await expect(tv.page.get_by_text("About to start")).to_have_count(15)
    await inspect(tv, "room", smallest=13)
    for player in players:
        if player.id in groups[0]["players"]:
            player.code = groups[0]["code"]
            await player.look()
    await still.wait(6)
    await expect(tv.page.locator(".tv-room section").first).to_contain_text("Round 1 of 8")


async def test_a_pause_hides_the_clues_and_reactions_float_by(phones, api):
    ana, ben, _ = await api.table(clock=600)
    await ben.move("react", emoji="😭")
    tv = await television(phones, ana.code)
    await ana.move("clue", text="qzx one")
    await tv.sees("qzx one")
    afloat = tv.page.locator(".tv-reactions p")
    assert await afloat.count() == 0
    await ben.move("react", emoji="😂")
    await expect(afloat).to_have_text(["😂Ben"])
    await ana.move("pause")
    await tv.sees("Ana has stopped the clock.")
    await tv.sees_no("qzx one")
    await expect(afloat).to_have_count(0)
    await inspect(tv, "paused")
    await ana.move("resume")
    await ben.move("leave")
    await tv.sees("More players are needed.")


async def test_it_says_when_the_line_is_down_and_catches_up(server, phones, api):
    players = await api.table("indicios", players=2, pace=86_400)
    awaited = (await players[0].table())["awaited"]
    guesser = next(player for player in players if player.id in awaited)
    async with Wire(server.port) as wire:
        tv = await television(phones, guesser.code, url=wire.url)
        tv.expected += ["net::ERR_", "WebSocket connection"]
        await tv.is_told("has a card to open")
        wire.cut()
        await tv.sees("Reconnecting")
        await inspect(tv, "line-down")
        await guesser.move("open_card")
        wire.mend()
        await tv.sees("+9")
        await tv.sees_no("Reconnecting")


async def test_guesses_turn_over_before_the_secret_and_the_target_and_a_phone_is_never_ahead(phones, api):
    ana, *guessers = players = await api.table(players=4, clock=0)
    lively = await television(phones, ana.code, reduced_motion="no-preference")
    calm, phone = await television(phones, ana.code), await phones.of(ana, reduced_motion="no-preference")
    await ana.move("clue", text="qzx one")
    for player, guess in zip(guessers, (await secret_of(players), "wrongly", "mistaken"), strict=True):
        await player.move("guess", text=guess)
    for screen in (lively, calm, phone):
        await screen.is_told("Who followed the trail?")

    async def turns(screen, verdict, target):
        parts = ("li .flip-face", ".flip-face:has(.answer)", f"{verdict} >> nth=0", target)
        return [delay for part in parts for delay in await screen.page.locator(part).evaluate_all(DELAYS)]

    on_tv = await turns(lively, ".tv-stamp", ".tv-rings b")
    assert len(on_tv) == 6 and all(later - sooner > 0.5 for sooner, later in pairwise(on_tv))
    assert all(own >= tvs for own, tvs in zip(await turns(phone, ".judged", ".tally"), on_tv, strict=True))
    assert await calm.page.evaluate("document.getAnimations().length") == 0


async def test_it_is_silent_until_asked_and_then_reads_in_the_tables_language(phones, api):
    ana, ben, _ = await api.table(lang="es", clock=0)
    tv = await television(phones)
    await tv.page.add_init_script(LISTEN)
    await tune(tv, ana.code)
    await ana.move("clue", text="qzx uno")
    await ana.move("skip")
    await tv.is_told("thinking of clue 2")
    assert await tv.page.evaluate("[notes, said, locks]") == [0, [], ["screen"]]

    await tv.tap("Read clues aloud")
    await tv.page.wait_for_function("() => said.length === 1")
    await ana.move("clue", text="jvk dos")
    await tv.page.wait_for_function("() => said.length === 2")
    chime = await tv.page.evaluate("notes")
    await ben.move("guess", text="wrongly")
    await tv.page.wait_for_function("(chime) => notes > chime", arg=chime)
    await tv.tap("Sounds")
    played = await tv.page.evaluate("notes")
    await ana.move("skip")
    await ana.move("clue", text="wxy tres")
    await tv.sees("wxy tres")
    await measure(tv, "muted")
    assert await tv.page.evaluate("[notes, said]") == [played, [["qzx uno", "es-MX"], ["jvk dos", "es-MX"]]]
    await tv.audit("tv-switched-on")

    await tv.tap("Full screen")
    await expect(tv.button("Full screen")).to_have_attribute("aria-pressed", "true")
    assert await tv.page.evaluate("document.fullscreenElement === document.documentElement")

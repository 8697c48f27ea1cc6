"""The show: type that a sofa can read, faces, the ending and the audience."""

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.browser.kit.television import HD, measure, television
from tests.kit.api import browser, play_out, secret_of

pytestmark = in_browser

LONG_NAMES = ["María del Carmen Ortega", "Christopher Wolfeschlege", "Maximiliana Montenegro"]


async def test_no_type_is_under_20_px_and_no_name_is_cut_for_3_players_or_30(phones, api):
    host = await api.create(name=LONG_NAMES[0], options={"clock": 600})
    players = [host, *[await api.join(host.code, name) for name in LONG_NAMES[1:]]]
    tv = await television(phones, host.code, viewport=HD, locale="es-ES")

    async def check(selector):
        await expect(tv.page.locator(selector).first).to_be_visible()
        await measure(tv, f"{selector} with {len(players)}")

    async def breadcrumbs():
        await host.move("start")
        await check(".tv-lineup")
        await host.move("clue", text="qzx where we went last summer, in the rain")
        await players[1].move("guess", text=await secret_of(players))
        await host.move("skip")
        await host.move("clue", text="jvk two")
        await check(".tv-path .card")
        await expect(tv.page.get_by_role("list", name="Respondieron en la pista 1")).to_have_text(LONG_NAMES[1])
        for player in players[2:]:
            await player.move("guess", text=f"a wrong idea of {player.id}")
        await check(".tv-showdown")
        await host.move("end")
        await check(".nominee")
        await host.move("rematch")

    await check(".tv-crowd")
    await breadcrumbs()
    players += [await api.join(host.code, f"Alexandra {n}") for n in range(5)]
    await check(".tv-crowd li:nth-child(8)")
    await breadcrumbs()
    players += [await api.join(host.code, f"Guillermo {n}") for n in range(22)]
    await check(".tv-crowd li:nth-child(30)")
    await host.move("configure", game="indicios")
    await check(".tv-teams")
    captain_id = (await host.move("start"))["table"]["captain"]
    captain = next(player for player in players if player.id == captain_id)
    for _ in range(9):
        await captain.move("next_clue")
    await captain.move("guess", text="wrongly")
    await check(".tv-wrong")
    await play_out(players, rounds=1)
    await check(".tv-solved")
    await host.move("end")
    await check(".podium")
    await host.move("rematch")
    await host.move("configure", game="breadcrumbs")
    await host.move("split")
    await check(".tv-room section:last-child .scoreboard")


async def test_a_face_a_watchers_guess_the_vote_and_the_picture(phones, api):
    key = browser()
    host = await api.create(options={"clock": 0})
    ben, cai = await api.join(host.code, "Ben", headers=key), await api.join(host.code, "Cai")
    phone, tv, watcher = await phones.of(ben), await television(phones, host.code), await phones.new("Zoe")
    await phone.sees("some must get it, but not everyone")
    await phone.tap("Choose your face")
    await phone.choose("Octopus", "Green")
    await phone.audit("faces")
    await phone.tap("Done")
    await expect(tv.page.locator(".tv-crowd .tint-7 img[src*=octopus]")).to_be_visible()

    await watcher.open(f"watch/{host.code}")
    await host.move("start")
    await host.move("clue", text="qzx one")
    secret = await secret_of([host])
    await watcher.fill("Guess along, one try", secret)
    await watcher.tap("Guess")
    await watcher.sees("Your guess is in")
    await watcher.audit("audience")
    await ben.move("guess", text=secret)
    await cai.move("guess", text="a wet sock")
    await watcher.sees("Right! +5")
    await tv.sees("Audience: 1 of 1 right")

    await host.move("end")
    await phone.page.get_by_role("button", name="a wet sock").click()
    await expect(tv.page.get_by_role("img", name="1 vote")).to_be_visible()
    await phone.sees(f"Got “{secret}” at clue 1")
    await phone.audit("ending")
    await phone.tap("Share a picture")
    async with phone.page.expect_download() as saving:
        await phone.tap("Save the picture")
    picture = (await (await saving.value).path()).read_bytes()
    assert picture.startswith(b"\x89PNG") and len(picture) > 20_000

    await phone.page.evaluate("(key) => localStorage['pistas.key'] = JSON.stringify(key)", key["Pistas-Key"])
    await phone.open("me?tab=record")
    await phone.sees("Boldest guess")
    await phone.open(f"t/{(await api.create()).code}")
    await phone.fill("Your name", "Ben")
    await phone.tap("Join the table")
    await expect(phone.page.locator(".roster .tint-7 img[src*=octopus]")).to_be_visible()

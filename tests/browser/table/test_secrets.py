"""A secret reaches only those who may see it, and only when they ask."""

from playwright.async_api import expect

from tests.browser.kit.phones import in_browser
from tests.kit.api import secret_of

pytestmark = in_browser

SPOKEN = """() => {
  window.spoken = [];
  const live = "[aria-live], [role=log], [role=status], [role=alert]";
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      if (!(target.closest ? target : target.parentElement)?.closest(live)) continue;
      for (const node of type === "childList" ? addedNodes : [target])
        spoken.push([node.textContent, node.querySelector?.("[lang]")?.lang]);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def overhear(phone):
    """Every frame that the phone is sent."""
    heard = []
    phone.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    return heard


async def test_a_guesser_and_a_spectator_are_sent_no_secret_before_the_reveal(phones, api):
    ana, second, cai, dan = players = await api.table(players=4, clock=0)
    ben, fan = await phones.new("Ben"), await phones.new("Fan")
    heard = [overhear(ben), overhear(fan)]
    await ben.hold(second.code, second.token)
    await fan.open(f"watch/{ana.code}")
    secret = await secret_of(players)
    await ana.move("clue", text="qzx one")
    await cai.move("guess", text=secret)
    await dan.move("guess", text="wrongly")
    for phone in (ben, fan):
        await expect(phone.page.locator(".face-mark.guessed")).to_have_count(2)
        await phone.page.reload()
        await phone.sees("qzx one")
    await fan.audit("spectator")
    for frames in heard:
        everything = "".join(frames)
        assert "qzx one" in everything
        assert f'"{secret}"' not in everything and "wrongly" not in everything
        assert everything.count('"target"') == everything.count('"target":null')
    await ben.send("mistaken", "Guess")
    await fan.sees("wrongly")


async def test_a_screen_reader_hears_each_clue_once_in_its_language_and_no_secret(phones, api):
    first, second, cai = await api.table(lang="es", clock=0)
    ana, ben = await phones.of(first), await phones.of(second)
    secret = (await first.you())["secret"]
    for phone in (ana, ben):
        await phone.page.evaluate(SPOKEN)
    await ben.box.click()
    await first.move("clue", text="qzx uno")
    await cai.move("guess", text=secret)
    await second.move("wait")
    await first.move("clue", text="jvk dos")
    await ben.sees("jvk dos")
    await first.move("pause")
    await ben.is_told("paused")
    await first.move("resume")
    await ben.is_told("Guess now")

    clues = [line for line in await ben.page.evaluate("spoken") if "qzx" in line[0] or "jvk" in line[0]]
    assert clues == [["Clue 1: qzx uno", "es"], ["Clue 2: jvk dos", "es"]]
    await expect(ana.page.locator(".slip")).to_have_count(2)
    await expect(ana.page.get_by_text(secret, exact=True)).to_have_count(0)
    assert await ana.secret() == secret
    assert secret not in [text for text, _ in await ana.page.evaluate("spoken")]


async def test_neither_changing_team_nor_chat_spoils_a_card(phones, api):
    players = await api.table("indicios", players=4, clock=0)
    table = await players[0].table()
    by_id = {player.id: player for player in players}
    reader, guesser = await phones.of(by_id[table["reader"]]), await phones.of(by_id[table["guessers"][0]])
    await guesser.tap("Menu")
    await guesser.sheet.get_by_role("button", name=guesser.name).click()
    await expect(guesser.page.get_by_role("radio", name=table["reading"])).to_be_disabled()
    await guesser.sees("Seats and teams change between rounds.")
    await guesser.tap("Close", "Close", "Chat")

    await reader.tap("Chat")
    await reader.fill("Message", "psst, a spoiler")
    await reader.tap("Send")
    await reader.sees("held until the reveal")
    await guesser.choose("My team")
    await guesser.fill("Message", "ours alone")
    await guesser.tap("Send")
    await expect(guesser.page.locator(".chat-lines p")).to_have_count(1)
    await guesser.sees_no("psst")
    await by_id[table["guessers"][1]].move("give_up")
    await guesser.sees("psst, a spoiler")
    await reader.sees_no("held until the reveal")
    await reader.sees_no("ours alone")

"""An evening with a television and three phones, through the interface alone."""

import json

import pytest_asyncio
from playwright.async_api import expect

from pistas.cards import builtin_deck
from tests.browser.kit.phones import in_browser
from tests.browser.kit.steps import carry_on, create, join, standings
from tests.browser.kit.television import inspect, television
from tests.kit.node import node

pytestmark = in_browser


@pytest_asyncio.fixture(loop_scope="session")
async def seeded(client, tmp_path):
    """The same cards each time, since two cards may share a clue, which would pass for a leak."""
    async with node(tmp_path / "evening.db", client=str(client), seed=1) as running:
        yield running


class Aerial:
    """Every byte that passes between the television and the API, by socket or by HTTP."""

    def __init__(self, tv):
        self.frames, self.responses, self.sent = [], [], []
        tv.page.on("websocket", self._tap)
        tv.page.on("response", lambda response: "/api/" in response.url and self.responses.append(response))

    def _tap(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))

    async def heard(self):
        while self.responses:
            self.frames.append(await self.responses.pop(0).text())
        return self.frames

    async def holds(self, text):
        """Some secrets, such as "Clock", are also the name of a field or part of a clue, so whole values are sought."""
        return any(json.dumps(text, ensure_ascii=False) in frame for frame in await self.heard())

    async def targets_before_reveals(self):
        tables = [json.loads(frame).get("table") for frame in await self.heard()]
        in_play = [table for table in tables if table and table["phase"] not in ("reveal", "over")]
        return {table.get("target") or (table["reveal"] or {}).get("target") for table in in_play}


async def test_a_tv_and_three_phones_play_both_games_and_the_tv_learns_nothing_early(seeded, phones):
    ana, ben, cai = table = [await phones.new(name, url=seeded.api.url) for name in ("Ana", "Ben", "Cai")]
    tv = await television(phones, url=seeded.api.url)
    aerial = Aerial(tv)
    code = await create(ana, "Breadcrumbs")
    await tv.open("tv")
    await tv.tap(*code)
    await tv.sees("needs three players")
    await expect(tv.page.get_by_role("img", name=f"QR code for {tv.url}t/{code}")).to_be_visible()
    await join(ben, code)
    await join(cai, code)
    await expect(tv.page.locator(".tv-crowd b")).to_have_text(["Ana", "Ben", "Cai"])
    await inspect(tv, "lobby")
    await ana.tap("Start")

    for number, giver in enumerate(table * 2, 1):
        first, second = (phone for phone in table if phone is not giver)
        await tv.is_told(f"{giver.name} is thinking of clue 1")
        secret, miss = await giver.secret(), f"wrongly {number}"
        await giver.send("qzx one", "Give clue")
        await tv.sees(f"Waiting for {first.name} and {second.name}")
        await first.send(secret, "Guess")
        await tv.sees(f"Waiting for {second.name}")
        if number == 1:
            await inspect(tv, "trail")
        assert not await aerial.holds(secret)
        await second.send(miss, "Guess")
        await tv.sees(f"{giver.name} hit the target")
        assert await aerial.holds(secret)
        if number == 1:
            await appeal(tv, ana, ben, cai)
        await carry_on(*table)

    # As in a game with no appeal, but for Ana's first 3 and Cai's 2.
    assert await standings(tv) == [("Ana", 15), ("Ben", 12), ("Cai", 8)]
    await expect(ana.page.get_by_role("img", name="Ana: 0, 3, 6, 9, 12, 15.")).to_be_visible()
    await tv.sees("Boldest guess")
    await inspect(tv, "podium")
    assert await aerial.targets_before_reveals() == {None}

    await ana.tap("Play again", "Settings")
    await ana.choose("Indicios", "20")
    await ana.tap("Done")
    await tv.sees("First to 20")
    await inspect(tv, "lobby-teams")
    await ana.tap("Start")
    await tv.sees("rolled lower, and reads first")
    yellow_first = "Yellow" in await tv.page.locator(".dice p").text_content()
    cards = {card.answer: card for card in builtin_deck("en").cards}
    # Ana and Cai are yellow, and take turns to read.
    for number, yellow_reader in enumerate((ana, ana, cai, cai), 1):
        reader, guesser = (yellow_reader, ben) if yellow_first == bool(number % 2) else (ben, ana)
        await tv.sees(f"{reader.name} reads")
        card, shown = cards[await reader.secret()], 3 if number == 1 else 1
        for clue in card.clues[1:shown]:
            await guesser.tap("Next clue")
            await tv.sees(clue)
        await guesser.send("wrongly", "Answer")
        await expect(tv.page.get_by_role("img", name="1 of 3 wrong answers")).to_be_visible()
        await tv.sees(f"+{10 - shown}")
        if number == 1:
            await inspect(tv, "first-card")
        assert [await aerial.holds(clue) for clue in card.clues] == [True] * shown + [False] * (10 - shown)
        assert not await aerial.holds(card.answer)
        await expect(guesser.box).to_have_value("")
        await guesser.send(card.answer, "Answer")
        await tv.sees(f"10 − {shown} = {10 - shown}")
        assert await aerial.holds(card.clues[-1])
        if number == 1:
            await inspect(tv, "solved")
        await carry_on(*table)

    winner, loser = ("Yellow", "Blue") if yellow_first else ("Blue", "Yellow")
    assert await standings(tv) == [(winner, 22), (loser, 18)]
    await tv.is_told(f"{winner} team wins!")
    await inspect(tv, "podium-teams")
    assert aerial.sent and all(frame.get("ping") or frame["token"] is None for frame in aerial.sent)


async def appeal(tv, ana, ben, cai):
    await cai.tap("Dispute", "It was right")
    await tv.sees("Cai says “wrongly 1” was right")
    await ana.tap("Yes")
    await tv.sees("Waiting for Ben")
    await expect(tv.page.locator(".tv-ballots .yes")).to_have_count(1)
    await inspect(tv, "appeal")
    await ben.tap("Yes")
    await tv.sees("Ana missed the target")
    await expect(tv.page.locator(".tv-guesser").last).to_have_text("Cai2+2")

"""What people do at a table, through the interface."""

from urllib.parse import urlsplit

from playwright.async_api import expect

from pistas.cards import builtin_deck
from tests.kit import oracle


async def create(host, game, *choices):
    """From the home page to the lobby. Gives the table's code."""
    await host.open()
    await host.tap("Create a table")
    await host.fill("Your name", host.name)
    await host.page.get_by_text("More options").click()
    await host.choose(game, *choices)
    await host.tap("Create the table")
    return await host.page.locator(".invite-code").text_content()


async def join(guest, code):
    await guest.open(f"t/{code}")
    await guest.fill("Your name", guest.name)
    await guest.tap("Join the table")
    await expect(guest.page.locator(".at-table")).to_be_visible()


async def share_phone(host, *names):
    for name in names:
        await host.tap("Share a phone")
        await host.fill("Their name", name)
        await host.tap("Add player")
        await expect(host.page.get_by_role("dialog")).to_have_count(0)


async def carry_on(*phones):
    for phone in phones:
        await phone.tap("Continue")


async def answer_to(phone, lang="en"):
    """The answer to the card in play, at a table or on the daily page, once the phone shows that card."""
    path = urlsplit(phone.page.url).path.rpartition("/")[2]
    first = phone.page.locator(".clue-lines li span").first
    await expect(first).to_be_visible()
    answer = await (oracle.daily_answer(lang) if path == "daily" else oracle.last_dealt(path))
    await expect(first).to_have_text(next(card.clues[0] for card in builtin_deck(lang).cards if card.answer == answer))
    return answer


async def standings(phone):
    """The podium, best first, as (name, points)."""
    steps = phone.page.locator(".podium-steps li")
    await expect(steps.first).to_be_visible()
    lines = [text.split("\n") for text in await steps.all_inner_texts()]
    return [(line[-3], int(line[-1].split()[0].replace("−", "-"))) for line in lines]


async def until(look, wanted):
    """Looks again and again, for what no screen shows."""
    for _ in range(5000):
        if wanted(seen := await look()):
            return seen
    raise AssertionError("it never happened")

"""The illustrated rules say what the server does."""

import pytest
from playwright.async_api import expect

from pistas.games.indicios.scoring import FAILURE, split
from tests.browser.kit.phones import DESKTOP, in_browser
from tests.kit.api import secret_of

pytestmark = in_browser


async def points_in(example):
    return [int(text.replace("−", "-")) for text in await example.locator(".points").all_text_contents()]


@pytest.mark.parametrize(
    ("locale", "printed", "reading", "device"),
    [("en-GB", "Printed rule", "Our reading", DESKTOP), ("es-ES", "Regla impresa", "Interpretación", {})],
)
async def test_every_step_says_what_is_printed_and_what_is_our_reading(phones, locale, printed, reading, device):
    ana = await phones.new(locale=locale, **device)
    await ana.open("rules")
    for game, piece in (("Breadcrumbs", ".trail"), ("Indicios", ".board")):
        await ana.choose(game)
        await expect(ana.page.locator(f"figure {piece}")).to_be_visible()
        steps = ana.page.locator(".rules-steps > li")
        await expect(steps.filter(has_text=printed).filter(has_text=reading)).to_have_count(5)
        for question in await ana.page.locator("details:not([open]) summary").element_handles():
            await question.press("Enter")
        await expect(ana.page.locator("details p").filter(visible=False)).to_have_count(0)
        await ana.audit(f"rules-{game.lower()}-{locale}")
    await ana.page.reload()
    await expect(ana.page.get_by_role("radio", name="Indicios")).to_be_checked()


async def test_the_breadcrumbs_example_scores_as_that_round_does_on_the_server(still, phones):
    for _ in range(100):
        ana, ben, cai, dan, eva = players = await still.api.table(players=5)
        if (await ana.you())["target"] == 2:
            break
    secret = await secret_of(players)
    await ana.move("clue", text="qzx one")
    for player, guess in ((ben, secret), (cai, "wrongly"), (dan, secret), (eva, "mistaken")):
        await player.move("guess", text=guess)
    reveal = (await ana.table())["reveal"]

    reader = await phones.new()
    await reader.open("rules")
    await reader.sees("Ana hit the target")
    paid = [*(guess["points"] for guess in reveal["guesses"]), reveal["cluegiver_points"]]
    assert await points_in(reader.page.locator(".rules")) == paid


async def test_the_indicios_examples_pay_what_the_server_pays(phones):
    ana = await phones.new()
    await ana.open("rules?game=indicios")
    paid = [split(clue) for clue in range(1, 11)]
    for side in ("guessers", "readers"):
        cells = ana.page.get_by_role("row", name=side).get_by_role("cell")
        await expect(cells).to_have_text([str(getattr(points, side)) for points in paid])
    examples = [split(4).guessers, split(4).readers, FAILURE.guessers, FAILURE.readers]
    assert await points_in(ana.page.locator(".rules")) == examples

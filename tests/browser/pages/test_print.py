import os
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.kit.phones import DESKTOP, in_browser
from tests.kit.decks import FIVE, save_deck, secret

pytestmark = in_browser

CUT_OFF = """() => [...document.querySelectorAll(".print-face, .print-sheet")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => box.textContent)"""


async def printed(phone, name):
    """The size of each page, in points. With PISTAS_SHOTS set, the PDF is saved in that folder."""
    await phone.page.evaluate("document.fonts.ready")
    assert await phone.page.evaluate(CUT_OFF) == []
    pdf = await phone.page.pdf(prefer_css_page_size=True)
    if folder := os.environ.get("PISTAS_SHOTS"):
        Path(folder, f"{name}.pdf").write_bytes(pdf)
    return [(round(float(w)), round(float(h))) for w, h in re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)]


@pytest.mark.parametrize(
    ("locale", "button", "size"), [("es-ES", "Imprimir 9 páginas", (595, 842)), ("en-US", "Print 9 pages", (612, 792))]
)
async def test_the_whole_set_takes_the_pages_that_it_promises(phones, locale, button, size):
    ana = await phones.new(locale=locale, color_scheme="dark", **DESKTOP)
    await ana.open("print")
    await expect(ana.button(button)).to_be_enabled()
    for kind, count in (("clued", 36), ("secret", 36), ("target", 18)):
        await expect(ana.page.locator(f".print-{kind}")).to_have_count(count)
    assert await printed(ana, f"set-{locale}") == [size] * 9


async def test_a_category_of_ones_own_deck_with_the_longest_card_there_can_be(phones, api):
    longest = {"answer": "Ñu " * 33, "category": "Fiesta", "clues": [f"{n} {'palabra ' * 37}" for n in range(10)]}
    ticket = await save_deck(api, [*FIVE, longest, secret("La sopa", "Casa")])
    ana = await phones.new()
    await ana.open(f"print?deck={ticket['id']}")
    await ana.choose("Casa")
    await ana.sees("no Indicios cards to print")
    await ana.choose("Casa", "Rules", "Indicios board", "Letter")
    await ana.page.get_by_role("checkbox", name="Fiesta").click()
    await ana.sees_no("La sopa")
    await ana.audit("print")
    assert await printed(ana, "longest") == [(612, 792)] * 4


async def test_short_cards_bear_the_numbers_they_score_as_and_words_stay_as_typed(phones, api):
    cards = [secret("iPhone", "pH") | {"clues": ["a", "b", "c"]}, secret("Electroencefalografistas") | {"clues": ["d"]}]
    ticket, ana = await save_deck(api, cards), await phones.new(**DESKTOP)
    await ana.open(f"print?deck={ticket['id']}")
    await expect(ana.page.locator(".print-clued li b")).to_have_text(["2", "5", "9", "5"])
    assert (await ana.page.locator(".print-clued").first.inner_text()).split()[::8] == ["pH", "iPhone"]
    await ana.choose("Rules")
    await printed(ana, "short")
    assert await ana.page.evaluate(CUT_OFF.replace("Height", "Width")) == []

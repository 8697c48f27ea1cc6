"""One person's browser, driven as they would drive it: by what it says."""

import json
import os
from pathlib import Path

from playwright.async_api import expect

AXE = Path(__file__).parents[3] / "client/node_modules/axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
OF_COLOUR = ["color-contrast", "link-in-text-block"]

# axe gives up on contrast over an image or under a pseudo-element, so the paper's grain and the cards' frames go.
AUDIT = """async (runOnly) => {
  const plain = new CSSStyleSheet();
  plain.replaceSync("body, .dock { background-image: none !important } .framed::before { display: none }");
  document.adoptedStyleSheets = [plain];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  document.adoptedStyleSheets = [];
  return violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".stage, .sheet-body, .dock")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || "page")"""
SPEAK = """(lang) => {
  localStorage.setItem("pistas.lang", JSON.stringify(lang));
  dispatchEvent(new StorageEvent("storage", { key: "pistas.lang" }));
}"""


class Phone:
    def __init__(self, name, page, url):
        self.name, self.page, self.url = name, page, url
        self.faults = []
        """Console errors, uncaught exceptions and breaches of the content security policy. Any fails the test."""
        self.expected = ["the server responded with a status of 4"]
        """Parts of console errors that are no fault. Chromium logs every refusal, however well the page takes it."""
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))

    def _logged(self, message):
        refused_asset = "status of 4" in message.text and "/api/" not in message.location["url"]
        if message.type == "error" and (refused_asset or not any(part in message.text for part in self.expected)):
            self.faults.append(f"{message.text} ({message.location['url']})")

    async def open(self, path=""):
        await self.page.goto(self.url + path)

    @property
    def prompt(self):
        """The line that says what to do now."""
        return self.page.get_by_role("heading", level=1)

    @property
    def sheet(self):
        """The topmost dialog."""
        return self.page.get_by_role("dialog").last

    @property
    def box(self):
        """Where a clue or a guess is typed."""
        return self.page.locator(".composer input")

    def button(self, name):
        button, link = (self.page.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
        return button.or_(link).last

    async def tap(self, *names):
        for name in names:
            await self.button(name).click()

    async def choose(self, *names):
        """Presses radio buttons, switches and checkboxes."""
        for name in names:
            radio, switch, box = (self.page.get_by_role(role, name=name) for role in ("radio", "switch", "checkbox"))
            await radio.or_(switch).or_(box).first.click()

    async def fill(self, label, text):
        await self.page.get_by_role("textbox", name=label, exact=True).fill(text)

    async def send(self, text, button):
        await self.box.fill(text)
        await self.tap(button)

    async def is_told(self, prompt):
        await expect(self.prompt).to_contain_text(prompt)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def sees_no(self, text):
        await expect(self.page.get_by_text(text)).to_have_count(0)

    async def secret(self):
        """Turns the card over, and reads it."""
        await self.page.locator(".secret [aria-expanded=false]").click()
        return await self.page.locator(".secret .display").text_content()

    async def hold(self, code, token):
        """Opens a table with a seat that was taken through the API."""
        seats = json.dumps(json.dumps([[code, token]]))
        await self.page.add_init_script(f"localStorage['pistas.seats'] ??= {seats}")
        await self.open(f"t/{code}")
        await expect(self.page.locator(".at-table")).to_be_visible()

    async def audit(self, screen):
        """Holds the screen to WCAG 2.2 AA in light and dark. With PISTAS_SHOTS set, saves pictures in that folder."""
        page = self.page
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text(encoding="utf-8"))
        too_wide = await page.evaluate(TOO_WIDE)
        assert not too_wide, f"{screen} overflows: {too_wide}"
        for scheme, rules in (("dark", OF_COLOUR), ("light", WCAG)):
            await page.emulate_media(color_scheme=scheme)
            if folder := os.environ.get("PISTAS_SHOTS"):
                await self._photograph(Path(folder), screen, scheme)
            violations = await page.evaluate(AUDIT, rules)
            assert not violations, f"{screen}, {scheme}: {violations}"

    async def _photograph(self, folder, screen, scheme):
        own = await self.page.evaluate("document.documentElement.lang")
        for lang in ("es", "en"):
            await self.page.evaluate(SPEAK, lang)
            await self.page.screenshot(path=folder / f"{screen}.{lang}.{scheme}.png")
        await self.page.evaluate(SPEAK, own)

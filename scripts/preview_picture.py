"""Draws client/public/preview.jpg again: the picture that a messenger shows for a link. It serves every language."""

import base64
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from pistas.features.previews.tags import HEIGHT, PICTURE, WIDTH  # noqa: E402
from tests.browser.kit.phones import FLAGS, chromium_path  # noqa: E402

FONT = ROOT / "client/node_modules/@fontsource/fraunces/files/fraunces-latin-800-normal.woff2"
# Some messengers keep only the square in the middle.
PAGE = """<style>@font-face { font-family: Fraunces; src: url(data:font/woff2;base64,FONT) }</style>
<body style="margin: 0; background: #f6ecd9; overflow: hidden">
<svg viewBox="0 0 400 210" font-family="Fraunces" text-anchor="middle" stroke-linecap="round">
  <g fill="#e9a820">
    <circle cx="38" cy="112" r="4"/><circle cx="66" cy="96" r="5.5"/><circle cx="98" cy="106" r="7"/>
  </g>
  <g stroke="#2d2018" stroke-width="2">
    <g transform="rotate(-19 200 160)">
      <rect x="168" y="24" width="64" height="90" rx="8" fill="#f4bf2a"/>
      <path d="M181 42h30M181 54h22M181 66h28M181 78h18" stroke="#8a6200" stroke-width="3.5"/>
    </g>
    <g transform="rotate(19 200 160)">
      <rect x="168" y="24" width="64" height="90" rx="8" fill="#2f68c0"/>
      <path d="M189 42h30M197 54h22M191 66h28M201 78h18" stroke="#cfe0fa" stroke-width="3.5"/>
    </g>
    <rect x="166" y="18" width="68" height="96" rx="8" fill="#fffaf0"/>
    <rect x="172" y="24" width="56" height="84" rx="4" fill="none" stroke="#bf3b1e" stroke-width="1.5"/>
    <g transform="translate(312 84) rotate(16)">
      <rect width="30" height="30" rx="7" fill="#fffaf0"/><path d="M8 22h0M15 15h0M22 8h0" stroke-width="5.5"/>
    </g>
  </g>
  <text x="200" y="88" font-size="62" fill="#bf3b1e">?</text>
  <text x="200" y="187" font-size="60" fill="#2d2018">Pistas</text>
</svg>"""

with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
    page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
    page.set_content(PAGE.replace("FONT", base64.b64encode(FONT.read_bytes()).decode()))
    page.evaluate("document.fonts.ready.then(() => {})")
    page.screenshot(path=ROOT / "client/public" / PICTURE, quality=88)

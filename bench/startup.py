"""How soon the server answers, and how soon a slow phone can use it. `python -m bench.scale start visit`"""

import json
import statistics
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import click
from playwright.sync_api import Browser, sync_playwright

from bench import load
from tests.browser.kit.phones import FLAGS, chromium_path

SLOW_PHONE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
RUNS = 5

_open = build_opener(ProxyHandler({})).open


def start(folder: Path) -> None:
    seconds, megabytes = [], []
    for run in range(RUNS):
        began = time.monotonic()
        with load.pistas(folder / f"start{run}.db") as server, _open(server.url) as page:
            page.read()
            seconds.append(time.monotonic() - began)
            megabytes.append(server.megabytes)
    click.echo(f"start to first page: {statistics.median(seconds):.2f} s, {statistics.median(megabytes):.0f} MB")


def visit(folder: Path) -> None:
    with load.pistas(folder / "visit.db") as server, sync_playwright() as playwright:
        body = json.dumps({"game": "breadcrumbs", "lang": "en", "name": "Ana"}).encode()
        with _open(Request(f"{server.url}api/v1/tables", body)) as answer:
            code = json.load(answer)["code"]
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        for name, path, field in (("home", "", "Table code"), ("join", f"t/{code}", "Your name")):
            seconds = statistics.median(_first_visit(browser, server.url + path, field) for _ in range(RUNS))
            click.echo(f"first visit, {name} page: usable after {seconds:.2f} s")


def _first_visit(browser: Browser, url: str, field: str) -> float:
    """Until the page's field has taken some text, with nothing cached."""
    with browser.new_context(viewport={"width": 360, "height": 640}, locale="en") as context:
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_PHONE)
        began = time.monotonic()
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => document.querySelector('input')")
        page.get_by_label(field).fill("C")
        return time.monotonic() - began

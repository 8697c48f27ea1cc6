import os
import subprocess
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.kit.phones import FLAGS, PATIENCE_MS, Phones, chromium_path
from tests.kit.api import Api
from tests.kit.node import node
from tests.kit.server import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """The folder of a fresh build, or the one that PISTAS_CLIENT names."""
    if built := os.environ.get("PISTAS_CLIENT"):
        return Path(built)
    folder = tmp_path_factory.mktemp("client")
    source = Path(__file__).parents[2] / "client"
    subprocess.run(["npm", "run", "build", "--", "--outDir", folder], cwd=source, check=True)
    return folder


@pytest.fixture(scope="session")
def server(client, tmp_path_factory):
    """One real process for all the tests."""
    with Server(tmp_path_factory.mktemp("server") / "pistas.db", "--client", str(client)) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def api(server):
    async with Api(server.url) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def still(client, tmp_path):
    """A server whose time passes only on `await still.wait(seconds)`. Its API is `still.api`."""
    async with node(tmp_path / "still.db", client=str(client)) as running:
        yield running


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def engine():
    async with async_playwright() as playwright:
        yield playwright.chromium


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium(engine):
    async with await engine.launch(executable_path=chromium_path(), args=FLAGS) as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def phones(chromium, api, request):
    """Ask for it after `still` and the like, so that the phones are put away before their server is."""
    marks = request.node.iter_markers("asyncio")
    assert any(mark.kwargs.get("loop_scope") == "session" for mark in marks), "set `pytestmark = in_browser`"
    drawer = Phones(chromium, api)
    yield drawer
    await drawer.close()

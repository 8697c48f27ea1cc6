"""The wheel, installed outside the checkout, serves the client and a game."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit.api import Api, play_out
from tests.kit.server import Server

ROOT = Path(__file__).parents[1]


@pytest.fixture
def installed(tmp_path):
    """Built from a copy of the sources, so that nothing left in the checkout can stand in for what the wheel lacks."""
    source, target = tmp_path / "source", tmp_path / "site"
    source.mkdir()
    listed = subprocess.run(
        ["git", "ls-files", "-coz", "--exclude-standard"], cwd=ROOT, capture_output=True, check=True
    )
    for name in filter(None, os.fsdecode(listed.stdout).split("\0")):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes((ROOT / name).read_bytes())
    (source / "client/node_modules").symlink_to(ROOT / "client/node_modules")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", target, source], check=True)
    return target


async def test_an_installed_wheel_serves_a_playable_game(installed, sqlite_file):
    env = {"PYTHONPATH": str(installed), "PISTAS_CLIENT": ""}
    script = "import sys, pistas.cli; assert pistas.__file__.startswith(sys.argv.pop(1)); pistas.cli.main()"
    with Server(sqlite_file, env=env, command=(sys.executable, "-c", script, str(installed))) as server:
        async with Api(server.url) as api:
            page = await (await api.session.get(server.url)).text()
            script = re.search(r'src="\./(assets/[^"]+\.js)"', page)[1]
            asset = await api.session.get(f"{server.url}/{script}", headers={"Accept-Encoding": "gzip"})
            assert (asset.status, asset.headers["Content-Encoding"]) == (200, "gzip")
            assert "immutable" in asset.headers["Cache-Control"]
            for lang in ("es", "en"):
                assert (await play_out(await api.table("indicios", 2, lang=lang, goal=20)))["winners"]

"""What Pistas assumes of the machines that build and run it."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.kit.api import Api, browser, play_out
from tests.kit.push import Device
from tests.kit.server import Server
from tests.kit.tools import tool

ROOT = Path(__file__).parents[1]


async def test_the_newest_python_serves_both_games_and_seats_a_bot(sqlite_file):
    with Server(sqlite_file, command=(tool("conda/bin/python"), "-m", "pistas")) as server:
        async with Api(server.url) as api:
            assert (await play_out(await api.table("indicios", 2, lang="es", goal=20)))["winners"]
            assert any((await play_out(await api.table("breadcrumbs"), rounds=1))["scores"].values())
            host = await api.create()
            await host.move("add_bot")
            assert len((await host.table())["players"]) == 2
            # This browser has no seat, so nothing is ever sent to it.
            await api.request("PUT", "/me/notifications", {**Device().json, "lang": "en"}, headers=browser())
        assert "Warning" not in server.log


@pytest.mark.parametrize(
    ("version", "supported"),
    [
        ("18.20.4", False),
        ("20.18.3", False),
        ("20.19.0", True),
        ("21.7.3", False),
        ("22.11.0", False),
        ("22.12.0", True),
        ("24.0.0", True),
    ],
)
def test_a_node_that_vite_does_not_support_is_named(version, supported):
    vite = json.loads((ROOT / "client/node_modules/vite/package.json").read_text())
    assert vite["engines"]["node"] == "^20.19.0 || >=22.12.0", "Vite has changed its mind: update check-node.cjs"
    script = f"Object.defineProperty(process.versions, 'node', {{ value: '{version}' }}); require('./check-node.cjs')"
    done = subprocess.run(["node", "-e", script], cwd=ROOT / "client", capture_output=True, text=True)
    assert (done.returncode == 0, f"This is Node {version}" in done.stderr) == (supported, not supported)


def pinned_for(sys_platform, machine):
    lines = re.findall(r"^(\w.*?) \\$", (ROOT / "requirements/run.txt").read_text(), re.MULTILINE)
    here = {"sys_platform": sys_platform, "platform_machine": machine}
    return {r.name: str(r.specifier) for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(here)}


def test_intel_macs_and_32_bit_arm_are_not_pinned_to_what_has_no_wheel_there(tmp_path):
    assert pinned_for("darwin", "x86_64")["argon2-cffi-bindings"].startswith("==25.")
    assert pinned_for("darwin", "x86_64")["cryptography"].startswith("==48.")
    assert "uvloop" in pinned_for("linux", "aarch64") and "uvloop" not in pinned_for("linux", "armv7l")
    (tmp_path / "uname").write_text("#!/bin/sh\necho armv7l\n")
    (tmp_path / "uname").chmod(0o755)
    env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    plan = subprocess.run(["make", "-nB", ".venv/.run"], cwd=ROOT, env=env, capture_output=True, text=True).stdout
    assert "--prefer-binary" in plan and "--require-hashes" not in plan


def test_the_workflows_pass_actionlint():
    workflows = sorted((ROOT / ".github/workflows").glob("*.yml"))
    done = subprocess.run([tool("conda/bin/actionlint"), *workflows], capture_output=True, text=True)
    assert workflows and (done.returncode, done.stdout) == (0, "")

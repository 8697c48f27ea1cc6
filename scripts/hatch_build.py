"""Builds the browser client into the wheel, so that an installed Pistas needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Pistas from source needs Node 20.19 or 22.12 and up; a built wheel does not.")
        client = Path(self.root) / "client"
        subprocess.run(["node", "check-node.cjs"], cwd=client, check=True)
        if not (client / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=client, check=True)
        subprocess.run([npm, "run", "build"], cwd=client, check=True)

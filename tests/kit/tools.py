"""The programs that `make test` puts in .venv/tools."""

from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[2] / ".venv/tools"


def tool(name):
    if not (TOOLS / name).exists():
        pytest.skip(f"{name} is not installed; see scripts/test-tools.sh")
    return TOOLS / name

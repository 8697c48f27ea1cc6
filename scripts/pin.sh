#!/bin/sh
# Pins every Python dependency, with hashes, after a change to pyproject.toml. Needs uv.
set -eu
cd "$(dirname "$0")/.."
pin() { uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11 "$@" pyproject.toml; }
pin --extra postgres -o requirements/run.txt
pin --extra postgres --group dev -c requirements/run.txt -o requirements/dev.txt

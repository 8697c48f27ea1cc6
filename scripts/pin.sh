#!/bin/sh
# Pins every Python dependency, with hashes, after a change to pyproject.toml. Needs uv.
set -eu
cd "$(dirname "$0")/.."
pin() { uv pip compile --quiet --universal --generate-hashes --no-header --python-version 3.11 "$@" pyproject.toml; }
pin --extra postgres -o requirements/run.txt
pin --extra postgres --group dev -c requirements/run.txt -o requirements/dev.txt
pin --group app -c requirements/dev.txt -o requirements/app.txt

# A pin with no wheel would ask whoever installs it for a compiler.
for platform in x86_64-apple-darwin aarch64-apple-darwin x86_64-pc-windows-msvc x86_64-manylinux_2_28 aarch64-manylinux_2_28; do
    for python in 3.11 3.15; do
        uv pip compile --quiet --only-binary :all: --python-platform $platform --python-version $python requirements/run.txt >/dev/null
    done
done

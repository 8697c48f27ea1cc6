#!/bin/sh
# Puts in a folder the tools that Debian does not have: the newest Python, actionlint and Chromium 69.
set -eu
tools=$1
pip="-m pip install --quiet --disable-pip-version-check --root-user-action ignore"

if command -v micromamba >/dev/null; then
    [ -x "$tools/conda/bin/python" ] ||
        micromamba create --quiet --yes --prefix "$PWD/$tools/conda" --channel conda-forge "python>=3.15" pip actionlint
    "$tools/conda/bin/python" $pip --require-hashes -r requirements/run.txt
    "$tools/conda/bin/python" $pip --no-deps --editable .
else
    echo "Without micromamba, the tests on the newest Python and of the workflows are skipped." >&2
fi

# Qt 5.12 embeds Chromium 69.
if [ "$(uname -sm)" = "Linux x86_64" ] && [ ! -d "$tools/qt" ]; then
    .venv/bin/python $pip --only-binary :all: --target "$tools/qt" PyQt5==5.12.3 PyQtWebEngine==5.12.1
fi

# Each target sets up what it needs. Python 3.11 or newer must be installed, and Node 20.19 or 22.12 and up.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
CLIENT := src/pistas/web/static/index.html
CLIENT_SOURCES := $(shell find client -name node_modules -prune -o -type f -print)

TOOLS := .venv/tools
PURE := language cards games table
# Measuring coverage slows a test, so only these are measured.
TRACED := $(PURE:%=tests/%) tests/features/tables tests/features/groups
PYTEST := PISTAS_CLIENT="$(CURDIR)/$(dir $(CLIENT))" $(BIN)/pytest -q -n 3 --dist worksteal

# 32-bit ARM has few wheels on PyPI. Raspberry Pi OS brings its own, whose versions and hashes are not the pinned ones.
ifneq ($(filter armv6l armv7l,$(shell uname -m)),)
RUN_REQUIREMENTS := --prefer-binary --editable .
else
RUN_REQUIREMENTS := --require-hashes -r requirements/run.txt
endif

.PHONY: run install app dev check test lint node format protocol screenshots chaos bench bench-cluster

run: install
	$(BIN)/pistas serve $(ARGS)

install: node .venv/.run $(CLIENT)

app: install .venv/.app
	$(BIN)/pyinstaller --noconfirm --log-level WARN scripts/app/pistas.spec

dev: .venv/.dev $(CLIENT)
	$(BIN)/python scripts/dev.py $(ARGS)

check: lint
	npm --prefix client test --silent
	$(BIN)/pytest -q -x tests/games tests/table/test_lobby.py tests/test_public_surface.py $(ARGS)

test: lint $(CLIENT) $(TOOLS)/.ready
	scripts/test-programs.sh
	npm --prefix client test --silent
ifdef ARGS
	$(PYTEST) $(ARGS)
else
	$(PYTEST) --cov --cov-report= $(TRACED)
	@for package in $(PURE); do \
	  printf 'Branch coverage of %s, in percent: ' $$package; \
	  $(BIN)/coverage report --include="src/pistas/$$package/*" --format=total --precision=1 --fail-under=95 \
	  || { $(BIN)/coverage report --include="src/pistas/$$package/*" --show-missing; exit 1; }; \
	done
	$(PYTEST) $(TRACED:%=--ignore=%)
endif

lint: .venv/.dev client/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python scripts/protocol.py --check
	npm --prefix client run --silent check

format: .venv/.dev client/node_modules/.package-lock.json
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .
	cd client && npx biome check --write .

protocol: .venv/.dev
	$(BIN)/python scripts/protocol.py

screenshots: .venv/.dev $(CLIENT)
	scripts/test-programs.sh
	$(BIN)/python -m scripts.screenshots

chaos: .venv/.dev
	scripts/test-programs.sh
	$(BIN)/python -m bench.chaos $(ARGS)

bench: .venv/.dev bench/peers/node_modules/.package-lock.json
	$(BIN)/python -m bench.compare $(if $(QUICK),--quick) $(ARGS)

bench-cluster: .venv/.dev bench/peers/node_modules/.package-lock.json
	scripts/test-programs.sh
	$(BIN)/python -m bench.cluster $(if $(QUICK),--quick) $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: requirements/run.txt pyproject.toml | $(BIN)/python
	$(PIP) install $(RUN_REQUIREMENTS)
	$(PIP) install --no-deps --editable .
	touch $@

.venv/.dev: requirements/dev.txt .venv/.run
	$(PIP) install --require-hashes -r requirements/dev.txt
	touch $@

.venv/.app: requirements/app.txt .venv/.run
	$(PIP) install --require-hashes -r requirements/app.txt
	touch $@

$(TOOLS)/.ready: scripts/test-tools.sh requirements/run.txt | .venv/.dev
	scripts/test-tools.sh $(TOOLS)
	touch $@

node:
	@command -v node >/dev/null || { echo "Building Pistas needs Node, which is not installed." >&2; exit 1; }
	@node client/check-node.cjs

%/node_modules/.package-lock.json: %/package-lock.json | node
	npm --prefix $* ci --no-audit --no-fund --loglevel=error
	touch $@

$(CLIENT): $(CLIENT_SOURCES) client/node_modules/.package-lock.json
	npm --prefix client run --silent build

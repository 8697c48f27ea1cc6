# Each target sets up what it needs. Node 20.19 or newer and Python 3.11 or newer must be installed.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
CLIENT := src/pistas/web/static/index.html
CLIENT_SOURCES := $(shell find client -name node_modules -prune -o -type f -print)

.PHONY: run install dev test lint format protocol screenshots chaos bench

run: install
	$(BIN)/pistas serve $(ARGS)

install: .venv/.run $(CLIENT)

dev: .venv/.dev $(CLIENT)
	$(BIN)/python scripts/dev.py $(ARGS)

test: lint $(CLIENT)
	scripts/test-programs.sh
	$(BIN)/pytest -q -n 3 --dist worksteal $(ARGS)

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

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: requirements/run.txt pyproject.toml | $(BIN)/python
	$(PIP) install --require-hashes -r requirements/run.txt
	$(PIP) install --no-deps --editable .
	touch $@

.venv/.dev: requirements/dev.txt .venv/.run
	$(PIP) install --require-hashes -r requirements/dev.txt
	touch $@

%/node_modules/.package-lock.json: %/package-lock.json
	npm --prefix $* ci --no-audit --no-fund --loglevel=error
	touch $@

$(CLIENT): $(CLIENT_SOURCES) client/node_modules/.package-lock.json
	npm --prefix client run --silent build

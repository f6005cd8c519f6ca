# `make run` and `make test` set themselves up. They need Python 3.11 and Node 20, or newer.

PYTHON ?= $(shell scripts/find-python)
# One more than the cores that CI has, since many tests wait on processes.
WORKERS ?= 3
ARGS ?=

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
NPM := npm --prefix console --silent
CONSOLE := src/aliquot/server/console/static/index.html
CONSOLE_SOURCES := $(shell find console/src -type f ! -name schema.d.ts) console/index.html console/vite.config.ts

SIDE_BY_SIDE := $(MAKE) --no-print-directory --jobs=2 --output-sync=target
# Only the folders that use the marker, or each worker would import every test to run a few.
marked = -m $(1) -o testpaths='$(sort $(dir $(shell grep -rl --include=*.py mark.$(1) tests)))'

.PHONY: run tools test test-console test-kubernetes test-engines lint lint-python lint-console
.PHONY: console screenshot format wheel constraints clean

run: .venv/.product
	@$(MAKE) --silent console || echo "The web console could not be built, so Aliquot starts without it."
	@scripts/link-command $(BIN)/aliquot
	@exec $(BIN)/aliquot up $$($(BIN)/python scripts/card_flags.py) $(ARGS)

tools:
	@+$(SIDE_BY_SIDE) --silent .venv/.tools console/node_modules/.tools

test: tools
	@+$(SIDE_BY_SIDE) lint-console lint-python test-console $(CONSOLE)
	@# Tests start hundreds of processes, and the environment may forbid them to save bytecode.
	@$(BIN)/python -m compileall -q src
	$(BIN)/python -m pytest -n $(WORKERS) --dist loadfile -m 'not podman and not kubernetes and not engines' $(ARGS)
	tests/cluster/podman.sh $(BIN)/python -m pytest -n $(WORKERS) --dist loadfile -rs $(call marked,podman) $(ARGS) || [ $$? = 5 ]
	@$(MAKE) --no-print-directory test-kubernetes

# More workers than cores, since these tests mostly wait for pods. 5 means that ARGS chose none.
test-kubernetes: .venv/.tools
	tests/cluster/kubernetes.sh $(BIN)/python -m pytest -n 6 --dist loadgroup -rs $(call marked,kubernetes) $(ARGS) || [ $$? = 5 ]

test-console: console/node_modules/.tools
	$(NPM) test

# Apart from `test`, since the engines are gigabytes to install.
test-engines: .venv/.tools
	PYTHON=$(PYTHON) tests/engines/install.sh
	$(BIN)/python -m pytest -rs -m engines $(ARGS)

lint: tools
	@+$(SIDE_BY_SIDE) lint-console lint-python

lint-python: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-console: .venv/.product console/node_modules/.tools
	$(NPM) run types
	$(NPM) run check
	$(NPM) run lint

console: $(CONSOLE)

screenshot: .venv/.tools $(CONSOLE)
	$(BIN)/python -m scripts.screenshot docs/console.png

format: .venv/.tools console/node_modules/.tools
	$(NPM) run format
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

wheel: .venv/.tools
	$(BIN)/python -m build --wheel

constraints:
	scripts/pin-versions $(PYTHON)

clean:
	rm -rf .venv dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache
	rm -rf console/node_modules $(dir $(CONSOLE))

$(BIN)/pip:
	@test -n "$(PYTHON)"
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Aliquot into .venv; the first time takes a minute or two."
	@$(INSTALL) -e .
	@touch $@

.venv/.tools: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Aliquot and its development tools into .venv."
	@$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.product

$(CONSOLE): $(CONSOLE_SOURCES) console/node_modules/.product
	@$(NPM) run build

console/node_modules/.product: console/package-lock.json
	@command -v npm >/dev/null || { echo "The console needs Node 20 or newer, and npm is not on PATH."; exit 1; }
	@echo "Installing the console's packages."
	@npm --prefix console ci --omit=dev --prefer-offline --loglevel=error
	@touch $@

console/node_modules/.tools: console/package-lock.json
	@echo "Installing the console's packages and development tools."
	@npm --prefix console ci --include=dev --prefer-offline --loglevel=error
	@touch $@ console/node_modules/.product

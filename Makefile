# `make run` and `make test` set themselves up. They need Python 3.11 or newer.

PYTHON ?= $(shell scripts/find-python)
WORKERS ?= 2
ARGS ?=

BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint format wheel constraints clean
.NOTPARALLEL:

run: .venv/.product
	@scripts/link-command $(BIN)/aliquot
	@exec $(BIN)/aliquot up $$($(BIN)/python scripts/card_flags.py) $(ARGS)

test: lint
	$(BIN)/python -m pytest -n $(WORKERS) --dist loadfile $(ARGS)

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.tools
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

wheel: .venv/.tools
	$(BIN)/python -m build --wheel

constraints:
	scripts/pin-versions $(PYTHON)

clean:
	rm -rf .venv dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache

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

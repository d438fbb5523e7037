PYTHON ?= python3
BIN := .venv/bin

.PHONY: examples test lint bench pictures setup

examples: setup
	$(BIN)/sheetgen build content -o output

test: setup .venv/.dev
	@sh scripts/system-packages.sh test
	@$(MAKE) --no-print-directory lint
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

setup: .venv/.installed
	@sh scripts/system-packages.sh print

.venv/.installed: pyproject.toml
	@PYTHON=$(PYTHON) sh scripts/system-packages.sh python
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/.dev: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@

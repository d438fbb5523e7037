PYTHON ?= python3
BIN := .venv/bin

.PHONY: examples test test-browsers test-windows lint bench pictures setup

examples: setup
	$(BIN)/sheetgen build content -o output

test: setup .venv/.dev
	@sh scripts/system-packages.sh test
	@$(MAKE) --no-print-directory node_modules/.installed
	@$(MAKE) --no-print-directory lint
	$(BIN)/pytest -q -n auto --dist worksteal

# The main paths of the web pages in Firefox and WebKitGTK, on Debian. geckodriver comes from
# conda-forge by way of micromamba, unless it is on the PATH.
test-browsers: setup .venv/.dev
	@sh scripts/system-packages.sh browsers
	@$(MAKE) --no-print-directory node_modules/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[browsers]'
	PATH="$$PATH:$(CURDIR)/.venv/geckodriver/bin" xvfb-run -a -s "-screen 0 1600x1200x24" \
		$(BIN)/pytest -q tests/browsers --basetemp=output/browsers

# The tests that need no Pango, on Windows Python under Wine. TESTS="tests/load -x" picks some.
test-windows: .venv-windows/.installed
	bash scripts/windows-python.sh -m pytest -q -p tests.windows $(TESTS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Measures sheetgen as installed, so the checkout must not be on Python's path. JOBS="single batch" picks some.
bench: setup node_modules/.installed
	@sh scripts/system-packages.sh bench
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/pip install --quiet --disable-pip-version-check -r benchmarks/requirements.txt .
	.venv-bench/bin/python benchmarks/run.py $(JOBS)

pictures: setup
	$(BIN)/python scripts/pictures.py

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

.venv-windows/.installed: pyproject.toml environment.yml
	@PYTHON=$(PYTHON) sh scripts/system-packages.sh python
	@sh scripts/system-packages.sh wine
	PYTHON=$(PYTHON) sh scripts/windows-setup.sh
	@touch $@

node_modules/.installed: package.json
	npm install --silent --no-package-lock --ignore-scripts --no-audit --no-fund
	@touch $@

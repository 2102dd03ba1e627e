PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
SITE := py_rules/cli/site/tussle.js
NODE_MODULES := web/node_modules/.package-lock.json
# Folders are listed too, so that deleting a file also rebuilds the site.
SOURCES := $(shell find py_rules web/src web/tools \( -name __pycache__ -o -name cli -o -name built \) -prune -o -print)

.PHONY: run quick test bench accuracy stress lint format site bestiary docs browser
.DELETE_ON_ERROR:

run: $(SITE)
	$(BIN)/tussle serve $(if $(PORT),--port $(PORT))

quick: lint bestiary
	TUSSLE_SEEDS=1 $(PYTEST) -m "not slow and not size_limit and not hypothesis" \
		$(addprefix --ignore=tests/,browser foundry odds owlbear packaging) $(ARGS)

test: $(SITE) browser
	$(PYTEST) $(ARGS)

bench: $(SITE) browser
	@status=0; for each in $(or $(ONLY),start browser responses odds importing saves melees); do \
		echo; $(BIN)/python -m tests.bench.$$each || status=1; \
	done; exit $$status

accuracy: .venv/dev
	@$(BIN)/python -m tests.accuracy $(ARGS)

stress: .venv/base
	$(BIN)/python -m tests.stress $(ARGS)

lint: .venv/dev $(NODE_MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	cd web && npm run --silent check

format: .venv/dev $(NODE_MODULES)
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	cd web && npm run --silent format

site: $(SITE)

bestiary: .venv/base
	$(BIN)/python web/tools/assemble.py bestiary

docs: .venv/base
	$(BIN)/python -m py_rules.cli.reference docs/rulesets

browser: .venv/dev
	$(BIN)/python -m tests.support.browsers

$(SITE): .venv/base $(NODE_MODULES) $(SOURCES) module.json LICENSE LICENSE-THIRD-PARTY.md
	$(BIN)/python web/tools/assemble.py

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "Tussle needs Node 20.19 or later, with npm." >&2; exit 1; }
	cd web && npm ci --include=dev

.venv/base: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tussle needs Python 3.11 or later; name one with PYTHON=")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet pip==26.3.1
	$(BIN)/python -m pip install --quiet --group site --editable .
	touch $@

.venv/dev: .venv/base
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

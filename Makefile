PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
INSTALL = $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e
# Only checks need Node.js. Without it they are skipped, except in CI.
with_node = $(if $(or $(CI),$(shell command -v npm)),$(1),@echo "Node.js is not installed. Skipped: $(1)")

.PHONY: run install test test-interop bench bench-agents bench-planning bench-rules bench-similar bench-about lint constraints

run: $(INSTALLED)
	$(BIN)/otter serve

install: $(INSTALLED)

test: lint
	$(BIN)/pytest -n 2 --dist worksteal -m "not interop"

test-interop: $(INSTALLED) tests/interop/node_modules
	$(BIN)/pytest -n 2 --dist loadfile -m interop

# ARGS narrows it, as in: make bench ARGS="--databases SQLite --sizes 1000 --parts floor"
bench: $(INSTALLED) bench/node_modules
	$(BIN)/python -m bench.speed $(ARGS)

# DUPLICATES names a file of reports, as docs/using/similar-cards.md describes. Without it, recall is skipped.
bench-similar: $(INSTALLED)
	$(BIN)/python -m bench.similar_recall $(if $(DUPLICATES),"$(DUPLICATES)")
	$(BIN)/python -m bench.similar_speed

bench-agents: $(INSTALLED)
	$(BIN)/python -m bench.agents

bench-planning: $(INSTALLED)
	$(BIN)/python -m bench.planning

bench-rules: $(INSTALLED)
	$(BIN)/python -m bench.rules

bench-about: $(INSTALLED)
	$(BIN)/python -m bench.about_recall $(if $(DUPLICATES),"$(DUPLICATES)")

lint: $(INSTALLED) node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy bench
	$(BIN)/lint-imports
	$(call with_node,npx eslint .)

# After changing a dependency in pyproject.toml: pin what is now installed.
constraints:
	$(BIN)/pip install --quiet -e ".[dev,embeddings]"
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) ".[dev]"
	@# onnxruntime has no wheel for some machines, such as Intel Macs.
	$(INSTALL) ".[embeddings]" $(if $(CI),,|| echo "The local model cannot be installed here. Similar cards will be found by their words.")
	touch $@

node_modules: package.json
	$(call with_node,npm install --silent --no-audit --no-fund && touch $@)

%/node_modules: %/package.json
	$(call with_node,npm install --silent --no-audit --no-fund --prefix $* && touch $@)

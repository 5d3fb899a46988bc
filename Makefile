PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: run install test test-interop lint constraints

run: $(INSTALLED)
	$(BIN)/otter serve

install: $(INSTALLED)

test: lint
	$(BIN)/pytest -n 2 -m "not interop"

test-interop: $(INSTALLED)
	$(BIN)/pytest -m interop

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# After changing a dependency in pyproject.toml: pin what is now installed.
constraints:
	$(BIN)/pip install --quiet -e ".[dev,embeddings]"
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[dev,embeddings]"
	touch $@

# The versions for which every pinned dependency has a wheel. The project is tested on the first.
VERSIONS := 3.11 3.12 3.13
SUPPORTED := -c 'import sys; sys.exit("%d.%d" % sys.version_info[:2] not in "$(VERSIONS)".split())'
PYTHON ?= $(shell for each in $(addprefix python,$(VERSIONS)) python3 python; do \
	$$each $(SUPPORTED) 2>/dev/null && echo $$each && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python $(SUPPORTED) || { \
	echo ".venv has none of these Pythons: $(VERSIONS). Delete it, and run make again." >&2; exit 1; }; \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --constraint requirements.txt --editable
# pip would compile on one core, and a third of it would be the libraries' own tests and models that we never import.
COMPILE := $(BIN)/python -m compileall -qq -j 0 -x '/tests?/|/transformers/models/(?!auto/)' .venv/lib || true

.PHONY: demo test lint

demo: .venv/base
	@$(BIN)/factzoo verify \
		"Marie Curie discovered radium." \
		"The Eiffel Tower was completed in 1950." \
		"Isaac Newton kept a pet parrot."

# `make test SLOW=yes` adds the slow tests. Each worker has one core, so more threads would only spin.
test: .venv/all
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 TF_NUM_INTRAOP_THREADS=1 PYTHONDONTWRITEBYTECODE= \
		$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder $(if $(SLOW),,-m "not slow")

lint: .venv/all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(or $(PYTHON),false) $(SUPPORTED) || { \
		echo "FactZoo needs one of these Pythons: $(VERSIONS). Install one, or give its path: make PYTHON=..." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/base: requirements.txt pyproject.toml | $(BIN)/python
	@echo "Installing into .venv. This takes a few minutes, once."
	@$(INSTALL) .
	@$(COMPILE)
	@touch $@

.venv/all: requirements.txt pyproject.toml | $(BIN)/python
	@echo "Installing into .venv, with the extras and the test tools. This takes a few minutes, once."
	@$(INSTALL) '.[dev,serve,mcp,export,ocr,ray]'
	@$(COMPILE)
	@touch $@ .venv/base

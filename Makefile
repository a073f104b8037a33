PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint install

demo: install
	@$(BIN)/factzoo verify \
		"Marie Curie discovered radium." \
		"The Eiffel Tower was completed in 1950." \
		"Isaac Newton kept a pet parrot."

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

install: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --no-compile --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@touch $@

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint requirements.txt --editable

.PHONY: demo test lint

demo: .venv/base
	@$(BIN)/factzoo verify \
		"Marie Curie discovered radium." \
		"The Eiffel Tower was completed in 1950." \
		"Isaac Newton kept a pet parrot."

test: .venv/all
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/all
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "FactZoo needs Python 3.11: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/base: requirements.txt pyproject.toml | $(BIN)/python
	@echo "Installing into .venv. This takes a few minutes, once."
	@$(INSTALL) .
	@touch $@

.venv/all: requirements.txt pyproject.toml | $(BIN)/python
	@echo "Installing into .venv, with the extras and the test tools. This takes a few minutes, once."
	@$(INSTALL) '.[dev,serve,export,ray]'
	@touch $@ .venv/base

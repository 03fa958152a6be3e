# Needs only Python 3.11 or later. uv is installed into .tools, and the project into .venv.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin

.PHONY: install demo flights test lint format bench

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv

install: $(UV)
	@$(UV) sync --quiet --locked --extra postgres --inexact --python .tools/bin/python

demo: install
	@$(BIN)/dq demo

flights: install
	@$(BIN)/dq demo flights

test: install
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

format: install
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

# Needs only Python 3.11 or later. uv is installed into .tools, and the project into .venv.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
EMULATOR := .venv-bigquery
OLDEST := .venv-oldest
# More extras to install, such as EXTRAS=teradata. A connection of your own may be to any warehouse.
EXTRAS ?= $(if $(DQ_TEST_CONN),teradata hana bigquery)
SYNC = $(UV) sync --quiet --locked --inexact --python .tools/bin/python $(addprefix --extra ,postgres $(EXTRAS))
PYTEST = $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo flights up test test-all test-bigquery test-oldest test-e2e lint format reference bench

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv

install: $(UV)
	@$(SYNC)

demo: install
	@$(BIN)/dq demo

flights: install
	@$(BIN)/dq demo flights

up: install
	@$(BIN)/dq up $(ARGS)

test: install
	$(PYTEST) --one-engine $(ARGS)

test-all: install
	$(PYTEST) $(ARGS)

# uv finds Python 3.13, or downloads it.
$(EMULATOR)/ready: tests/support/bigquery/requirements.txt | $(UV)
	$(UV) venv --quiet --clear --python 3.13 $(EMULATOR)
	$(UV) pip install --quiet --compile-bytecode --python $(EMULATOR) --requirement $<
	$(EMULATOR)/bin/python tests/support/bigquery/analyzer.py
	touch $@

test-bigquery: $(EMULATOR)/ready | $(UV)
	@$(SYNC) --extra bigquery
	DQ_TEST_ENGINES=bigquery $(PYTEST) -m bigquery $(ARGS)

# Airflow 3.1.0 as it installed on its release day, then this package on top, with the lowest versions that it allows.
$(OLDEST)/ready: pyproject.toml Makefile | $(UV)
	$(UV) venv --quiet --clear --python .tools/bin/python $(OLDEST)
	$(UV) pip install --quiet --compile-bytecode --python $(OLDEST) --exclude-newer 2025-09-26 \
		'apache-airflow[openlineage,postgres]==3.1.0' 'sqlalchemy<2' beautifulsoup4 hatchling hypothesis pytest
	$(UV) pip install --quiet --compile-bytecode --python $(OLDEST) --exclude-newer 2026-12-25 \
		--resolution lowest-direct --editable '.[postgres]'
	$(OLDEST)/bin/python -c "from importlib.metadata import version; assert version('apache-airflow') == '3.1.0'"
	touch $@

OLDEST_TESTS := tests/provider tests/report/test_web.py tests/report/test_airflow.py \
	tests/rules/test_checks.py tests/project/test_group.py tests/test_demo.py tests/test_ecosystem.py \
	--deselect tests/test_demo.py::test_the_demo_runs_from_a_wheel_and_replaces_an_earlier_one

test-oldest: $(OLDEST)/ready
	DQ_TEST_ENGINES=duckdb,postgres DQ_TEST_NO_SKIP=1 $(OLDEST)/bin/pytest $(or $(ARGS),$(OLDEST_TESTS))

test-e2e: install
	$(BIN)/pytest tests/e2e/test_*.py $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

format: install
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

reference: install
	$(BIN)/python -m tests.docs.reference
	$(BIN)/dq rules schema > docs/project.schema.json

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

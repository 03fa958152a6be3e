"""Which cases `make test` runs."""

import pytest

from tests.support import selection

CONFTEST = """
from tests.support import selection

def pytest_generate_tests(metafunc):
    metafunc.parametrize("wh", ["duckdb", "postgres"])

def pytest_collection_modifyitems(items):
    items[:] = selection.select(items, is_own_server=False, on_one_engine=True)
"""
TESTS = """
import pytest

@pytest.mark.parametrize("case", range(4))
def test_cases(wh, case): ...

@pytest.mark.always_on("duckdb", "postgres")
def test_both(wh): ...

@pytest.mark.engines("postgres")
def test_only(wh): ...
"""


@pytest.fixture
def chosen(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makeini("[pytest]\nmarkers =\n engines\n always_on")
    pytester.makeconftest(CONFTEST)

    def chosen(has_postgres):
        monkeypatch.setattr(selection, "find_binaries", lambda: has_postgres)
        run = pytester.inline_run(pytester.makepyfile(TESTS), "--collect-only")
        return [item.name.removeprefix("test_") for item in run.getcall("pytest_collection_finish").session.items]

    return chosen


def test_every_case_runs_once_and_the_engines_take_turns(chosen):
    *cases, duckdb, postgres, only = chosen(has_postgres=True)
    assert sorted(case[-2] for case in cases) == ["0", "1", "2", "3"]
    assert sum("postgres" in case for case in cases) == 2
    assert (duckdb, postgres, only) == ("both[duckdb]", "both[postgres]", "only[postgres]")


def test_without_postgres_its_turns_go_to_the_others(chosen):
    assert chosen(has_postgres=False) == [*(f"cases[duckdb-{n}]" for n in range(4)), "both[duckdb]", "only[postgres]"]

"""How a run reports the tests that it skipped."""

import pytest

TESTS = """
import pytest

@pytest.mark.parametrize("case", range(3))
def test_one(case):
    pytest.skip("Install this.")

@pytest.mark.skip("Install that.")
def test_other():
    pass

@pytest.mark.xfail
def test_known_to_fail():
    assert False
"""


@pytest.fixture
def run(pytester, monkeypatch):
    monkeypatch.delenv("DQ_TEST_NO_SKIP", raising=False)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytester.makepyfile(
        test_cases=TESTS, test_module="import pytest; pytest.skip('Install this.', allow_module_level=True)"
    )
    return lambda: pytester.runpytest("-p", "tests.support.skips", "--continue-on-collection-errors")


def test_skips_are_counted_by_reason(run):
    run().stdout.fnmatch_lines(["*= skipped =*", "    4  Install this.", "    1  Install that."], consecutive=True)


def test_ci_fails_every_kind_of_skip(run, monkeypatch):
    monkeypatch.setenv("DQ_TEST_NO_SKIP", "1")
    run().assert_outcomes(failed=3, errors=2, xfailed=1)

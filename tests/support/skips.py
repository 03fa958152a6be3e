"""Tests that need something which is not installed. The run ends with a line for each thing, and how to get it.

With DQ_TEST_NO_SKIP=1, as in CI, a skip of any kind is a failure.
"""

import os
from collections import Counter
from importlib.util import find_spec

import pytest

#: The extra that brings each module.
_EXTRAS = {
    "teradatasql": "teradata",
    "airflow.providers.teradata": "teradata",
    "hdbcli": "hana",
    "airflow_provider_sap_hana": "hana",
    "google.cloud.bigquery": "bigquery",
}


def need(module):
    """Skip the test unless an extra's module is installed."""
    extra = _EXTRAS[module]
    try:
        is_installed = find_spec(module)
    except ModuleNotFoundError:
        is_installed = False
    if not is_installed:
        pytest.skip(f"The extra `{extra}` is not installed. Run `make test EXTRAS={extra}`.", allow_module_level=True)


def _reason(report):
    return report.longrepr[-1].removeprefix("Skipped: ")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _failed_if_forbidden((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _failed_if_forbidden((yield))


def _failed_if_forbidden(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("DQ_TEST_NO_SKIP"):
        report.outcome, report.longrepr = "failed", f"DQ_TEST_NO_SKIP forbids this skip: {_reason(report)}"
    return report


def pytest_terminal_summary(terminalreporter):
    if reasons := Counter(map(_reason, terminalreporter.stats.get("skipped", ()))):
        terminalreporter.section("skipped", yellow=True)
        for reason, count in reasons.most_common():
            terminalreporter.line(f"{count:5}  {reason}")

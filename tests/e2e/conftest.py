"""Run with `make test-e2e`. DQ_SCREENSHOTS names a folder for pictures of the pages."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.airflow import running_airflow


@pytest.fixture(scope="session")
def airflow(tmp_path_factory):
    with running_airflow(tmp_path_factory.mktemp("up")) as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "Chromium must be on the PATH"
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)

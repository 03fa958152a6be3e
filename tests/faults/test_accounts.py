"""Accounts with few rights, and their passwords."""

import json
import logging
import traceback

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider.operators import ReportOperator
from tests.faults import jobs
from tests.scrub.support import MARK, Sheet, counts
from tests.support.command import dq_on
from tests.test_ecosystem import Instance

pytestmark = pytest.mark.engines("postgres")
PASSWORD = "hunter2-b6f1"


def log_in_as_reader(wh, monkeypatch, password=PASSWORD):
    monkeypatch.setenv("AIRFLOW_CONN_READER", json.dumps({**wh.connection, "login": wh.data, "password": password}))
    return {"conn_id": "reader"}


@pytest.fixture
def reader(wh, monkeypatch):
    """May read the data and create objects in the store, and not even make temporary tables."""
    wh.sql(
        f"CREATE ROLE {{data}} LOGIN PASSWORD '{PASSWORD}'",
        "CREATE SCHEMA {store}",
        "GRANT USAGE ON SCHEMA {data} TO {data}",
        "ALTER DEFAULT PRIVILEGES IN SCHEMA {data} GRANT SELECT ON TABLES TO {data}",
        "GRANT USAGE, CREATE ON SCHEMA {store} TO {data}",
        "ALTER DEFAULT PRIVILEGES IN SCHEMA {store} GRANT ALL ON TABLES TO {data}",
        "REVOKE TEMPORARY ON DATABASE postgres FROM PUBLIC",
    )
    yield log_in_as_reader(wh, monkeypatch)
    wh.sql("GRANT TEMPORARY ON DATABASE postgres TO PUBLIC")


@pytest.mark.parametrize(
    ("kind", "only_reading", "expected"),
    [
        (jobs.FirstCheck, {"status_column": None, "passed_view": "good"}, {"rows_failed": 1, "rows_held": 1}),
        (jobs.Cleaning, {"apply": False}, {"cells_changed": 2}),
        (jobs.FirstMerge, {"target": "{store}.cities"}, {"rows_written": 2}),
        (jobs.Discovery, {}, {"tables": 1}),
        (jobs.DateScan, {}, {"columns_scanned": 2}),
        (jobs.Profile, {}, {"rows": 2}),
    ],
)
def test_an_account_that_only_reads_the_data(wh, reader, kind, only_reading, expected):
    job = kind(wh)
    before = job.users_rows()
    if only_reading:
        with pytest.raises(AirflowFailException, match="permission denied"):
            job.run(**reader)
    changed = {name: value and value.format(store=wh.store) for name, value in only_reading.items()}
    assert job.run(**reader, **changed).items() >= expected.items()
    assert job.users_rows() == before


def test_a_cleaning_by_an_account_that_cannot_see_everything(wh, reader):
    sheet = Sheet(wh, [("a", "secret", "x")], "v text, hidden text, code TEXT UNIQUE")
    wh.sql(
        "CREATE TABLE {data}.child (code TEXT REFERENCES {data}.t (code) ON UPDATE SET NULL)",
        "REVOKE SELECT ON {data}.t, {data}.child FROM {data}",
        "GRANT SELECT (id, v, code), UPDATE ON {data}.t TO {data}",
    )
    with pytest.raises(AirflowFailException, match="no undo could reverse"):
        sheet.apply([MARK | {"column": "code"}], **reader)
    assert counts(sheet.undo(sheet.apply([MARK], **reader), **reader)) == (1, 1)

    sheet.run([MARK])
    [(log,)] = wh.sql("SELECT object_name FROM {store}.dq_store_objects WHERE kind = 'preview log'")
    wh.sql(f"REVOKE INSERT ON {{store}}.{log} FROM {{data}}")
    [(message,)] = sheet.stored("dq_runs", "message", sheet.run([MARK], **reader))
    assert "this preview cannot be applied" in message


def test_a_password_is_in_no_log_result_page_or_error(wh, reader, monkeypatch, caplog, capfd, tmp_path):
    job, context, said = jobs.FirstCheck(wh), {**jobs.CONTEXT, "ti": Instance()}, []
    caplog.set_level(logging.DEBUG, "airflow_dq_provider")

    def attempt(**arguments):
        task = job.task(**reader, **arguments)
        try:
            said.append(task.execute(context))
        except AirflowException:
            said.append(traceback.format_exc())
        said.extend([task.get_openlineage_facets_on_complete(None), dict(context["ti"].xcoms)])

    attempt(status_column=None)
    attempt()
    wh.run(ReportOperator, **reader, path=tmp_path / "report.html")
    said += [(tmp_path / "report.html").read_text(), wh.sql("SELECT * FROM {store}.dq_run_log")]
    log_in_as_reader(wh, monkeypatch, f"{PASSWORD} with a typo")
    attempt()
    wh.conn_id, own = "reader", wh.conn_id
    said.append(dq_on(wh, "doctor", exit_code=3).output)
    wh.conn_id = own

    everything = f"{said} {caplog.text} {capfd.readouterr()}"
    assert all(words in everything for words in ("rows_failed", "permission denied", "authentication failed"))
    assert PASSWORD not in everything

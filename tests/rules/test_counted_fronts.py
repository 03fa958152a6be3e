"""Counted checks and table rules through the operator, the command, summaries, pages and pruning."""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider import engines
from airflow_dq_provider.engines.base import Engine, Options
from airflow_dq_provider.jobs.rules.sources import rules_of_last_run
from airflow_dq_provider.operators import PruneStoreOperator, RuleCheckOperator
from airflow_dq_provider.report import html
from airflow_dq_provider.report.file import write_report
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.site import PAGES
from airflow_dq_provider.store.base import Store
from tests.rules.orders import POSITIVE, SMALL, Orders
from tests.support.command import dq, dq_json, dq_on
from tests.test_ecosystem import Instance, lineage

LOADED = {"id": "loaded", "check": "row_count", "min": 5}
LEAST = {"id": "least", "check": "metric", "sql": "MIN(amount)", "min": 0, "severity": "warn"}
ROWS = [(1, "a", 1, -4711), (2, "b", 1, 5)]
on_two = pytest.mark.engines("duckdb", "postgres")


def told(wh, name, **arguments):
    """The XComs of a run, whether or not it failed."""
    context = {"ti": Instance(), "run_id": name}
    with suppress(AirflowException, AirflowFailException):
        wh.run(RuleCheckOperator, context, **arguments)
    return context["ti"].xcoms


def rules_file(tmp_path, *rules):
    (tmp_path / "rules.yaml").write_text(json.dumps({"rules": rules}))
    return tmp_path / "rules.yaml"


def has_store(wh):
    with wh.engine() as engine:
        return engine.catalog.schema_or_new(wh.store)[1]


@pytest.fixture
def elsewhere(monkeypatch, duckdb_connection):
    """A store on DuckDB."""
    monkeypatch.setenv("AIRFLOW_CONN_RESULTS", json.dumps(duckdb_connection))

    def query(sql):
        with engines.connect("results", Options()) as engine:
            return engine.execute(sql).rows

    return query


@pytest.fixture
def read_only(wh, monkeypatch):
    """Orders, and two connections of a role that can only select them."""
    orders = Orders(wh, *ROWS)
    wh.sql(
        "CREATE ROLE {data} LOGIN PASSWORD 'reader'",
        "ALTER ROLE {data} SET default_transaction_read_only = on",
        "GRANT USAGE ON SCHEMA {data} TO {data}",
        "GRANT SELECT ON {data}.orders TO {data}",
    )
    for name in ("REPLICA", "TWIN"):
        monkeypatch.setenv(
            f"AIRFLOW_CONN_{name}", json.dumps({**wh.connection, "login": wh.data, "password": "reader"})
        )
    return {"conn_id": "replica", "store_conn_id": "results", "store_schema": "dq", "table": orders.name}


@on_two
def test_the_primary_key_is_found_in_its_order(wh):
    wh.sql(
        "CREATE TABLE {data}.lines (a int, b int, c int UNIQUE, PRIMARY KEY (b, a))", "CREATE TABLE {data}.log (a int)"
    )
    with wh.engine() as engine:
        tables = [engine.catalog.relation(f"{wh.data}.{name}").name for name in ("lines", "log")]
        assert list(map(engine.catalog.primary_key, tables)) == [["b", "a"], []]


@pytest.mark.engines("postgres")
def test_a_read_only_account_keeps_its_results_elsewhere(wh, read_only, elsewhere, monkeypatch):
    sent, execute = [], Engine.execute

    def watched(engine, statement):
        if "Postgres" in type(engine).__name__:
            sent.append(engine.dialect.render(statement))
        return execute(engine, statement)

    monkeypatch.setattr(Engine, "execute", watched)
    operator = wh.operator(RuleCheckOperator, **read_only, rules=[POSITIVE, LEAST])
    result = operator.execute({})
    assert (result["rows_failed"], result["error_table"], result["rules_failed"]) == (1, None, ["least"])
    assert {sql.split()[0] for sql in sent} <= {"SELECT", "WITH", "SET"}
    assert not [sql for sql in sent if "'dq'" in sql or "dq_store" in sql]
    assert elsewhere("SELECT conn_id, outcome FROM dq.dq_runs JOIN dq.dq_run_connections USING (dq_run_id)") == [
        ("replica", "success")
    ]
    (table,), outputs = lineage(operator)
    assertions = table["inputFacets"]["dataQualityAssertions"]["assertions"]
    assert (table["name"], outputs) == (f"postgres.{read_only['table']}", [])
    assert [(each["assertion"], each["success"]) for each in assertions] == [("positive", False), ("least", False)]


@pytest.mark.engines("postgres")
def test_namesakes_stay_apart_and_values_need_the_tables_connection(wh, read_only, elsewhere):
    rules = [POSITIVE, LEAST, {"id": "volume", "check": "row_count", "anomaly": True}]
    for conn_id in ("replica", "twin"):
        assert "least" in told(wh, conn_id, **read_only | {"conn_id": conn_id}, rules=rules)["dq_news"]
    assert elsewhere("SELECT count(DISTINCT series) FROM dq.dq_measurements WHERE rule_id = 'volume'") == [(2,)]
    with engines.connect("results", Options()) as engine:
        reader = Reader(Store(engine), may_read=lambda conn_id: conn_id == "twin")
        links = [row[0] for row in PAGES["overview"](reader).sections[1].rows]
        pages = [
            html.render({"page": PAGES["table"](reader, **link.parameters)}, html.Frame(lambda link: None))
            for link in links
        ]
    assert [link.text for link in links] == [f"{read_only['table']} on {name}" for name in ("replica", "twin")]
    assert [("-4711" in page, "-4,711" in page) for page in pages] == [(False, False), (True, True)]


@pytest.mark.engines("postgres")
def test_a_missing_table_or_connection_is_recorded_in_the_other_store(wh, read_only, elsewhere):
    for name, mistake in enumerate([{"table": f"{wh.data}.gone"}, {"conn_id": "unknown"}]):
        assert "failed" in told(wh, f"run {name}", **read_only | mistake, rules=[POSITIVE])["dq_summary"]
    assert elsewhere("SELECT table_name, outcome FROM dq.dq_runs ORDER BY 1") == [("gone", "failed"), (None, "failed")]


@pytest.mark.engines("postgres")
def test_the_command_keeps_its_results_elsewhere(wh, read_only, elsewhere, tmp_path):
    words = ["check", "--conn", "replica", "--table", read_only["table"], "--rules", rules_file(tmp_path, LOADED)]
    dq(*words, "--store-conn", "results", "--dry-run", exit_code=1)
    dq(*words, "--store-conn", "", exit_code=2)
    assert elsewhere("SELECT count(*) FROM duckdb_tables()") == [(0,)]
    dq(*words, "--store-conn", "results", exit_code=1)
    assert elsewhere(
        "SELECT conn_id, observed FROM dq.dq_measurements JOIN dq.dq_run_connections USING (dq_run_id)"
    ) == [("replica", 2)]


def test_count_only_needs_no_store(wh, tmp_path):
    words = ["check", "--table", Orders(wh, *ROWS).name, "--count-only", "--max-failed-rate", 1, "--rules"]
    assert "'-4711'" in dq_on(wh, *words, rules_file(tmp_path, POSITIVE, LEAST)).stdout
    found = dq_json(wh, *words, rules_file(tmp_path, POSITIVE, LOADED), exit_code=1)
    assert [(each["rule_id"], each["observed"], each["outcome"]) for each in found["measurements"]] == [
        ("loaded", 2, "failed")
    ]
    assert (found["rules"][0]["samples"], len(found["failures"]), has_store(wh)) == (["-4711"], 1, False)


@on_two
def test_table_rules_by_hand_are_no_drafts_and_pass_no_row(wh, tmp_path):
    orders = Orders(wh, (1, "a", 1, 5))
    orders.check(context={"ti": Instance()})
    orders.add((2, "b", 1, 5))
    draft = {**POSITIVE, "id": "draft"}
    for rules, drafts, statuses in [([], [], [1, 0]), ([draft], ["draft"], [1, 0]), ([POSITIVE], [], [1, 1])]:
        found = dq_json(
            wh, "check", "--table", orders.name, "--rules", rules_file(tmp_path, LOADED, *rules), exit_code=1
        )
        assert (found["drafts"], found["rules_failed"], orders.statuses()) == (drafts, ["loaded"], statuses)


@on_two
def test_a_counted_run_does_not_change_which_rules_a_command_needs_to_pass_rows(wh):
    orders = Orders(wh, (1, "a", 1, 5))
    orders.check(rules=[POSITIVE, SMALL])
    wh.run(RuleCheckOperator, table=orders.name, rules=[POSITIVE], count_only=True)
    with wh.engine() as engine:
        assert rules_of_last_run(Store(engine, wh.store), engine.catalog.relation(orders.name).name) == {
            "positive",
            "small",
        }


def test_the_summary_tells_the_truth_and_what_is_new(wh):
    orders = Orders(wh, (2, "b", 1, 5))
    arguments = {**orders.arguments, "rules": [POSITIVE, LEAST]}
    assert told(wh, "clean", **arguments)["dq_summary"].splitlines()[0].endswith(": success")
    orders.add(ROWS[0])
    first, second = told(wh, "first", **arguments), told(wh, "second", **arguments)
    assert first["dq_summary"].splitlines()[0].endswith(": 1 of 2 rows failed, 1 rule failed (least)")
    assert first["dq_news"] == "1 new error. Newly failing: least."
    assert "711" not in first["dq_summary"].replace(wh.data, "").replace(wh.data.upper(), "")
    assert "dq_news" not in second
    third = told(wh, "third", **arguments | {"rules": [POSITIVE, LEAST, LOADED]})
    assert third["dq_news"] == "Newly failing: loaded."
    assert "2 rows, expected at least 5" in third["dq_summary"]
    broken = arguments | {"where": "no_such_column = 1"}
    assert ["dq_news" in told(wh, name, **broken) for name in ("fourth", "fifth")] == [True, False]


def test_the_report_shows_counted_tables(wh, tmp_path):
    table = Orders(wh, (1, "<b>secret", 1, -4711)).name
    by_customer = {**LOADED, "group_by": ["customer"], "severity": "warn"}
    for _ in range(2):
        wh.run(RuleCheckOperator, table=table, rules=[POSITIVE, LEAST, by_customer])
    for shows_values in (True, False):
        with wh.engine() as engine:
            write_report(Store(engine, wh.store), tmp_path / "report.html", shows_values)
        page = (tmp_path / "report.html").read_text()
        assert [text in page for text in ("&lt;b&gt;secret", "-4711", "-4,711")] == [shows_values] * 3
        assert all(text in page for text in ("rules warned", "Table rules", "Sample values"))
        assert "Earlier failures" not in page  # both runs were for the same window


@on_two
def test_pruning_keeps_what_anomalies_need(wh):
    table, today = Orders(wh, *ROWS).name, datetime.now(UTC).date()
    rules = [POSITIVE, {"id": "volume", "check": "row_count", "anomaly": True, "severity": "warn"}]
    wh.run(RuleCheckOperator, table=table, rules=[POSITIVE, LEAST])
    for age in (500, 300, 1):
        window = {"window_start": today - timedelta(age), "window_end": today - timedelta(age - 1)}
        wh.run(RuleCheckOperator, table=table, rules=rules, time_column="booked", **window)
    logs = ("dq_run_log", "dq_rule_result_log", "dq_measurement_log", "dq_rule_sample_log")
    wh.sql(*(f"UPDATE {{store}}.{log} SET logged_at = logged_at - INTERVAL '100 days'" for log in logs))
    wh.sql("UPDATE {store}.dq_run_log SET started_at = started_at - INTERVAL '100 days'")
    wh.run(PruneStoreOperator, older_than="30d")
    kept = wh.sql("SELECT window_start FROM {store}.dq_measurement_log ORDER BY 1")
    assert [(today - start.date()).days for (start,) in kept] == [300, 1]
    assert wh.sql("SELECT count(*) FROM {store}.dq_rule_sample_log") == [(0,)]

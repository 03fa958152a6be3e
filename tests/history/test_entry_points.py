"""The operator in Airflow, the example DAG and `dq merge`."""

import json
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from airflow.sdk import DAG

from airflow_dq_provider.cli.demo import history as demo
from airflow_dq_provider.operators import HistoryMergeOperator
from tests.history.tables import at, on_one_engine
from tests.support.command import dq_json, dq_on
from tests.support.dags import run_dag


@on_one_engine
def test_arguments_are_rendered_and_as_of_comes_from_the_run(wh, tables):
    tables.current("a", (1, "x"))
    arguments = {
        "key": "{{ params.key }}",
        "sources": [{"table": "{{ params.schema }}.a"}],
        "target": tables.target(end_inclusive="{{ False }}", open_end="{{ None }}"),
        "as_of": "{{ None }}",
        "mode": "{{ params.mode }}",
    }
    with DAG("templated"):
        operator = wh.operator(HistoryMergeOperator, **arguments)
    operator.render_template_fields({"params": {"key": ["id"], "schema": wh.data, "mode": "replace"}})
    due = {"run_id": "one", "dag_run": SimpleNamespace(run_after=at(7))}
    assert set(operator.execute(due)) == {"dq_run_id", "rows_written"}
    assert tables.rows() == [(1, 7, None, "x")]
    operator.execute({**due, "data_interval_end": at(6)})
    assert tables.rows() == [(1, 6, None, "x")]
    assert wh.sql("SELECT job, table_name, outcome FROM {store}.dq_runs") == [("history", "t", "success")]


@on_one_engine
def test_the_example_dag(wh, airflow_db):
    wh.sql(demo.TABLES)
    assert (
        run_dag("dq_history_merge", datetime(2024, 1, 5, tzinfo=UTC), conn_id=wh.conn_id)["merge"]["rows_written"] == 4
    )
    wh.sql(demo.CHANGES)
    run_dag("dq_history_merge", datetime(2024, 1, 9, tzinfo=UTC), conn_id=wh.conn_id)
    query = """SELECT DAY(valid_from), city, rating, plan FROM dwh.customer_history
               WHERE YEAR(known_to) = 9999 ORDER BY customer, valid_from"""
    assert wh.sql(query) == [
        (1, "Berlin", "A", "basic"),
        (2, "Berlin", "B", "basic"),
        (3, "Berlin", "A", "basic"),
        (9, "Hamburg", "A", "basic"),
        (2, "Oslo", None, "basic"),
        (7, "Oslo", None, "plus"),
    ]


def words(tables, *sources):
    options = [word for source in sources for word in ("--source", json.dumps(source))]
    return ["merge", "--key", "id", *options, "--target", json.dumps(tables.target()), "--as-of", "2024-01-20"]


@pytest.mark.engines("duckdb", "postgres")
def test_a_dry_run_changes_nothing_and_prints_sql_that_does_the_merge(wh, tables):
    command = words(tables, tables.periods("a", (1, 1, 3, "x"), (1, 3, 5, "x")), tables.current("z", (2, "z")))
    done = dq_on(wh, *command, "--dry-run")
    assert "would write 2 rows" in done.stderr
    assert tables.target_columns() is None
    with wh.engine() as engine:
        assert not engine.catalog.schema_or_new(wh.store)[1]

    assert dq_json(wh, *command)["rows_written"] == 2
    expected = tables.rows()
    wh.sql("DROP TABLE {data}.t", "DELETE FROM {store}.dq_history_load_log", done.stdout)
    assert tables.rows() == expected == [(1, 1, 5, "x", None), (2, 20, None, None, "z")]


@on_one_engine
def test_the_command_extends_and_reports_refusals(wh, tables):
    command = words(tables, tables.periods("a", (1, 1, None, "x")))
    assert "rows written" in dq_on(wh, *command).stdout
    assert "already holds rows" in dq_on(wh, *command, exit_code=2).stderr
    wh.sql("UPDATE {data}.a SET a = 'y'")
    extend = [*command, "--mode", "extend", "--as-of", "2024-01-21"]
    for options in (["--dry-run"], []):
        assert tables.rows() == [(1, 1, None, "x")]
        result = dq_json(wh, *extend, *options)
        assert (result["rows_written"], result["earlier_differences"]) == (2, 1)
    assert tables.rows() == [(1, 1, 20, "x"), (1, 20, None, "y")]

"""The operator in Airflow, the example DAG and `dq merge`."""

import json
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG

from airflow_dq_provider.cli.demo import history as demo
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.operators import HistoryMergeOperator
from tests.history.tables import SYSTEM, at, day, on_one_engine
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


def dag_run(run_type, due, logical_date=None, interval=None):
    dates = dict(zip(["data_interval_start", "data_interval_end"], interval or (), strict=False))
    run = SimpleNamespace(run_type=run_type, run_after=due)
    return {"run_id": f"{run_type}__{due}", "dag_run": run, "logical_date": logical_date, **dates}


TEN, NOON = at(5).replace(hour=10), at(5).replace(hour=12)
LAST_NIGHT = (at(4), at(5))


@pytest.mark.parametrize(
    ("context", "expected"),
    [
        pytest.param(dag_run("manual", TEN, TEN - timedelta(minutes=3), LAST_NIGHT), TEN, id="the form's date"),
        pytest.param(dag_run("manual", TEN), TEN, id="no date"),
        pytest.param(dag_run("operator_triggered", TEN, TEN, LAST_NIGHT), TEN, id="by another DAG"),
        pytest.param(dag_run("manual", TEN, at(3), (at(2), at(3))), at(3), id="an earlier date"),
        pytest.param(dag_run("manual", at(5) + timedelta(minutes=5), at(5), LAST_NIGHT), at(5), id="midnight"),
        pytest.param(dag_run("scheduled", TEN, TEN, LAST_NIGHT), at(5), id="scheduled"),
    ],
)
def test_a_manual_run_speaks_for_when_it_was_triggered(context, expected):
    operator = HistoryMergeOperator(task_id="merge", key="id", sources="a", target="t")
    assert operator.arguments(HistoryMerge).moment_of(operator._run(context)) == expected


@on_one_engine
def test_two_runs_by_hand_in_a_day_are_two_loads_and_last_nights_run_gives_way(wh, tables):
    source, target = tables.current("a", (1, "x")), tables.target(**SYSTEM)

    def load(run_type, due, interval=LAST_NIGHT):
        return tables.extend(source, target=target, as_of=None, context=dag_run(run_type, due, due, interval))

    load("manual", TEN)
    wh.sql("UPDATE {data}.a SET a = 'y'")
    load("manual", NOON)
    assert load("scheduled", at(5)) == 0
    assert tables.raw() == [(1, day(5), None, TEN, NOON, "x"), (1, day(5), None, NOON, None, "y")]
    assert wh.sql("SELECT as_of FROM {store}.dq_history_loads ORDER BY 1") == [(TEN,), (NOON,)]
    assert wh.sql("SELECT COUNT(*) FROM {store}.dq_runs WHERE message LIKE 'A run by hand has already%'") == [(1,)]
    load("scheduled", at(6), (at(5), at(6)))
    load("manual", at(6).replace(hour=9), (at(5), at(6)))
    with pytest.raises(AirflowFailException, match="before the last load"):
        load("scheduled", at(5))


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


@on_one_engine
def test_a_dry_run_shows_the_columns_that_it_would_add(wh, tables):
    wh.create("t", "id int, rsd date, red date", [(1, day(1), None)])
    command = [*words(tables, tables.current("a", (1, "x"))), "--mode", "extend", "--add-columns"]
    result = dq_json(wh, *command, "--dry-run")
    assert (result["rows_written"], 'ADD COLUMN "a"' in result["sql"]) == (2, True)
    assert tables.rows() == [(1, 1, None)]

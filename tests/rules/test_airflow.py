"""The operator as Airflow uses it."""

import random
from datetime import UTC, datetime

import pytest
from airflow.sdk import DAG

from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import Orders, day
from tests.support.dags import DAGS, dag_bag, run_dag
from tests.support.flights import load_flights


@pytest.mark.engines("duckdb")
def test_arguments_are_rendered_and_parsed_but_patterns_are_not(wh):
    orders = Orders(wh, (1, "{{ x }}", 1, 3), (2, "b", 1, 9), (3, "c", 2, 3))
    rules = [
        {"id": "braces", "column": "customer", "check": "contains", "pattern": "{{ x }}|{#", "negate": True},
        {"id": "most", "column": "amount", "check": "range", "max": "{{ params.most }}"},
    ]
    templates = {
        "key": "{{ params.key }}",
        "window_end": "{{ ds }}",
        "where": "{{ params.none }}",
        "passed_status": "{{ 1 }}",
    }
    with DAG("templated"):
        operator = wh.operator(RuleCheckOperator, **{**orders.arguments, **templates, "rules": rules})
    operator.render_template_fields({"params": {"most": 5, "key": ["id"], "none": None}, "ds": "2024-01-02"})
    operator.execute({})
    assert orders.statuses() == [6, 6, 0]


@pytest.mark.engines("duckdb")
def test_the_run_id_and_the_window_come_from_the_context(wh, caplog):
    orders = Orders(wh, (1, "a", 1, 1), (2, "a", 2, 1))
    first_day = {"run_id": "one", "data_interval_start": day(1), "data_interval_end": day(2)}
    empty = {"run_id": "two", "data_interval_start": day(1), "data_interval_end": day(1)}
    with caplog.at_level("INFO"):
        results = [orders.check(context=context) for context in (first_day, first_day, empty, {}, {})]
    assert [result["rows_checked"] for result in results] == [1, 1, 2, 2, 2]
    assert results[0] == results[1]
    assert len({result["dq_run_id"] for result in results}) == 4
    assert "the interval is empty" in caplog.text


def test_the_provider_is_listed():
    from airflow.providers_manager import ProvidersManager

    assert "airflow-dq-provider" in ProvidersManager().providers


@pytest.mark.engines("duckdb", "postgres")
@pytest.mark.always_on("duckdb")
def test_the_flights_of_2013(wh, airflow_db):
    wh.sql("CREATE SCHEMA nyc")
    load_flights(wh, "nyc")
    wh.sql("CREATE TABLE {data}.flights AS SELECT * FROM nyc.flights")
    result = run_dag("dq_flights", conn_id=wh.conn_id)["check"]
    assert (result["rows_checked"], result["rows_failed"], result["rows_held"]) == (336_776, 25_727, 35_557)

    task = dag_bag(DAGS / "dq_flights.py").dags["dq_flights"].get_task("check")
    arguments = {name: getattr(task, name) for name in ("key", "time_column", "status_column", "hold_by", "rules")}
    months = [
        datetime(2013 + n // 12, n % 12 + 1, 1, tzinfo=UTC) for n in range(14)
    ]  # the last flights are in 2014 UTC
    for n in random.Random(2013).sample(range(13), k=13):
        interval = {"data_interval_start": months[n], "data_interval_end": months[n + 1]}
        monthly = wh.run(RuleCheckOperator, interval, table=f"{wh.data}.flights", **arguments)

    for table, errors in (("nyc.flights", result["error_table"]), ("{data}.flights", monthly["error_table"])):
        by_rule = dict(wh.sql(f"SELECT dq_rule_id, count(*) FROM {errors} GROUP BY 1"))
        assert by_rule == {"has_tailnum": 2_512, "tailnum_form": 22_754, "arrived": 458, "delay_range": 29}
        assert wh.sql(f"SELECT status, count(*) FROM {table} WHERE status > 1 GROUP BY 1 ORDER BY 1") == [
            (6, 25_727),
            (7, 35_557),
        ]
    wh.sql("DROP SCHEMA nyc CASCADE")


def test_json_text_and_native_rendering_change_no_pattern_or_constant():
    rules = '[{"id": "1.10", "pattern": "a{{2}}", "values": ["None", "1e3"], "max": "{{ 1 + 1 }}"}]'
    with DAG("native", render_template_as_native_obj=True):
        operator = RuleCheckOperator(task_id="check", table="t", key="id", rules=rules)
    operator.render_template_fields({})
    assert operator.rules == [{"id": "1.10", "pattern": "a{{2}}", "values": ["None", "1e3"], "max": "2"}]

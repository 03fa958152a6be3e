"""Comparing with the previous profile, retries, and the DAG."""

from datetime import UTC, datetime

import pytest
from airflow.providers.common.compat.sdk import AirflowException

from airflow_dq_provider.errors import WarehouseError
from airflow_dq_provider.operators import DiscoverCatalogOperator, PlanProfilesOperator, ProfileTableOperator
from airflow_dq_provider.store import profiles
from airflow_dq_provider.store.base import Store
from tests.profile.support import create_columns, profile, stored
from tests.support.dags import run_dag


def on(day):
    return {"run_id": f"day {day}", "logical_date": datetime(2024, 1, day, tzinfo=UTC)}


def drift(wh, table, day, **arguments):
    result = wh.run(ProfileTableOperator, on(day), table=table, **arguments)
    rows = stored(wh, profiles.DRIFT, result["dq_run_id"])
    assert result["drift"] == len(rows)
    return {(row["kind"], row["column_name"]): (row["previous_val"], row["current_val"]) for row in rows}


def test_each_kind_of_change_is_found(wh):
    before = {
        "price": ("int", [10, 20] * 4),
        "email": ("text", ["a"] * 8),
        "city": ("text", ["a", "b"] * 4),
        "code": ("int", [1] * 8),
        "old": ("int", []),
    }
    table = create_columns(wh, "t", **before)
    assert drift(wh, table, 1, exact=True) == {}
    wh.sql(f"DROP TABLE {table}")
    create_columns(
        wh,
        "t",
        price=("int", [10, 2000] * 5 + [10]),
        email=("text", ["a"]),
        city=("text", list("abcdefghijk")),
        code=("date", ["2024-01-01"] * 11),
        new=("int", []),
    )
    found = drift(wh, table, 2, exact=True)
    assert [tuple(map(bool, found.pop(("schema", name)))) for name in ("old", "code", "new")] == [
        (1, 0),
        (1, 1),
        (0, 1),
    ]
    # The key `id` has more distinct values too, but only because there are more rows.
    assert found == {
        ("row_count", None): ("8", "11"),
        ("range", "price"): ("10 to 20", "10 to 2000"),
        ("null_share", "email"): ("0%", "90.91%"),
        ("distinct_count", "city"): ("2", "11"),
    }


@pytest.mark.engines("duckdb", "postgres")
def test_the_previous_profile_is_the_one_read_last_and_covers_the_same_rows(wh):
    table = wh.create("t", "n int, m int", [(1, 1)])
    drift(wh, table, 9)
    wh.insert("t", [(1, 1)])
    assert drift(wh, table, 3, where="n > 0") == {}
    grown = {("row_count", None): ("1", "2")}
    assert drift(wh, table, 4, columns=["n"]) == grown
    assert drift(wh, table, 5) == drift(wh, table, 5) == grown
    assert drift(wh, table, 1) == {}


@pytest.mark.engines("duckdb")
def test_an_estimate_or_a_column_that_was_not_chosen_is_no_drift(wh):
    table = f"{wh.data}.t"
    wh.sql(f"CREATE TABLE {table} AS SELECT range % 500 AS n, 1 AS gone FROM range(1000)")
    drift(wh, table, 1)
    wh.sql(f"ALTER TABLE {table} DROP COLUMN gone")
    assert drift(wh, table, 2, columns="n", exact=False, drift_thresholds={"distinct_count": 0}) == {}


@pytest.mark.engines("duckdb")
def test_thresholds_fail_the_task_after_it_stored_its_results(wh):
    table = wh.create("t", "n int")
    drift(wh, table, 1)
    wh.insert("t", [(1,)])
    assert drift(wh, table, 2, fail_on_drift=["schema"]) == {("row_count", None): ("0", "1")}
    wh.insert("t", [(1,)])
    with pytest.raises(AirflowException, match="row count: was 1, is 2"):
        drift(wh, table, 3, fail_on_drift="True")
    assert wh.sql("SELECT change, threshold FROM {store}.dq_profile_drift WHERE current_val = '2'") == [(1, 0.25)]
    assert wh.sql("SELECT count(*) FROM {store}.dq_runs WHERE outcome = 'failed'") == [(1,)]
    # The retry finds nothing, so the finding of the first try is gone too.
    assert drift(wh, table, 3, fail_on_drift=True, drift_thresholds='{"row_count": 1}') == {}
    assert wh.sql("SELECT count(*) FROM {store}.dq_profiles") == [(3,)]


@pytest.mark.engines("duckdb")
def test_a_try_that_dies_while_storing_shows_no_profile_and_keeps_the_baseline(wh, monkeypatch):
    table = wh.create("t", "n int", [(1,)])
    run_id = profile(wh, table, on(1))["n"]["dq_run_id"]
    wh.insert("t", [(2,)])
    append = Store.append

    def dying(store, item, rows):
        if item is profiles.DRIFT_LOG:
            raise WarehouseError("The connection is lost.")
        append(store, item, rows)

    monkeypatch.setattr(Store, "append", dying)
    with pytest.raises(AirflowException, match="lost"):
        profile(wh, table, on(1))
    assert stored(wh, profiles.PROFILES, run_id) == []
    monkeypatch.setattr(Store, "append", append)
    profile(wh, table, on(2))
    assert wh.sql("SELECT previous_run_id FROM {store}.dq_profiled_tables") == [(run_id,)]


@pytest.mark.engines("postgres")  # the demo runs it on DuckDB
def test_the_dag_profiles_each_table_that_discovery_found(wh, airflow_db):
    wh.create("empty", "n int")
    wh.create("with.dot", "n int, word text", [(1, "a")])
    wh.sql("CREATE VIEW {data}.v AS SELECT 1 AS n")
    run_dag("dq_profile", conn_id=wh.conn_id, store_schema=wh.store, schemas=[wh.data])
    assert wh.sql("SELECT table_name, column_name, total_count FROM {store}.dq_profiles ORDER BY 1, 2") == [
        ("empty", "n", 0),
        ("with.dot", "n", 1),
        ("with.dot", "word", 1),
    ]


@pytest.mark.engines("duckdb")
def test_with_too_many_tables_those_that_waited_longest_come_first(wh):
    first, second = (wh.create(name, "n int") for name in "ab")
    wh.sql("CREATE VIEW {data}.c AS SELECT 1 AS n")
    catalog = wh.run(DiscoverCatalogOperator, schemas=[wh.data])
    for table in (second, first):
        wh.run(ProfileTableOperator, table=table)
    assert wh.run(PlanProfilesOperator, catalog=catalog) == [first, second]
    assert wh.run(PlanProfilesOperator, catalog=str(catalog), include_views=True, max_tables=2) == [
        second,
        f"{wh.data}.c",
    ]

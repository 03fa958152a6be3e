"""The pages of profiles."""

import logging
from datetime import UTC, datetime, timedelta

import pytest
from airflow.providers.common.compat.sdk import AirflowException

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.jobs.profile.rounding import shortened
from airflow_dq_provider.operators import ProfileTableOperator
from airflow_dq_provider.report.pages.profiles import attention
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.store.base import Store
from tests.report.in_dag import DAG_ID, in_run, run_address, run_page
from tests.store.test_prune import prune_everything

on_duckdb = pytest.mark.engines("duckdb")


def profile(wh, table, context=None, **arguments):
    return wh.run(ProfileTableOperator, context, table=table, **arguments)["dq_run_id"]


def needing_attention(wh):
    with wh.engine() as engine:
        return [
            (link.text, text.partition(", as of")[0]) for _, link, text in attention(Reader(Store(engine, wh.store)))
        ]


def test_a_scheduled_profile_after_a_manual_one_is_the_latest_and_has_its_drift(wh, admin):
    table = wh.create("t", "n int", [(1,)] * 10)
    profile(wh, table, in_run("manual"))
    wh.sql(f"DELETE FROM {table} WHERE n = 1")
    wh.insert("t", [(1,)])
    profile(wh, table, in_run("scheduled", logical_date=datetime.now(UTC) - timedelta(days=1)))

    listing = admin.open("profiles")
    assert listing.rows("Latest profiles", "table", "rows", "drift") == [(table, "1", "1 change")]
    assert listing.links("Latest profiles")[DAG_ID] == run_address("scheduled")
    assert needing_attention(wh) == [(table, "1 change since the profile before")]
    page = listing.follow(table)
    assert page.rows("Drift", "what changed", "before", "now") == [("row count", "10", "1")]
    assert [value for _, value in page.points("Row count")] == ["1", "10"]
    assert page.rows("Profiles of this table", "rows", "drift") == [("1", "1 change"), ("10", "nothing to compare")]
    assert page.links()[f"Airflow run {DAG_ID}: scheduled"] == run_address("scheduled")
    first = page.follow("The profile before")
    assert "A later profile" in first.notices
    assert "Nothing to compare" in first.text


@on_duckdb
def test_a_profile_of_a_part_is_marked_and_never_stands_for_the_table(wh, admin, visitor):
    table = wh.create("t", "n int, word text", [(1, "a")])
    profile(wh, table)
    wh.insert("t", [(1, "a")] * 3)
    profile(wh, table)
    profile(wh, table, columns="n")
    filtered = profile(wh, table, where="word <> 'secret'")
    profile(wh, table, sample_percent=50)

    listing = admin.open("profiles")
    assert listing.rows("Latest profiles", "rows", "drift") == [("4", "1 change")]
    assert listing.rows("Profiles of a part", "part", "drift") == [
        ("50% sample", "nothing to compare"),
        ("filtered word <> 'secret'", "nothing to compare"),
        ("chosen columns", "none"),
    ]
    assert len(needing_attention(wh)) == 1
    assert "secret" in admin.open(f"profile?run={filtered}").notices
    viewer = visitor("viewer")
    assert "only a part of the table: filtered" in viewer.open(f"profile?run={filtered}").notices
    assert "secret" not in viewer.open(f"profile?run={filtered}").html + viewer.open("profiles").html
    prune_everything(wh)
    assert admin.open("profiles").rows("Latest profiles", "rows") == [("4",)]


@on_duckdb
def test_nan_is_counted_long_floats_are_rounded_and_the_log_has_no_value(wh, admin, visitor, caplog):
    table = wh.create("t", "x float", [(0.1 + 0.2,), (2 / 3,), (float("nan"),), (float("inf"),)])
    profile(wh, table)
    wh.sql(f"UPDATE {table} SET x = 7654.321098765432 WHERE x < 0.5")
    with caplog.at_level(logging.INFO), pytest.raises(AirflowException, match="range of x: moved") as failure:
        profile(wh, table, in_run("drifted"), fail_on_drift=True)
    assert "7654." not in caplog.text + str(failure.value)

    page = admin.open(run_page("drifted")).follow(table)
    assert page.rows("Columns", "column", "min", "max") == [("x 1 NaN 1 infinite", "0.666667", "7654.32")]
    assert page.rows("Drift", "before", "now") == [("0.3 to 0.666667", "0.666667 to 7654.32")]
    limited = visitor("viewer").open("profiles").follow(table)
    assert "1 NaN" in limited.text
    assert "7654." not in limited.text


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("-1.2345678901234567e-300", "-1.23457e-300"),
        ("123456789012.25", "123456789012.25"),
        ("1234567890123456.8", "1.23457e+15"),
        ("12345678901234567890", "12345678901234567890"),
        ("2024-01-01 10:00:00.123456789", "2024-01-01 10:00:00.123456789"),
    ],
)
def test_only_long_fractions_are_shortened(text, short):
    assert shortened(text) == short


@pytest.mark.engines("duckdb", "postgres")
def test_a_dropped_table_is_gone_and_a_dot_in_a_name_is_not_taken_for_that(wh, admin):
    table, dotted = wh.create("t", "n int"), f'"{wh.data}.b"."c.d"'
    wh.sql('CREATE SCHEMA "{data}.b"', f"CREATE TABLE {dotted} (n INT)")
    profile(wh, dotted)
    profile(wh, table)
    wh.insert("t", [(1,)])
    run = profile(wh, table)
    wh.sql(f"DROP TABLE {table}")
    listing = admin.open("profiles")
    assert listing.facts == {"profiled tables": "1", "with drift": "0"}
    assert "Left out: 1 table" in listing.text
    assert needing_attention(wh) == []
    assert "gone" in admin.open(f"profile?run={run}").notices
    wh.sql('DROP SCHEMA "{data}.b" CASCADE')
    assert "dq_profile" in admin.open("profiles").text


@on_duckdb
def test_many_tables_are_paged_and_searched_with_as_many_queries_as_one(wh, admin, monkeypatch):
    profile(wh, wh.create("t", "n int"))
    statements, execute = [], Engine.execute
    monkeypatch.setattr(Engine, "execute", lambda engine, sql: statements.append(sql) or execute(engine, sql))

    def queries():
        statements.clear()
        admin.open("profiles")
        return len(statements)

    for_one = queries()
    wh.sql(
        ";".join(f"CREATE VIEW {{data}}.t{n} AS SELECT 1" for n in range(523)),
        """INSERT INTO {store}.dq_profiled_table_log
           SELECT log.* REPLACE ('run' || range AS dq_run_id, 't' || range AS table_name, 1 AS drift_count)
           FROM {store}.dq_profiled_table_log AS log, range(523)""",
    )
    assert queries() == for_one
    statements.clear()
    assert len(needing_attention(wh)) == 523
    assert len(statements) <= for_one
    assert "Rows 51 to 100 of 524." in admin.open("profiles").follow("Next").text
    assert len(admin.open("profiles?page=99").rows("Latest profiles")) == 24
    assert len(admin.open("profiles?search=.T52").rows("Latest profiles")) == 4

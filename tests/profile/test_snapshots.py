"""The SQL of profiles on the warehouses that cannot be started here."""

from datetime import date

import duckdb
import pytest
import sqlalchemy as sa

from airflow_dq_provider.engines.hana.dialect import HanaDialect
from airflow_dq_provider.jobs.profile.job import profile_table
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.sql.functions import dates, statistics
from airflow_dq_provider.sql.types import DATE, ColumnType, Kind
from airflow_dq_provider.store import profiles, runs
from tests.profile.support import counts, profile
from tests.support.plans import with_hanas_empty_date
from tests.support.shadow import ShadowDialect
from tests.support.snapshots import RUN, each_engine, snapshot

KINDS = ("int", "decimal", "float", "text", "bool", "date", "time", "timestamp", "timestamptz")
COLUMNS = {f"a {kind}": kind for kind in KINDS} | {"ORDER": ColumnType(Kind.BYTES)}
# The times are NULL because the answers come from DuckDB, which does not count them in HANA's steps.
TABLES = {"sales.typed": (COLUMNS, [(1, 2, 0.5, "x", True, "2024-01-02", None, None, None, None)])}
EXISTING = (runs.RUN_LOG, runs.RUNS, *profiles.SHARED)


@each_engine
def test_sql(engine_name, monkeypatch):
    monkeypatch.setitem(ShadowDialect.types, Kind.BYTES, "BLOB")
    if engine_name == "bigquery":  # DuckDB lacks this function, which records the search for a column that fails
        monkeypatch.setitem(ShadowDialect.templates, statistics.is_nan, "IS_NAN({0})")
    with snapshot(engine_name, "profile", TABLES) as store:
        profile_table(store, RUN, Profiling(table="sales.typed"))


@each_engine
def test_sql_of_a_sample(engine_name):
    spec = Profiling(table="sales.amounts", sample_percent=12.5, where="amount > 0", exact=True)
    with snapshot(engine_name, "profile_sample", {"sales.amounts": "amount int"}, existing=EXISTING) as store:
        profile_table(store, RUN, spec)


def test_hanas_day_numbers_are_right():
    formula = HanaDialect().render(dates.ticks(HanaDialect(), sa.literal_column("day"), DATE))
    days = "SELECT CAST(n AS INTEGER) AS n, DATE '1970-01-01' + CAST(n AS INTEGER) AS day FROM range(?, ?, 7) AS r (n)"
    ends = [(day - date(1970, 1, 1)).days for day in (date.min, date.max)]
    assert duckdb.execute(f"SELECT bool_and({formula} = n) FROM ({days})", ends).fetchall() == [(True,)]


@pytest.mark.engines("hana_plan")
def test_hanas_empty_date_is_neither_null_nor_the_minimum(wh, monkeypatch):
    with_hanas_empty_date(wh, monkeypatch)
    table = wh.create("t", "day date", [(None,), ("2024-05-05",)])
    wh.sql(f"INSERT INTO {table} VALUES (DATE '0001-01-01' - 1)")
    found = profile(wh, table)["day"]
    assert (counts(found), found["empty_vals"], found["min_val"]) == ((3, 1, 2), 1, "2024-05-05")
    assert found["suggested_rules"] == []

"""What discovery stores, and which changes it reports."""

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.engines.duckdb.catalog import DuckDBCatalog
from airflow_dq_provider.operators import DiscoverCatalogOperator, RuleCheckOperator
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import ColumnType, Kind
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.catalog import TABLE_LOG
from tests.dates.steps import discover
from tests.support.command import dq_json, dq_on

own_sql = pytest.mark.engines("duckdb", "postgres")


def counts(result):
    return [result[name] for name in ("tables", "columns", "added", "dropped", "retyped")]


def tables(wh):
    return sorted(name for (name,) in wh.sql("SELECT table_name FROM {store}.dq_catalog_tables"))


@own_sql
def test_an_error_table_of_any_name_is_left_out(wh):
    table = wh.create("orders", "id int")
    rules = [{"id": "any", "column": "id", "check": "not_null"}]
    wh.run(RuleCheckOperator, table=table, key="id", rules=rules, error_table=f"{wh.data}.rejects")
    discover(wh)
    assert tables(wh) == ["orders"]


def test_tables_views_and_columns_are_stored_once(wh):
    wh.create("orders", "id int, placed date")
    wh.sql("CREATE VIEW {data}.recent AS SELECT placed FROM {data}.orders")
    assert counts(discover(wh)) == [2, 3, 3, 0, 0]
    assert counts(discover(wh)) == [2, 3, 0, 0, 0]
    facts = "table_name, table_type, ordinal_position, column_name, type_kind"
    assert sorted(wh.sql(f"SELECT {facts} FROM {{store}}.dq_catalog")) == [
        ("orders", "table", 1, "id", "integer"),
        ("orders", "table", 2, "placed", "date"),
        ("recent", "view", 1, "placed", "date"),
    ]
    assert wh.sql("SELECT COUNT(*) FROM {store}.dq_catalog_column_log") == [(3,)]


@own_sql
def test_changes_are_reported_and_row_estimates_follow(wh):
    wh.create("kept", "gone int, widened date, same text")
    wh.create("old", "a int")
    discover(wh)
    wh.sql(
        "DROP TABLE {data}.old",
        "ALTER TABLE {data}.kept DROP COLUMN gone",
        "ALTER TABLE {data}.kept ALTER COLUMN widened TYPE TIMESTAMP",
        "ALTER TABLE {data}.kept ADD COLUMN fresh DATE",
        "INSERT INTO {data}.kept (same) VALUES ('a'), ('b')",
        "ANALYZE {data}.kept",
    )
    result = dq_json(wh, "catalog", "--schema", wh.data)
    assert counts(result) == [1, 3, 1, 2, 1]
    assert [(c["column_name"], c["change_type"], (c["previous_type"] or "").lower()) for c in result["changes"]] == [
        ("gone", "dropped", "bigint"),
        ("widened", "retyped", "date"),
        ("a", "dropped", "bigint"),
        ("fresh", "added", ""),
    ]
    assert sorted(wh.sql("SELECT column_name, row_estimate FROM {store}.dq_catalog")) == [
        ("fresh", 2),
        ("same", 2),
        ("widened", 2),
    ]
    wh.create("old", {"[red]a": "int"})
    assert "[red]a" in dq_on(wh, "catalog", "--schema", wh.data).stdout


@own_sql
def test_a_narrower_discovery_drops_nothing_outside_its_scope(wh):
    for name in ("Sales_1", "sales_tmp", "staff"):
        wh.create(name, "a int")
    assert counts(discover(wh, include="SALES*", exclude=[f"{wh.data}.*_TMP"])) == [1, 1, 1, 0, 0]
    assert tables(wh) == ["Sales_1"]
    assert counts(discover(wh, include=["staff"])) == [1, 1, 1, 0, 0]
    wh.sql("DROP TABLE {data}.staff")
    assert counts(discover(wh, exclude=["staff"])) == [2, 2, 1, 0, 0]
    assert counts(discover(wh)) == [2, 2, 0, 1, 0]
    assert tables(wh) == ["Sales_1", "sales_tmp"]


@own_sql
def test_a_retry_reports_what_the_failed_try_had_written(wh, monkeypatch):
    wh.create("t", "a int, b int")
    append = Store.append

    def fail_on_the_tables(store, item, rows):
        if item is TABLE_LOG:
            raise SystemExit
        append(store, item, rows)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Store, "append", fail_on_the_tables)
        discover(wh, {"run_id": "one"})
    assert counts(discover(wh, {"run_id": "one"})) == [1, 2, 2, 0, 0]
    assert wh.sql("SELECT COUNT(*) FROM {store}.dq_catalog") == [(2,)]


@pytest.mark.engines("duckdb")
def test_by_default_every_schema_is_read_but_no_stores_own_tables(wh):
    wh.create("dq_of_the_user", "a int")
    discover(wh, store_schema=f"{wh.store}_other")
    wh.sql("CREATE SCHEMA {store}", "CREATE TABLE {store}.beside_the_store (a INTEGER)")
    wh.run(DiscoverCatalogOperator)
    assert tables(wh) == ["beside_the_store", "dq_of_the_user"]
    wh.sql("DROP SCHEMA {data} CASCADE")
    assert counts(wh.run(DiscoverCatalogOperator)) == [1, 1, 0, 1, 0]


@pytest.mark.engines("duckdb")
def test_a_column_whose_type_cannot_be_read_keeps_the_last_one(wh, monkeypatch):
    wh.create("t", "d date")
    discover(wh)
    monkeypatch.setattr(DuckDBCatalog, "columns", lambda *_: {"t": [Column("d", ColumnType(Kind.OPAQUE))]})
    assert counts(discover(wh)) == [1, 1, 0, 0, 0]
    assert wh.sql("SELECT data_type FROM {store}.dq_catalog") == [("DATE",)]


@own_sql
def test_an_unknown_schema_is_refused_with_a_near_name(wh):
    with pytest.raises(AirflowFailException, match=f"Did you mean '{wh.data}'"):
        discover(wh, schemas=[f"{wh.data}x"])


@own_sql
def test_more_tables_take_no_more_queries(wh, monkeypatch):
    wh.create("first", "a date")
    discover(wh)
    sent, execute = [], Engine.execute
    monkeypatch.setattr(Engine, "execute", lambda engine, sql: sent.append(sql) or execute(engine, sql))

    def queries_after_adding(names):
        wh.sql(*(f"CREATE TABLE {{data}}.t{name} (a DATE)" for name in names))
        sent.clear()
        discover(wh)
        return len(sent)

    assert queries_after_adding(range(1)) == queries_after_adding(range(1, 30))

"""Suggestions on every engine, from tables that declare nothing."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from airflow_dq_provider.sql.names import SchemaName, TableName
from tests.init.shop import entries, init
from tests.support.skips import need


@pytest.mark.parametrize("time_type", ["timestamp", "timestamptz"])
def test_keys_references_and_times_are_found_in_the_rows(wh, tmp_path, time_type):
    now = datetime.now(UTC).replace(microsecond=0, tzinfo=UTC if time_type == "timestamptz" else None)
    wh.create("shops", "shop_id int", [(n,) for n in range(10)])
    wh.create("clerks", "clerk_id int", [(0,)])
    rows = [(n % 10, n % 2, now - timedelta(days=n // 10), "ab"[n % 2]) for n in range(300)]
    wh.create("visits", f"shop_id int, clerk_id int, seen_at {time_type}, device text", rows)
    init(wh, tmp_path / "checks")
    visits = {name.lower(): entry for name, entry in entries(tmp_path / "checks").items()}["visits"]
    rules = {name.lower(): rule for name, rule in visits["rules"].items()}
    assert (visits["time_column"].lower(), rules["fresh"]["max_age"]) == ("seen_at", "60h")
    assert {"shop_id_seen_at_unique", "shop_id_references", "device_in_list"} <= rules.keys()
    assert "clerk_id_references" not in rules  # it has orphans


def test_bigquerys_foreign_keys_may_leave_the_project():
    need("google.cloud.bigquery")
    from google.cloud import bigquery

    from airflow_dq_provider.engines.bigquery.catalog import BigQueryCatalog

    table = bigquery.Table("own.sales.orders")
    pairs = [bigquery.table.ColumnReference("a", "y"), bigquery.table.ColumnReference("b", "x")]
    parent = bigquery.TableReference.from_string("other.crm.parts")
    table.table_constraints = bigquery.table.TableConstraints(None, [bigquery.table.ForeignKey("f", parent, pairs)])
    catalog = object.__new__(BigQueryCatalog)
    vars(catalog).update(client=SimpleNamespace(project="own"), describe=lambda name: table)
    [key] = catalog.foreign_keys(TableName(SchemaName("sales"), "orders"))
    assert (key.columns, str(key.parent), key.parent_columns) == (("a", "b"), "other.crm.parts", ("y", "x"))

"""A project for a whole schema: what it holds, and how it judges later rows."""

from datetime import timedelta

import pytest

from airflow_dq_provider.operators import RuleCheckOperator
from tests.init.shop import TODAY, entries, init, open_shop, trade
from tests.support.command import dq_on

pytestmark = pytest.mark.engines("duckdb", "postgres")


def test_the_project_follows_the_keys_and_the_rows(wh, tmp_path):
    open_shop(wh)
    said = init(wh, tmp_path / "checks").stdout
    assert f"dq run {tmp_path / 'checks'} --conn warehouse --store-schema {wh.store}" in said
    assert f'conn_id="warehouse", store_schema="{wh.store}")' in said.splitlines()[-1]
    found = entries(tmp_path / "checks")
    assert {name: entry["time_column"] for name, entry in found.items() if "time_column" in entry} == {
        "orders": "ordered_at",
        "visits": "visited_on",
    }
    orders, visits, returns = (found[name]["rules"] for name in ("orders", "visits", "returns"))
    assert orders["buyer_references"]["ref_columns"] == ["customer_id"]
    assert orders["channel_in_list"]["values"] == ["phone", "shop", "web"]
    assert not {"has_rows", "promotion_in_list", "month_range", "month_in_list", "order_id_range"} & orders.keys()
    assert {"fresh", "has_rows", "volume", "id_unique", "customer_id_references"} <= visits.keys()
    assert found["order_lines"]["rules"]["order_id_line_unique"]["columns"] == ["order_id", "line"]
    assert list(found["currencies"]["rules"]) == ["columns", "has_rows", "code_unique"]
    assert "order_id_unique" in found["large_orders"]["rules"]
    # An empty table.
    assert (found["returns"]["key"], list(returns)) == (
        ["return_no"],
        ["columns", "return_no_unique", "sale_item_references"],
    )
    assert returns["sale_item_references"]["ref_columns"] == ["order_id", "line"]

    rules = [rule for entry in found.values() for rule in entry["rules"].values()]
    assert all(rule["description"] for rule in rules)
    assert not [rule for rule in rules if rule["check"] == "range" and ("max" in rule or rule["min"])]
    assert sum(len(file.read_text().splitlines()) for file in (tmp_path / "checks").iterdir()) <= len(rules) + 5 * len(
        found
    )
    assert not wh.sql(f"SELECT 1 FROM information_schema.schemata WHERE schema_name = '{wh.store}'")


def test_the_next_month_passes_and_faults_do_not(wh, tmp_path):
    open_shop(wh)
    init(wh, tmp_path / "checks")
    trade(wh, TODAY, TODAY + timedelta(days=30))
    wh.sql(
        "INSERT INTO {data}.currencies VALUES ('JPY', 'Yen', NULL)", "INSERT INTO {data}.returns VALUES (1, 2, NULL)"
    )
    dq_on(wh, "run", tmp_path / "checks")

    visits = entries(tmp_path / "checks")["visits"]
    for row, fault in enumerate(("customer_id = NULL", "customer_id = 3", "device = 'fax'", "duration = -1", "id = 0")):
        wh.sql(f"UPDATE {{data}}.visits SET {fault} WHERE id = {4100 + row}")
    result = wh.run(RuleCheckOperator, table=visits["table"], rules=list(visits["rules"].values()))
    assert result["rows_failed"] == 6  # both rows with the same id
    dq_on(wh, "run", tmp_path / "checks", exit_code=1)

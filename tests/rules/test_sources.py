"""Rules from tables and files, and what is refused before any change."""

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from tests.rules.orders import POSITIVE, Orders
from tests.support.command import dq_json

pytestmark = pytest.mark.either_plan

HANA_LAYOUT = (
    "DQERR_ID int, TABLE_NAME text, COLUMN_NAME text, VALIDATION_RULE text, VALIDATION_RULE_DESC text, "
    "ERROR_CODE int, ACTIVE_KEY int"
)


def test_the_stores_own_table_is_the_default(wh, caplog):
    orders = Orders(wh, (1, "a", 1, -1), (2, "x", 1, 5))
    with pytest.raises(AirflowFailException, match="dq_rules has no active rule"):
        orders.check(rules=None)
    with wh.engine() as engine:
        columns = ", ".join(map(engine.dialect.quote, ["id", "table", "column", "check", "min", "values"]))
    for values in (
        """'1', '{data}.orders', 'amount', 'range', '0', NULL""",
        """'2', 'ORDERS', 'customer', 'in_list', NULL, '["a"]'""",
        """'3', '{data}.other', 'amount', 'no such check', NULL, NULL""",
        """'4', NULL, NULL, NULL, NULL, NULL""",
        """'5', '{data}.order', 'amount', 'not_null', NULL, NULL""",
    ):
        wh.sql(f"INSERT INTO {{store}}.dq_rules ({columns}) VALUES ({values})")
    orders.check(rules=None)
    assert orders.errors() == [(1, "1", None), (2, "2", None)]
    assert "their table is [None]" in caplog.text
    assert ".order apply to no table" in caplog.text


def test_the_layout_of_hana_shops_is_read_unchanged(wh):
    orders = Orders(wh, (1, "a", 1, -1))
    identifier = f'"{wh.data.upper()}"."ORDERS"'
    rows = [
        (1, identifier, "AMOUNT", "amount < 0", "Negative", 501, 1),
        (2, identifier, "AMOUNT", "amount < 5", "Switched off", 502, 0),
        (3, identifier, "AMOUNT", "amount < 5", "Never switched on", 503, None),
        (5, identifier, "AMOUNT, ID", "amount > id", "Two columns", 505, 1),
        (4, '"ELSEWHERE"."ORDERS"', "AMOUNT", "amount < 5", "Another table", 504, 1),
    ]
    orders.check(rules=None, rules_table=wh.create("shop_rules", HANA_LAYOUT, rows))
    assert orders.errors("dq_rule_id, dq_column, dq_code, dq_value") == [("1", "amount", "501", "-1")]


def test_a_file_gives_each_table_its_own_rules(wh, tmp_path, caplog):
    orders = Orders(wh, (1, "a", 1, -1))
    path = tmp_path / "rules.csv"
    path.write_text(
        f"id,table,violated_when\nmine,{orders.name},amount < 0\nany,,amount < 1\ntypo,{wh.data}.order,id = 1\n"
    )
    orders.check(rules=None, rules_file=path)
    assert orders.errors() == [(1, "any", None), (1, "mine", None)]
    assert "apply to no table" in caplog.text


@pytest.mark.engines("duckdb")
def test_a_table_without_a_schema_means_the_default_schemas_if_it_has_one(wh, tmp_path, caplog):
    orders = Orders(wh, (1, "a", 1, -1))
    path = tmp_path / "rules.csv"
    path.write_text("id,table,violated_when\nbare,orders,amount < 0\nany,,amount > 9\n")
    assert dq_json(wh, "rules", "validate", path, "--table", orders.name) == {"rules": 2, "compiled": True}
    wh.sql("CREATE TABLE main.orders (id INTEGER)")
    assert orders.check(rules=None, rules_file=path)["errors"] == 0
    assert f"apply to main.orders, and not to {orders.name}" in caplog.text


def broken(**fields):
    return {"rules": [POSITIVE, {"id": "culprit", **fields}]}


REFUSALS = [
    (broken(violated_when="no_such_column > 1"), "Rule 'culprit' cannot run"),
    (broken(violated_when="SUM(amount) > 1"), "Rule 'culprit' cannot run"),
    (broken(violated_when="CAST(customer AS INTEGER) > 1"), "Rule 'culprit' cannot run"),
    (broken(violated_when="1 = 1; DROP TABLE x"), "'culprit'.*second statement"),
    (broken(violated_when="1 = 1) OR (1 = 1"), "'culprit'.*unbalanced"),
    (broken(column="customer", check="matches", pattern="^(?!TMP)"), "'culprit'.*lookahead"),
    (broken(column="amont", check="not_null"), "'culprit'.*Did you mean 'amount'"),
    (broken(column="amount", check="range", min="many"), "'culprit'.*not a number"),
    (broken(column="amount", check="range", min=2, max=1), "'culprit'.*above `max`"),
    (broken(column="amount", check="range", min=2, max="NaN"), "'culprit'.*NaN is in no range"),
    (broken(column="customer", check="range", min=2), "'culprit'.*holds text"),
    (broken(column="booked", check="range", min="01/02/2024"), "'culprit'.*more than one date"),
    (broken(column="id", check="in_query", query="DELETE FROM x"), "'culprit'.*not a SELECT"),
    (broken(violated_when="amount < 0", where="status = 0"), "'culprit' reads the status column"),
    ({"rules": [POSITIVE, POSITIVE]}, "2 rules .* 'positive'"),
    ({"rules": [{**POSITIVE, "active": False}]}, "no active rule"),
    ({"rule_ids": ["positiv"]}, "Did you mean 'positive'"),
    ({"where": "nonsense > 1"}, "`where` cannot run"),
    ({"where": "Status = 0"}, "`where` reads the status column"),
    ({"key": ["idd"]}, "no column 'idd'"),
    ({"status_column": "customer"}, "not a number"),
    ({"time_column": None}, "`hold_by` needs"),
    ({"time_column": "amount", "window_end": "2024-01-01"}, "needs a date"),
    ({"window_start": "yesterday"}, "not an ISO date"),
    ({"passed_status": 6}, "must differ"),
    ({"rules_file": "rules.yaml"}, "only one of"),
    ({"conn_id": "absent"}, "no Airflow connection 'absent'"),
]


def test_mistakes_are_refused_by_name_without_retries_or_changes(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    for arguments, message in [*REFUSALS, ({"table": f"{wh.data}.ordres"}, "Did you mean 'orders'")]:
        with pytest.raises(AirflowFailException, match=message):
            orders.check(**arguments)
    assert orders.statuses() == [0, 0]
    assert orders.errors() == []
    assert wh.sql("SELECT DISTINCT outcome FROM {store}.dq_runs") == [("failed",)]

"""A store that every job has written to, with values that must stay text."""

from airflow_dq_provider import operators
from tests.rules.orders import Orders

SCRIPT = "<script>alert(1)</script>"
FORMULA = "=1+1"
#: Data values, which only some visitors may see.
VALUES = ("alert(1)", FORMULA, "9999-01-01", "secret")


def fill(wh):
    orders = Orders(wh, (1, SCRIPT, 1, 5), (2, SCRIPT, 2, 5), (3, FORMULA, 1, 5), (4, " secret", 2, 5), (5, "b", 2, 5))
    rules = [{"id": "plain", "column": "customer", "check": "matches", "pattern": "[a-z ]+", "where": "id <> 2"}]
    for day in (2, 1):
        orders.check(on=day, rules=rules, passed_status=0, context={"run_id": f"day {day}"})
    trim = {"id": "trim", "column": "customer", "when": {"check": "contains", "pattern": "^ "}}
    wh.run(
        operators.ScrubOperator, table=orders.name, key="id", cleaning=[trim | {"action": "replace_all", "value": ""}]
    )

    contracts = wh.create("contracts", "id int, ends_on date", [(1, "2024-01-01"), (2, "2024-02-01")])
    wh.run(operators.ProfileTableOperator, table=contracts)
    wh.insert("contracts", [(3, "9999-01-01")] * 4)
    wh.run(operators.ProfileTableOperator, table=contracts)
    catalog = wh.run(operators.DiscoverCatalogOperator, schemas=[wh.data])
    for chunk in wh.run(operators.PlanDateScanOperator, catalog=catalog, chunks=1):
        wh.run(operators.ScanDatesOperator, chunk=chunk)
    return orders

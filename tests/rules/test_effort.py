"""How much a check asks of the warehouse: its requests, its scans and its writes."""

import random
import re
from unittest.mock import patch

import pytest

from airflow_dq_provider.engines.base import Session
from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import POSITIVE, SMALL, Orders, counts

pytestmark = pytest.mark.engines("duckdb", "postgres")


@pytest.fixture
def sent():
    with patch.object(Session, "_wait_for", autospec=True, side_effect=Session._wait_for) as spy:
        yield spy


def keyed_orders(wh, *rows):
    orders = Orders(wh, *rows)
    wh.sql(f"ALTER TABLE {orders.name} ADD PRIMARY KEY (id)")
    return orders


def test_a_routine_check_takes_at_most_fifty_round_trips(wh, sent):
    orders = keyed_orders(wh, (1, "a", 1, -1), (2, "a", 1, 5), (3, "b", 1, -1))
    rules = [POSITIVE, {"id": "volume", "check": "row_count", "anomaly": True, "severity": "warn"}]
    orders.check(on=1, rules=rules)
    orders.set(1, "amount = 1")
    orders.add((4, "b", 2, 5), (5, "c", 2, -1), (6, "d", 2, 5), (7, "e", 1, 5))
    sent.reset_mock()
    result = orders.check(on=2, rules=rules)
    assert sent.call_count <= 50
    assert (result["rows_released"], result["rows_late"]) == (1, 1)
    assert orders.statuses() == [1, 1, 6, 7, 6, 1, 1]


def test_only_the_holds_that_change_are_written(wh):
    bad = [(1, "a", 1, -1), (2, "b", 1, -1), (3, "c", 1, -1), (4, "c", 2, -1)]
    orders = keyed_orders(wh, *bad, (5, "a", 3, 5), (6, "b", 3, 5), (7, "c", 3, 5))
    orders.check()
    holds = f"{wh.store}.dq_holds_{wh.data}_orders"
    wh.sql(f"ALTER TABLE {holds} ADD COLUMN mark TEXT", f"UPDATE {holds} SET mark = 'old'")
    orders.set(2, "amount = 1")
    orders.set(3, "amount = 1")
    orders.add((8, "a", 4, 5))
    orders.check(on=4)
    assert wh.sql(f"SELECT dq_k0, dq_b0, mark FROM {holds} ORDER BY 1") == [(5, 1, "old"), (7, 4, None), (8, 1, None)]


def test_a_hold_follows_the_spelling_of_its_keys(wh):
    if wh.name == "postgres":
        wh.sql("CREATE COLLATION {data}.nocase (provider = icu, locale = 'und-u-ks-level2', deterministic = false)")
    collation = "{data}.nocase" if wh.name == "postgres" else "NOCASE"
    wh.sql(
        f"CREATE TABLE {{data}}.t (id TEXT COLLATE {collation}, customer INT, amount INT)",
        "INSERT INTO {data}.t VALUES ('k1', 1, -1), ('k2', 1, 1)",
    )
    for held in [("k2", "k1"), ("K2", "K1")]:
        wh.run(RuleCheckOperator, table=f"{wh.data}.t", key="id", hold_by="customer", order_by="id", rules=[POSITIVE])
        assert wh.sql("SELECT dq_k0, dq_b0 FROM {store}.dq_holds_{data}_t") == [held]
        wh.sql("UPDATE {data}.t SET id = upper(id)")


@pytest.mark.parametrize("rules", [[POSITIVE], [POSITIVE, SMALL]], ids=["one rule", "two"])
@pytest.mark.parametrize("key", [None, "id"])
def test_no_rule_sees_a_row_that_a_view_leaves_out(wh, key, rules):
    wh.create("lines", "id int, customer int, price text")
    wh.insert("lines", [(1, 1, "10"), (2, 1, "-4"), (3, 2, "unknown")])
    wh.create("active", "customer int")
    wh.insert("active", [(1,)])
    wh.sql(
        "CREATE VIEW {data}.priced AS SELECT id, CAST(price AS INT) AS amount FROM {data}.lines "
        "WHERE customer IN (SELECT customer FROM {data}.active)"
    )
    result = wh.run(RuleCheckOperator, table=f"{wh.data}.priced", key=key, rules=rules)
    assert counts(result) == {"rows_checked": 2, "rows_failed": 1, "errors": 1}


@pytest.mark.parametrize("mode", ["keyed", "counted", "counted beside a table rule", "counted within a subquery"])
@pytest.mark.always_on("duckdb", "postgres")
def test_many_patterns_are_spread_over_scans_and_counted_right(wh, sent, mode):
    pick = random.Random(mode)
    rows = [(n, "".join(f"<{k}>" for k in pick.sample(range(70), pick.choice([0, 0, 1, 3]))), n % 4) for n in range(80)]
    table = wh.create("notes", "id int, note text, part int")
    wh.insert("notes", rows)
    search = "note ~ '<{}>'" if wh.name == "postgres" else "regexp_matches(note, '<{}>')"
    rules = [
        {"id": f"r{k}", "severity": "error" if k % 5 else "warn"}
        | (
            {"violated_when": search.format(k)}
            if k % 2
            else {"column": "note", "check": "contains", "pattern": f"<{k}>", "negate": True}
        )
        for k in range(70)
    ]
    rules.append({"id": "listed", "violated_when": f"id IN (SELECT id FROM {table} WHERE id < 9)"})
    rules += [{"id": "filled", "check": "row_count", "min": 1}] * ("table rule" in mode)
    where = f"part IN (SELECT part FROM {table} WHERE part > 0)" if "subquery" in mode else "part > 0"
    sent.reset_mock()
    result = wh.run(RuleCheckOperator, table=table, key="id", rules=rules, where=where, count_only=mode != "keyed")

    statements = [sql for call in sent.call_args_list for sql in call.args[1].split(";\n") if "1 = 0" not in sql]
    inside = [(n, {int(k) for k in re.findall(r"\d+", note)}) for n, note, part in rows if part]
    assert counts(result) == {
        "rows_checked": len(inside),
        "rows_failed": sum(n < 9 or any(k % 5 for k in broken) for n, broken in inside),
        "errors": sum((n < 9) + sum(k % 5 > 0 for k in broken) for n, broken in inside),
        "warnings": sum(k % 5 == 0 for _, broken in inside for k in broken),
    }
    failed = dict(wh.sql("SELECT rule_id, rows_failed FROM {store}.dq_rule_results WHERE rule_id LIKE 'r%'"))
    assert failed == {f"r{k}": sum(k in broken for _, broken in inside) for k in range(70)}
    if mode == "keyed":
        scans = [set(re.findall(r"<\d+>", sql)) for sql in statements if "dq_bad" in sql]
        assert sorted(set(map(len, scans))) == ([10, 30] if wh.name == "postgres" else [70])

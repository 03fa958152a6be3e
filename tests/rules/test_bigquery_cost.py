"""What a daily check costs on BigQuery, by the model in tests/support/bigquery/bill.py."""

import os
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
import requests

from airflow_dq_provider.operators import RuleCheckOperator

pytestmark = pytest.mark.engines("bigquery")

TODAY = date(2024, 6, 30)
NARROW = {"id", "customer", "booked", "status"}
ROW_RULES = [
    {"id": "positive", "column": "amount", "check": "range", "min": 0},
    {"id": "noted", "column": "note", "check": "not_null"},
]
TABLE_RULES = [
    {"id": "loaded", "check": "row_count", "min": 1},
    {"id": "mean", "check": "metric", "sql": "AVG(amount)", "max": 100},
    {"id": "fresh", "check": "freshness", "column": "booked", "max_age": "2d"},
]


class Bill:
    def __init__(self):
        self.statements = requests.get(f"{os.environ['BIGQUERY_EMULATOR_HOST']}/bill", timeout=10).json()
        self.cells = [cell for statement in self.statements for cell in statement["cells"]]
        self.total = sum(rows for *_, rows in self.cells)
        self.jobs = len({statement["job"] for statement in self.statements})

    def days(self, *columns):
        """How many days ago each partition is in which one of the columns was read."""
        return {(TODAY - date.fromisoformat(day)).days for column, day, _ in self.cells if column in columns}


class Site:
    """Five rows a day, which passed until yesterday."""

    def __init__(self, wh, days, **arguments):
        self.wh, self.table = wh, f"{wh.data}.billed"
        wh.sql(
            f"CREATE OR REPLACE TABLE {self.table} (id INT64, customer INT64, booked TIMESTAMP, amount INT64, "
            "note STRING, wide STRING, status INT64) PARTITION BY DATE(booked)",
            f"INSERT INTO {self.table} SELECT age * 10 + n, n, TIMESTAMP_ADD(TIMESTAMP '{TODAY} 12:00:00+00', "
            f"INTERVAL -24 * age HOUR), 5, 'n', 'w', IF(age = 0, 0, 1) "
            f"FROM UNNEST(GENERATE_ARRAY(0, {days - 1})) AS age, UNNEST(GENERATE_ARRAY(1, 5)) AS n",
        )
        self.arguments = {
            "table": self.table,
            "key": ["id"],
            "rules": ROW_RULES + TABLE_RULES,
            "time_column": "booked",
            "status_column": "status",
            "passed_status": 1,
            "hold_by": ["customer"],
            **arguments,
        }

    def set(self, id_, assignment):
        self.wh.sql(f"UPDATE {self.table} SET {assignment} WHERE id = {id_}")

    def check(self, days_ago=0, **arguments):
        start = TODAY - timedelta(days=days_ago)
        window = {"window_start": start, "window_end": start + timedelta(days=1)}
        instance = SimpleNamespace(try_number=1, run_id=os.urandom(8).hex(), dag_id="daily", map_index=-1)
        Bill()
        self.result = self.wh.run(RuleCheckOperator, {"ti": instance}, **{**self.arguments, **window, **arguments})
        return Bill()

    def stopped(self):
        return dict(self.wh.sql(f"SELECT id, status FROM {self.table} WHERE status <> 1"))


def test_the_model_bills_what_does_not_prune(wh):
    site = Site(wh, days=10)
    today = f"booked >= TIMESTAMP '{TODAY}'"
    for statement, cells in {
        f"SELECT amount FROM (SELECT * FROM {{t}} WHERE {today})": 2 * 5,
        f"SELECT amount FROM {{t}} WHERE {today} OR status = 0": 3 * 50,
        "SELECT amount FROM {t} WHERE booked >= (SELECT MAX(booked) FROM {t})": 2 * 50,
        f"UPDATE {{t}} SET status = 1 WHERE `billed`.{today}": 7 * 5,
        "UPDATE {t} SET status = 1 WHERE status = 0": 7 * 50,
    }.items():
        Bill()
        wh.sql(statement.replace("{t}", f"`local`.`{wh.data}`.`billed`"))
        assert Bill().total == cells, statement
    assert site.stopped() == {}


def test_a_routine_check_reads_one_days_rule_columns_in_few_jobs_whatever_the_history(wh):
    bills = {}
    for days in (40, 400):
        wh.store += "x"
        site = Site(wh, days, look_back="30d")
        site.check(days_ago=1)
        site.set(1, "amount = -1")
        site.set(2, "customer = 1")
        bill = bills[days] = site.check()
        assert (site.stopped(), site.result["errors_beyond_look_back"]) == ({1: 6, 2: 7}, 0)
        assert bill.days("amount", "note", "wide") == {0}
        assert bill.days(*NARROW) == set(range(31))
        assert bill.jobs <= 5
        assert len(bill.statements) <= 15
        assert sum(statement["sql"].startswith("UPDATE") for statement in bill.statements) == 1
    assert bills[400].total <= 1.5 * bills[40].total


def test_late_rows_and_corrections_add_their_own_days_only(wh):
    site = Site(wh, days=40)
    site.set(381, "amount = -1, status = 0")
    site.set(381, "customer = 9")
    site.set(21, "customer = 9")
    site.set(102, "status = 0")
    assert site.check().days("amount", "wide") == {0, 2, 10, 38}
    assert site.stopped() == {381: 6, 21: 7}
    assert site.check().days("amount", "wide") == {0, 38}
    site.set(381, "amount = 1")
    assert site.check().days("amount", "wide") == {0, 2, 38}
    assert site.stopped() == {}


def test_holds_reach_back_to_the_oldest_open_error_and_an_old_warning_is_left(wh):
    rules = [ROW_RULES[0], {**ROW_RULES[1], "severity": "warn"}]
    site = Site(wh, days=100, rules=rules)
    site.set(121, "amount = -1, customer = 9, status = 0")
    site.set(901, "note = NULL, status = 0")
    site.check(days_ago=12)
    site.set(1, "customer = 9")
    bill = site.check(look_back="5d")
    assert site.stopped() == {121: 6, 1: 7}
    assert (site.result["errors_beyond_look_back"], site.result["resolved_errors"]) == (2, 0)
    assert (max(bill.days("customer")), max(bill.days("id")), bill.days("amount")) == (12, 20, {0})
    wh.sql(f"DELETE FROM {site.table} WHERE id = 121")
    site.check(look_back="5d")
    assert (site.stopped(), site.result["resolved_errors"]) == ({}, 1)


def test_without_a_status_column_the_check_is_as_cheap(wh):
    site = Site(wh, days=40, status_column=None, passed_view="good", look_back="3d")
    site.check(days_ago=1)
    site.set(1, "amount = -1")
    site.set(2, "customer = 1")
    bill = site.check()
    assert (bill.days("amount"), bill.days("id")) == ({0}, {0, 1, 2, 3})
    assert bill.jobs <= 5
    assert len(bill.statements) <= 15
    passed = {age * 10 + n for age in range(5) for n in range(1, 6)} - {1, 2}
    assert {id_ for (id_,) in wh.sql("SELECT id FROM {store}.good")} == passed


def test_a_counted_check_is_one_query_on_the_table(wh):
    known = {"id": "known", "column": "customer", "check": "in_query", "query": "SELECT n FROM UNNEST([1, 2, NULL]) n"}
    site = Site(wh, days=40, status_column=None, hold_by=None, rules=[*ROW_RULES, known, *TABLE_RULES])
    bill = site.check(count_only=True)
    assert (site.result["rows_checked"], site.result["rows_failed"], site.result["rules_failed"]) == (5, 3, [])
    assert sum(bool(statement["cells"]) for statement in bill.statements) == 1
    assert bill.days("amount", "note", "customer", "wide") == {0}

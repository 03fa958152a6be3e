"""Random tables and random histories, against the model."""

import random
from dataclasses import astuple, replace
from datetime import date

import pytest

from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.model import ERROR, HELD, RULES, Model, Row

COLUMNS = "serial int, shop text, nr int, customer int, booked date, seq int, amount int, note text, status int"
DAYS = range(1, 5)


def day(number):
    return number and date(2024, 1, number)


class Trial:
    """Makes each change to the table and to the model."""

    def __init__(self, wh, seed, table="feed"):
        self.wh, self.random, self.table = wh, random.Random(seed), table
        self.model = Model(passed=seed % 2)
        self.bad_keys = seed % 3 != 0
        self.serial = 0
        self.name = wh.create(table, COLUMNS)
        self.insert(24)

    def sometimes(self, rare, usual, chance=0.1):
        return rare if self.random.random() < chance else usual

    def insert(self, count):
        pick, rows = self.random, []
        for _ in range(count):
            self.serial += 1
            key = ("a", self.serial)
            if self.bad_keys:
                key = (self.sometimes(None, "a", 0.05), self.sometimes(pick.randint(1, self.serial), self.serial, 0.2))
            place = [self.sometimes(None, pick.randint(1, 4)) for _ in ("customer", "day", "seq")]
            amount = self.sometimes(pick.choice([-1, 500, None]), 5, 0.25)
            rows.append(Row(self.serial, *key, *place, amount, self.sometimes(None, "n"), self.sometimes(None, 0)))
        self.model.rows += rows
        self.wh.insert(self.table, [astuple(replace(row, day=day(row.day))) for row in rows])

    def edit(self):
        failed = [row for row in self.model.rows if row.status == ERROR]
        row = self.random.choice(self.sometimes(failed, self.model.rows, 0.7) or self.model.rows)
        edits = [("amount", 1)] * 4 + [
            ("amount", -2),
            ("status", 9),
            ("status", 0),
            ("customer", 1),
            ("shop", "a"),
            None,
        ]
        if edit := self.random.choice(edits):
            setattr(row, *edit)
            self.wh.sql(f"UPDATE {self.name} SET {edit[0]} = {edit[1]!r} WHERE serial = {row.serial}")
        else:
            self.model.rows.remove(row)
            self.wh.sql(f"DELETE FROM {self.name} WHERE serial = {row.serial}")

    def run(self, start=None, end=None, reprocess=True, rule_ids=None, only_customer=None, **more):
        expected = self.model.run(start, end, reprocess, rule_ids, only_customer)
        arguments = {
            "table": self.name,
            "key": ["shop", "nr"],
            "rules": RULES,
            "time_column": "booked",
            "hold_by": ["customer"],
            "order_by": ["booked", "seq"],
            "status_column": "status",
            "passed_status": self.model.passed,
            "window_start": day(start),
            "window_end": day(end),
            "reprocess": reprocess,
            "rule_ids": rule_ids,
            "where": only_customer and f"customer = {only_customer}",
        }
        result = self.wh.run(RuleCheckOperator, **{**arguments, **more})
        self.error_table = result["error_table"]
        return {name: result[name] for name in expected}, expected

    def statuses(self):
        return dict(self.wh.sql(f"SELECT serial, status FROM {self.name}"))

    def open_errors(self):
        rows = self.wh.sql(f"SELECT shop, nr, dq_rule_id FROM {self.error_table} WHERE dq_resolved_at IS NULL")
        assert len(rows) == len(set(rows))
        return {((shop, no), rule) for shop, no, rule in rows}

    def held_keys(self):
        return set(self.wh.sql(f"SELECT shop, nr FROM {{store}}.dq_held_{self.wh.data}_{self.table}"))

    def assert_like_model(self):
        assert self.statuses() == {row.serial: row.status for row in self.model.rows}
        assert self.open_errors() == self.model.open
        assert self.held_keys() == {row.key for row in self.model.rows if row.status == HELD}


@pytest.mark.sampled(1)
@pytest.mark.parametrize("seed", range(6))
def test_every_run_of_a_random_history_matches_the_model(wh, seed):
    trial = Trial(wh, seed)
    for _ in range(10):
        start = trial.random.choice(DAYS)
        actual, expected = trial.run(
            trial.sometimes(None, start, 0.2),
            trial.sometimes(None, start + 1, 0.2),
            reprocess=trial.sometimes(False, True, 0.3),
            rule_ids=trial.sometimes([trial.random.choice(RULES)["id"]], None, 0.2),
            only_customer=trial.sometimes(2, None, 0.15),
        )
        assert actual == expected
        trial.assert_like_model()
        for _ in range(trial.random.randint(0, 3)):
            trial.edit()
        trial.insert(trial.random.randint(0, 2))


@pytest.mark.sampled(0)
@pytest.mark.parametrize("seed", range(10, 13))
def test_windows_in_any_order_and_number_equal_one_run(wh, seed):
    once, piecemeal = Trial(wh, seed, "once"), Trial(wh, seed, "piecemeal")
    once.run()
    once.assert_like_model()
    for start in piecemeal.random.sample([*DAYS, *piecemeal.random.choices(DAYS, k=2)], k=6):
        piecemeal.run(start, start + 1, reprocess=seed % 2 == 0)
    assert piecemeal.statuses() == once.statuses()
    assert piecemeal.open_errors() == once.open_errors()


@pytest.mark.sampled(0)
@pytest.mark.parametrize("seed", [3, 9])
def test_without_a_status_column_the_view_shows_what_the_column_would(wh, seed):
    trial = Trial(wh, seed)
    untouched = trial.statuses()
    for _ in range(6):
        start = trial.random.choice(DAYS)
        actual, expected = trial.run(start, start + 1, status_column=None, passed_view=f"{wh.data}.good")
        assert actual == expected
        assert trial.open_errors() == trial.model.open
        assert {serial for (serial,) in wh.sql("SELECT serial FROM {data}.good")} == {
            row.serial for row in trial.model.rows if row.status == 1
        }
        for row in [row for row in trial.model.rows if row.status == ERROR][:1]:
            row.amount = 1
            wh.sql(f"UPDATE {trial.name} SET amount = 1 WHERE serial = {row.serial}")
    assert trial.statuses() == untouched

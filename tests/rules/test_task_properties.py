"""Random tasks, schedules and zones on one table, against the model."""

import random
from dataclasses import astuple, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.tasks_model import Model, Row, Task, breaks

#: Each with a day on which its clocks change.
ZONES = {"America/New_York": "2024-03-10", "Europe/London": "2024-10-27", "Australia/Lord_Howe": "2024-04-07"}
LIMITS = [(0, 999), (-99, 100), (1, 50), (-5, 500)]


class Site:
    def __init__(self, wh, seed):
        self.wh, self.random = wh, random.Random(seed)
        pick = self.random
        self.zone = list(ZONES)[seed % 3]
        self.model, self.has_dates = Model(ZoneInfo(self.zone)), seed % 2 == 0
        self.start = datetime.fromisoformat(ZONES[self.zone]).replace(tzinfo=UTC) - timedelta(days=2)
        booked = "date" if self.has_dates else "timestamptz"
        self.name = wh.create("feed", f"id int, customer int, country text, booked {booked}, amount int, status int")
        self.tasks = [
            Task(
                name,
                pick.choice([None, "DE", "AT"]),
                {rule: pick.choice(LIMITS) for rule in "12"[: pick.randint(1, 2)]},
            )
            for name in "abc"[: pick.randint(2, 3)]
        ]
        self.serial = 0
        for task in self.tasks:
            self.run(task, 0, 1)
        self.insert(24)

    def insert(self, count):
        pick, rows = self.random, []
        for self.serial in range(self.serial + 1, self.serial + 1 + count):  # noqa: B020
            at = self.start + timedelta(hours=pick.randrange(24, 72))
            place = (pick.randint(1, 6), pick.choice(["DE", "AT", "CH"]), at.date() if self.has_dates else at)
            rows.append(Row(self.serial, *place, pick.choice([5] * 8 + [-1, 0, 70, 400])))
        self.model.rows += rows
        self.wh.insert("feed", list(map(astuple, rows)))

    def mend_a_row(self):
        row = self.random.choice([row for row in self.model.rows if row.status == 6] or self.model.rows)
        if self.random.random() < 0.3:
            row.country = self.random.choice(["DE", "AT"])
            self.wh.sql(f"UPDATE {self.name} SET country = '{row.country}' WHERE id = {row.id}")
        elif self.random.random() < 0.6:
            row.amount = 5
            self.wh.sql(f"UPDATE {self.name} SET amount = 5 WHERE id = {row.id}")
        else:
            self.model.rows.remove(row)
            self.wh.sql(f"DELETE FROM {self.name} WHERE id = {row.id}")

    def changed(self, task):
        """Renamed, or with a rule edited, renamed or removed."""
        (rule, limits), *rest = task.rules.items()
        edits = [{rule: self.random.choice(LIMITS), **dict(rest)}, {rule + "x": limits, **dict(rest)}, {rule: limits}]
        return self.random.choice([replace(task, name=task.name + "2"), *(replace(task, rules=each) for each in edits)])

    def run(self, task, first_hour, hours):
        start = self.start + timedelta(hours=first_hour)
        before = {row.id: row.status for row in self.model.rows}
        expected = self.model.run(task, start, start + timedelta(hours=hours))
        result = self.wh.run(
            RuleCheckOperator,
            {"data_interval_start": start, "data_interval_end": start + timedelta(hours=hours)},
            **{"task_id": task.name, "table": self.name, "key": "id", "time_column": "booked", "timezone": self.zone},
            **{"status_column": "status", "passed_status": 1, "hold_by": "customer"},
            where=task.country and f"country = '{task.country}'",
            rules=[
                {"id": rule, "column": "amount", "check": "range", "min": low, "max": high}
                for rule, (low, high) in task.rules.items()
            ],
        )
        assert result["rows_checked"] == expected
        assert dict(self.wh.sql(f"SELECT id, status FROM {self.name}")) == {r.id: r.status for r in self.model.rows}
        errors = self.wh.sql(
            f"SELECT id, dq_rule_id, dq_task FROM {result['error_table']} WHERE dq_resolved_at IS NULL"
        )
        assert sorted(errors) == sorted((*error[:2], finder) for error, finder in self.model.open.items())
        # The promise itself, whatever the model does.
        for row in (row for row in self.model.rows if row.status == 1 != before[row.id]):
            covering = [each for each in self.model.known.values() if each.covers(row)]
            assert not any(breaks(row, limits) for each in covering for limits in each.rules.values())


@pytest.mark.sampled(0)
@pytest.mark.parametrize("seed", range(6))
def test_every_run_of_several_tasks_matches_the_model(wh, seed):
    site = Site(wh, seed)
    pick = site.random
    for _ in range(10):
        turn = pick.randrange(len(site.tasks))
        if pick.random() < 0.3:
            site.tasks[turn] = site.changed(site.tasks[turn])
        hours = pick.choice([1, 6, 24, 48])
        site.run(site.tasks[turn], pick.randrange(20, 72), hours)
        for _ in range(pick.randint(0, 2)):
            site.mend_a_row()
        site.insert(pick.randint(0, 2))

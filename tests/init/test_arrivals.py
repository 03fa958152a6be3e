"""Time columns, freshness and volume, for tables with different rhythms."""

from datetime import UTC, date, datetime, timedelta

import pytest

from airflow_dq_provider.jobs.init.job import init_project
from airflow_dq_provider.jobs.init.spec import Init
from airflow_dq_provider.jobs.rules.job import count_rules
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.store.runs import Run

pytestmark = pytest.mark.engines("duckdb")
NOW = datetime(2024, 7, 2, 3, tzinfo=UTC)
DAYS = [date(2024, 7, 1) - timedelta(days=n) for n in range(300)]


def suggested(wh, folder, days, column="booked_on", rows_a_day=12):
    wh.create("t", f"{column} date", [(day,) for day in days] * rows_a_day)
    with wh.engine() as engine:
        [written] = init_project(engine, Init(folder=folder / "checks", schemas=[wh.data]), NOW).written
    return written.entry


@pytest.mark.parametrize(
    ("days", "column", "is_windowed", "max_age", "severities"),
    [
        (DAYS, "booked_on", True, "36h", {"fresh": "error", "has_rows": "error", "volume": "warn"}),
        ([day for day in DAYS if day.weekday() < 5], "booked_on", True, "4d", {"fresh": "error", "volume": "warn"}),
        (DAYS[1:], "booked_on", True, "51h", {"fresh": "error", "volume": "warn"}),
        (DAYS[:10], "booked_on", True, "36h", {"fresh": "warn", "volume": "warn"}),
        (DAYS[100:], "booked_on", True, "36h", {"fresh": "warn", "volume": "warn"}),
        (DAYS, "updated_on", True, "36h", {"fresh": "warn"}),
        ([day for day in DAYS if day.day == 1], "booked_on", False, "46d", {"fresh": "error", "has_rows": "error"}),
        ([DAYS[n * n] for n in range(10)], "added_on", False, "25d", {"fresh": "warn", "has_rows": "error"}),
        (DAYS, "birth_date", False, None, {"has_rows": "error"}),
        ([*DAYS, date(9999, 12, 31)], "valid", False, None, {"has_rows": "error"}),
        (DAYS[:1], "loaded_on", False, None, {"has_rows": "warn"}),
    ],
    ids=["daily", "weekdays", "late", "young", "stale", "changes", "monthly", "sporadic", "births", "open", "static"],
)
def test_rhythms(wh, tmp_path, days, column, is_windowed, max_age, severities):
    entry = suggested(wh, tmp_path, days, column)
    rules = {rule["id"]: rule for rule in entry["rules"] if rule["check"] in ("freshness", "row_count")}
    assert entry.get("time_column") == (column if is_windowed else None)
    assert {name: rule.get("severity", "error") for name, rule in rules.items()} == severities
    assert rules.get("fresh", {}).get("max_age") == max_age


def test_a_lookup_table_that_stopped_growing_is_checked_whole(wh, tmp_path):
    entry = suggested(wh, tmp_path, DAYS[100:], "created_on", rows_a_day=1)
    assert "time_column" not in entry
    assert [rule["id"] for rule in entry["rules"] if rule["check"] in ("freshness", "row_count")] == ["has_rows"]


def test_nightly_runs_pass_weekends_and_notice_when_the_rows_stop(wh, tmp_path):
    entry = suggested(wh, tmp_path, [day for day in DAYS if day.weekday() < 5])
    later = [date(2024, 7, 2) + timedelta(days=n) for n in range(21)]
    wh.insert("t", [(day,) for day in later[:15] if day.weekday() < 5] * 12)
    failing = []
    with wh.engine() as engine:
        for day in later:
            start = datetime(day.year, day.month, day.day, tzinfo=UTC)
            run = Run(interval_start=start, interval_end=start + timedelta(days=1))
            failing.append(count_rules(engine, None, run, RuleCheck(**entry)).summary["rules_failed"])
    assert not any(failing[:15])
    assert (failing[15], set(failing[-1])) == (["volume"], {"fresh", "volume"})

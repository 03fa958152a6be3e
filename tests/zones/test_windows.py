"""Which rows a window covers, under schedules in other zones."""

from datetime import date, datetime

import pendulum
import pytest
from airflow.providers.common.compat.sdk import AirflowFailException
from airflow.sdk import DAG
from airflow.timetables.interval import CronDataIntervalTimetable

from airflow_dq_provider.operators import RuleCheckOperator
from tests.support.command import dq_json

ALL_FAIL = [{"id": "all", "violated_when": "id > 0", "severity": "warn"}]
NEW_YORK = "America/New_York"


def dag_in(zone):
    return DAG("d", start_date=pendulum.datetime(2018, 1, 1, tz=zone))


def checked(wh, type_, values, interval=None, **arguments):
    table = wh.create("t", f"id int, seen {type_}", list(enumerate(values, 1)))
    ends = map(datetime.fromisoformat, interval or ())
    context = dict(zip(("data_interval_start", "data_interval_end"), ends, strict=False))
    result = wh.run(RuleCheckOperator, context, table=table, key="id", time_column="seen", rules=ALL_FAIL, **arguments)
    return [values[id_ - 1] for (id_,) in wh.sql(f"SELECT id FROM {result['error_table']} ORDER BY id")]


@pytest.mark.parametrize(
    ("zone", "interval", "days"),
    [
        (NEW_YORK, ("2024-03-09T05:00Z", "2024-03-10T05:00Z"), [9]),
        (NEW_YORK, ("2024-03-10T05:00Z", "2024-03-11T04:00Z"), [10]),  # 23 hours
        ("Asia/Tokyo", ("2024-03-09T15:00Z", "2024-03-10T15:00Z"), [10]),
        ("America/Havana", ("2024-03-09T05:00Z", "2024-03-10T05:00Z"), [9]),  # the 10th has no midnight
        ("UTC", ("2024-03-09T06:00Z", "2024-03-10T06:00Z"), [9, 10]),
        ("UTC", ("2024-03-10T06:00Z", "2024-03-10T07:00Z"), [10]),
    ],
)
def test_a_window_covers_each_day_that_it_touches(wh, zone, interval, days):
    found = checked(wh, "date", [date(2024, 3, n) for n in range(8, 13)], interval, dag=dag_in(zone))
    assert [each.day for each in found] == days


def test_the_timetables_zone_comes_before_the_dags(wh):
    dag = DAG("d", schedule=CronDataIntervalTimetable("@daily", NEW_YORK), start_date=datetime(2024, 1, 1))
    interval = ("2024-01-05T05:00Z", "2024-01-06T05:00Z")
    assert checked(wh, "date", ["2024-01-05", "2024-01-06"], interval, dag=dag) == ["2024-01-05"]


@pytest.mark.parametrize("type_", ["date", "timestamp"])
def test_a_bare_day_is_that_day_in_any_zone(wh, type_):
    window = {"window_start": "2024-01-05", "window_end": "2024-01-06", "dag": dag_in(NEW_YORK)}
    assert checked(wh, type_, ["2024-01-04", "2024-01-05", "2024-01-06"], **window) == ["2024-01-05"]


@pytest.mark.parametrize(("timezone", "expected"), [(None, "2024-01-06 02:00"), (NEW_YORK, "2024-01-05 02:00")])
def test_timestamps_without_a_zone_are_utc_unless_one_is_given(wh, timezone, expected):
    values, interval = ["2024-01-05 02:00", "2024-01-06 02:00"], ("2024-01-05T05:00Z", "2024-01-06T05:00Z")
    assert checked(wh, "timestamp", values, interval, dag=dag_in(NEW_YORK), timezone=timezone) == [expected]


@pytest.mark.engines("duckdb")
def test_the_command_takes_a_zone(wh, tmp_path):
    table = wh.create("t", "id int, seen timestamptz", [(1, "2024-01-05 02:00"), (2, "2024-01-05 06:00")])
    (rules := tmp_path / "rules.yaml").write_text("rules: [{id: a, column: id, check: not_null}]")
    words = ["--table", table, "--key", "id", "--rules", str(rules), "--time-column", "seen"]
    assert dq_json(wh, "check", *words, "--window-start", "2024-01-05", "--timezone", NEW_YORK)["rows_checked"] == 1


@pytest.mark.engines("duckdb")
@pytest.mark.filterwarnings("ignore:Task 'test'")
@pytest.mark.parametrize("argument", ["timezone", "session_timezone"])
def test_an_unknown_zone_is_refused(wh, argument):
    with pytest.raises(AirflowFailException, match=r"Unknown time zone.*Europe/Berlin"):
        checked(wh, "date", [], **{argument: "Europe/Berln"})

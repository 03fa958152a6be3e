"""Histories count the user's days, and no change of zone loses a version."""

from datetime import UTC, date, datetime

import pytest
from airflow.sdk import DAG

from tests.history.tables import HALF_OPEN, Tables
from tests.zones.test_windows import NEW_YORK, dag_in

LONDON = "Europe/London"


class Nightly(Tables):
    def __init__(self, wh, type_="date"):
        super().__init__(wh)
        self.source = self.current("a", (1, "0"), covers="current")
        wh.create("t", f"id int, rsd {type_}, red {type_}, a text")

    def load(self, moment, value, **arguments):
        self.wh.sql(f"UPDATE {{data}}.a SET a = '{value}'")
        self.extend(self.source, as_of=moment, **arguments)

    def versions(self):
        return [(start, value) for _, start, _, value in self.rows()]

    def as_format_1_left_it(self):
        self.wh.sql("DELETE FROM {store}.dq_history_zones")


real = pytest.mark.engines("duckdb", "postgres")


@real
def test_each_midnight_opens_a_version_on_its_local_day(wh):
    history = Nightly(wh)
    for value, moment in enumerate(["03-30T00", "03-31T00", "03-31T23", "04-01T23"]):
        history.load(f"2024-{moment}:00Z", value, dag=dag_in(LONDON))
    assert history.versions() == [(30, "0"), (31, "1"), (1, "2"), (2, "3")]


@real
def test_a_target_of_format_1_keeps_utc_days_until_a_zone_is_given(wh, caplog):
    history = Nightly(wh)
    history.load("2024-06-01T23:00Z", "a")
    history.as_format_1_left_it()
    history.load("2024-06-02T23:00Z", "b", dag=dag_in(LONDON))
    assert "in UTC days" in caplog.text
    history.load("2024-06-03T23:00Z", "c", timezone=LONDON)
    history.load("2024-06-04T23:00Z", "d", dag=dag_in(LONDON))
    assert history.versions() == [(1, "a"), (2, "b"), (4, "c"), (5, "d")]


@real
def test_a_switch_that_would_overwrite_a_version_is_refused(wh):
    history = Nightly(wh)
    history.load("2024-06-02T02:00Z", "a")
    assert "would overwrite" in history.refusal(
        history.source, as_of="2024-06-03T02:00Z", mode="extend", timezone=NEW_YORK
    )
    history.load("2024-06-04T02:00Z", "b", timezone=NEW_YORK)
    assert history.versions() == [(2, "a"), (3, "b")]


@real
def test_a_repeated_hour_needs_zoned_columns(wh):
    history = Nightly(wh, "timestamp")
    history.load("2024-11-03T05:30Z", "a", timezone=NEW_YORK)
    assert history.raw() == [(1, datetime(2024, 11, 3, 1, 30), None, "a")]
    assert "would overwrite" in history.refusal(
        history.source, as_of="2024-11-03T06:30Z", mode="extend", timezone=NEW_YORK
    )


@real
def test_zoned_columns_keep_both_passes_of_a_repeated_hour(wh):
    history = Nightly(wh, "timestamptz")
    for hour in (5, 6, 7):
        history.load(f"2024-11-03T0{hour}:30Z", hour, timezone=NEW_YORK, session_timezone=NEW_YORK)
    assert [row[1] for row in history.raw()] == [datetime(2024, 11, 3, hour, 30, tzinfo=UTC) for hour in (5, 6, 7)]


@real
@pytest.mark.parametrize(("timezone", "hours"), [(None, [5, 12]), (NEW_YORK, [0, 7])])
def test_dates_and_zoned_times_meet_on_the_targets_clock(wh, timezone, hours):
    tables = Tables(wh)
    days = wh.create("a", "id int, rsd date, red date, a text", [(1, date.min, date(2024, 1, 2), "x")])
    zoned = wh.create("b", "id int, rsd timestamptz, red timestamptz, b text", [(1, "2024-01-02 12:00Z", None, "y")])
    sources = ({"table": name, **HALF_OPEN} for name in (days, zoned))
    tables.merge(*sources, dag=dag_in(NEW_YORK), timezone=timezone, session_timezone="Asia/Tokyo")
    first, *_, last = tables.raw()
    assert (first[1], first[2], last[1]) == (datetime.min, *(datetime(2024, 1, 2, hour) for hour in hours))


@real
def test_a_dag_may_have_a_bare_offset(wh):
    history = Nightly(wh)
    for value, moment in enumerate(["2024-06-01T18:30Z", "2024-06-02T18:30Z"]):
        history.load(moment, value, dag=DAG("d", start_date=datetime.fromisoformat("2024-01-01T00:00+05:30")))
    assert history.versions() == [(2, "0"), (3, "1")]

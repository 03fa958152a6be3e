from datetime import UTC, date, datetime

import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.jobs.arguments import moment
from airflow_dq_provider.jobs.instants import instant
from airflow_dq_provider.operators import RuleCheckOperator
from tests.scrub.support import Sheet, rule

HOURS = {"": 10, "Z": 10, " UTC": 10, " GMT": 10, "+02:00": 8, " UTC+2": 8, " GMT-03:00": 13, " America/New_York": 15}


@pytest.mark.parametrize(("zone", "hour"), HOURS.items())
def test_a_zone_is_read_as_people_mean_it(zone, hour):
    readings = {
        moment(f"2024-03-01 10:00{zone}"),
        *(instant(f"{day} 10:00{zone}") for day in ("2024-03-01", "1 Mar 2024")),
    }
    assert readings == {datetime(2024, 3, 1, hour, tzinfo=UTC)}


@pytest.mark.parametrize("read", [instant, moment])
@pytest.mark.parametrize("zone", ["EST", "est", "CET", "BST", "EST+2", "Mars/Olympus", "UTC+25"])
def test_any_other_zone_is_refused(read, zone):
    with pytest.raises(ValueError, match=r"2024|Mars"):
        read(f"2024-03-01 10:00 {zone}")


def test_rules_and_cleaning_refuse_an_abbreviation(wh):
    sheet, written = Sheet(wh, [None], "v timestamptz"), "2024-03-01 10:00 EST"
    with pytest.raises(AirflowFailException, match="America/New_York"):
        sheet.apply([rule("fill", "is_null", "set", written)])
    rules = [{"id": "late", "column": "v", "check": "range", "min": written}]
    with pytest.raises(AirflowFailException, match="America/New_York"):
        wh.run(RuleCheckOperator, table=f"{wh.data}.t", key="id", rules=rules)


@pytest.mark.parametrize(
    ("type_", "written", "timezone", "stored"),
    [
        ("timestamptz", "2024-03-01 10:00", None, datetime(2024, 3, 1, 10, tzinfo=UTC)),
        ("timestamptz", "2024-03-01 10:00", "Europe/Berlin", datetime(2024, 3, 1, 9, tzinfo=UTC)),
        ("timestamp", "2024-03-01 10:00", "Europe/Berlin", datetime(2024, 3, 1, 10)),
        ("timestamp", "2024-03-01 10:00Z", "Europe/Berlin", datetime(2024, 3, 1, 11)),
        ("date", "2024-03-01 00:00 Europe/Berlin", None, date(2024, 3, 1)),
    ],
)
@pytest.mark.engines("duckdb", "postgres")
def test_a_time_without_a_zone_is_read_in_the_one_given(wh, type_, written, timezone, stored):
    Sheet(wh, [None], f"v {type_}").apply([rule("fill", "is_null", "set", written)], timezone=timezone)
    assert wh.sql("SELECT v FROM {data}.t") == [(stored,)]
    rules = [{"id": "same", "column": "v", "check": "in_list", "values": [written]}]
    assert wh.run(RuleCheckOperator, table=f"{wh.data}.t", key="id", rules=rules, timezone=timezone)["rows_failed"] == 0

"""Users' SQL sees the account's session, and ours gives the same answers in any."""

from datetime import UTC, datetime

import pytest
import sqlalchemy as sa

from airflow_dq_provider.engines.teradata.zones import displacement
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.operators import RuleCheckOperator
from airflow_dq_provider.sql.functions.text import as_text
from tests.support.postgres import ZONE

on_postgres = pytest.mark.engines("postgres")
SAME_DAY = [{"id": "same_day", "violated_when": "CAST(seen AS DATE) <> day"}]


def failed(wh, **arguments):
    return wh.run(RuleCheckOperator, table=f"{wh.data}.t", key="id", rules=SAME_DAY, **arguments)["rows_failed"]


@pytest.fixture
def just_after_midnight(wh):
    wh.create("t", "id int, seen timestamptz, day date", [(1, f"2024-03-01 00:30 {ZONE}", "2024-03-01")])


@pytest.mark.engines("duckdb", "postgres")
def test_rules_see_the_accounts_zone_or_the_one_given(wh, just_after_midnight):
    own = int(wh.name == "duckdb")
    assert [failed(wh, session_timezone=zone) for zone in (None, "account", "UTC", ZONE)] == [own, own, 1, 0]


@on_postgres
def test_a_store_that_began_as_format_1_keeps_utc_until_told(wh, just_after_midnight, caplog):
    assert failed(wh) == 0
    wh.sql("INSERT INTO {store}.dq_store VALUES (1)")
    assert (failed(wh, session_timezone="account"), failed(wh, session_timezone="UTC")) == (0, 1)
    assert "session_timezone" not in caplog.text
    assert failed(wh) == 1
    assert f"own session is {ZONE}" in caplog.text


@on_postgres
def test_a_trigger_stamps_local_time_and_a_rule_reads_the_day_first(wh):
    table = wh.create("t", "id int, day date, status int, touched timestamp", [(1, "2024-03-01", 0, None)])
    wh.sql(
        "CREATE FUNCTION {data}.stamp() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.touched=now(); RETURN NEW; END'",
        "CREATE TRIGGER touch BEFORE UPDATE ON {data}.t FOR EACH ROW EXECUTE FUNCTION {data}.stamp()",
    )
    rules = [{"id": "march", "violated_when": "day = '01/03/2024'"}]
    wh.run(RuleCheckOperator, table=table, key="id", rules=rules, status_column="status")
    assert wh.sql("SELECT status, ABS(EXTRACT(EPOCH FROM LOCALTIMESTAMP - touched)) < 600 FROM {data}.t") == [(6, True)]


TIMES = ["2024-03-01 23:30:00.25", "0044-03-15 10:00:00 BC", "0001-01-01 00:00:00", "12024-01-02 00:00:00", "-infinity"]
NESTED = {
    "timestamptz[]": '{"2024-03-01 23:30+00"}',
    "date[]": "{2024-03-01}",
    "tstzrange": '["2024-03-01 23:30+00",)',
    "daterange": "[2024-03-01,2024-04-01)",
}


@pytest.mark.engines("duckdb", "postgres")
def test_a_values_text_is_the_one_that_a_utc_session_casts_it_to(wh):
    """Fingerprints, waivers and undo logs hold that text."""
    times = [each for each in TIMES if wh.name == "postgres" or "BC" not in each]
    values = [(type_, each) for type_ in ("date", "timestamp", "timestamptz") for each in (*times, "infinity")]
    values += NESTED.items() if wh.name == "postgres" else []
    items = ", ".join(f"CAST('{value}' AS {type_}) AS c{n}" for n, (type_, value) in enumerate(values))
    with wh.engine() as engine:
        engine.use_utc()
        engine.execute(f"CREATE TABLE {wh.data}.t AS SELECT {items}")
        casts = ", ".join(f"CAST(c{n} AS TEXT)" for n in range(len(values)))
        (released,) = engine.execute(f"SELECT {casts} FROM {wh.data}.t").rows
    with wh.engine(session_timezone="America/St_Johns") as engine:
        table = engine.catalog.relation(f"{wh.data}.t")
        texts = (as_text(table[column], column.type).label(column.name) for column in table.columns)
        zone = sa.func.current_setting("TimeZone")
        assert engine.execute(sa.select(*texts, zone)).rows == [(*released, "America/St_Johns")]


@on_postgres
@pytest.mark.parametrize("style", ["ISO", "German", "SQL, DMY", "SQL, MDY", "Postgres, DMY"])
@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Kathmandu"])
def test_zoned_timestamps_are_fetched_under_any_date_style(wh, style, zone):
    moments = [datetime(2024, 11, 3, hour, 30, tzinfo=UTC) for hour in (5, 6)]
    with wh.engine(session_timezone=zone) as engine:
        engine.execute(f"SET DateStyle = '{style}'")
        (row,) = engine.execute("SELECT " + ", ".join(map(engine.dialect.literal, moments))).rows
    assert [each.astimezone(UTC) for each in row] == moments


def test_teradata_gets_its_own_name_for_a_zone():
    assert displacement("Europe/Paris") == "'Europe Central'"
    assert displacement("Asia/Kolkata") == "INTERVAL '05:30' HOUR TO MINUTE"
    assert displacement("America/Phoenix") == "INTERVAL -'07:00' HOUR TO MINUTE"
    with pytest.raises(ConfigError, match="Pacific/Chatham"):
        displacement("Pacific/Chatham")

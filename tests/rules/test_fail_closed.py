"""Ways in which a check could succeed though rows are bad."""

import json
import traceback
from datetime import UTC, datetime

import pytest
from airflow.providers.common.compat.sdk import AirflowException, AirflowFailException

from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import POSITIVE, Orders, day
from tests.support.command import dq_json
from tests.support.postgres import postgres_session

pytestmark = pytest.mark.either_plan


@pytest.mark.parametrize("text", ["", "rules:", json.dumps([{**POSITIVE, "table": "elsewhere.orders"}])])
def test_a_rule_file_with_no_rule_for_the_table_is_refused(wh, tmp_path, text):
    orders = Orders(wh, (1, "a", 1, -1))
    orders.check()
    (tmp_path / "rules.yaml").write_text(text)
    with pytest.raises(AirflowFailException, match="has no active rule"):
        orders.check(rules=None, rules_file=tmp_path / "rules.yaml")
    assert orders.errors() == [(1, "positive", None)]


def test_a_gate_with_only_inactive_rules_retires_their_errors_and_fails(wh):
    orders = Orders(wh, (1, "a", 1, -1))
    orders.check()
    with pytest.raises(AirflowFailException, match="nothing was checked"):
        orders.check(rules=[{**POSITIVE, "active": False}], max_failed_rate=0)
    assert orders.errors() == [(1, "positive", "retired")]


def test_one_day_cannot_dilute_another_where_the_window_splits_days(wh):
    rows = [(0, "2024-01-02", -1), *((n, "2024-01-01", 5) for n in range(1, 20))]
    table = wh.create("daily", "id int, booked date, amount int", rows)
    check = {"table": table, "key": "id", "rules": [POSITIVE], "time_column": "booked", "max_failed_rate": 0.1}
    assert wh.run(RuleCheckOperator, **check, window_start="2024-01-01", window_end="2024-01-03")["rows_failed"] == 1
    with pytest.raises(AirflowException, match="1 of 1 rows of 2024-01-02 failed"):
        wh.run(RuleCheckOperator, **check, window_start="2024-01-01T06:00", window_end="2024-01-02T06:00")


@pytest.mark.engines("postgres")
@pytest.mark.parametrize("clock", ["now()", "clock_timestamp()"])
def test_a_trigger_that_keeps_the_time_column_hides_no_row_from_a_retry(wh, clock):
    orders = Orders(wh, (1, "a", 1, 5), (2, "a", 2, -5), (3, "a", 3, 5))
    wh.sql(
        "CREATE FUNCTION {data}.touch() RETURNS trigger LANGUAGE plpgsql "
        f"AS 'BEGIN NEW.booked = {clock}; RETURN NEW; END'",
        "CREATE TRIGGER touch BEFORE UPDATE ON {data}.orders FOR EACH ROW EXECUTE FUNCTION {data}.touch()",
    )
    context = {"run_id": "january", "data_interval_start": day(1), "data_interval_end": day(9)}
    for _ in range(3):
        with pytest.raises(AirflowException, match="1 of 3 rows failed"):
            orders.check(context=context, max_failed_rate=0)
        assert orders.statuses() == [1, 6, 7]
    orders.set(2, "amount = 5")
    assert orders.check(context=context, max_failed_rate=0)["rows_checked"] == 3
    assert orders.statuses() == [1, 1, 1]


@pytest.mark.parametrize("ending", ["revoked", "expired"])
def test_a_waiver_that_ends_is_checked_again_whatever_the_window(wh, ending):
    orders = Orders(wh, (1, "a", 1, 9), (2, "a", 2, 1))
    rules = [{"id": "top", "violated_when": f"amount > (SELECT MIN(amount) FROM {orders.name})"}]
    orders.check(rules=rules)
    waive = ["waive", "--table", orders.name, "--key", "1", "--rule", "top"]
    assert "would have expired" in dq_json(wh, *waive, "--reason", "x", "--expires", "2020-01-01", exit_code=2)["error"]
    waiver = dq_json(wh, *waive, "--reason", "Agreed", "--expires", "2w")
    assert "cannot notice" in waiver["note"]
    assert (datetime.fromisoformat(waiver["expires"] + "Z") - datetime.now(UTC)).days == 13
    orders.check(rules=rules)
    assert orders.statuses() == [1, 1]
    if ending == "revoked":
        dq_json(wh, *waive, "--revoke")
    else:
        wh.sql(f"UPDATE {orders.errors_table} SET dq_waiver_expires_at = dq_found_at WHERE id = 1")
    orders.check(on=9, rules=rules, reprocess=False)
    assert (orders.statuses(), orders.errors()) == ([6, 7], [(1, "top", "waived"), (1, "top", None)])


def test_a_value_that_is_not_stored_is_in_no_message(wh, caplog):
    secret = "Sec" + "ret"
    orders = Orders(wh, (1, secret, 1, 5))
    with pytest.raises(AirflowFailException, match="'cast' cannot run") as failure:
        orders.check(rules=[{"id": "cast", "violated_when": "CAST(customer AS INTEGER) > 1"}], store_values=False)
    logged = wh.sql("SELECT message FROM {store}.dq_run_log")
    assert secret not in str([traceback.format_exception(failure.value), caplog.text, logged])


@pytest.mark.engines("postgres")
def test_a_reader_of_the_passed_view_stalls_no_check(wh):
    orders = Orders(wh, (1, "a", 1, 5))
    orders.check(passed_view="good")
    orders.add((2, "a", 1, 5))
    wh.sql(f"ALTER TABLE {orders.name} ADD extra int DEFAULT 3")
    with postgres_session(wh) as reader, reader.transaction():
        reader.execute(f"SELECT id FROM {wh.store}.good")
        orders.check(passed_view="good", lock_timeout=5)
    assert orders.statuses() == [1, 1]
    orders.check(passed_view="good")
    assert wh.sql("SELECT DISTINCT extra FROM {store}.good") == [(3,)]


@pytest.mark.engines("postgres")
def test_the_passed_view_keeps_its_grants_and_the_views_over_it(wh):
    orders = Orders(wh, (1, "a", 1, 5))
    orders.check(passed_view="good", hold_by=None)
    wh.sql(
        "CREATE ROLE {data}",
        "GRANT SELECT ON {store}.good TO {data}",
        "CREATE VIEW {data}.mine AS SELECT customer FROM {store}.good",
        "ALTER TABLE {data}.orders RENAME customer TO client",
    )
    orders.check(passed_view="good", hold_by=None)
    assert wh.sql("SELECT client, customer FROM {store}.good, {data}.mine") == [("a", "a")]
    wh.sql(
        "DROP VIEW {data}.mine",
        "ALTER TABLE {data}.orders RENAME TO old",
        "CREATE TABLE {data}.orders AS SELECT amount, status, booked, id FROM {data}.old",
    )
    orders.check(passed_view="good", hold_by=None)
    assert wh.sql("SELECT id, has_table_privilege('{data}', '{store}.good', 'SELECT') FROM {store}.good") == [(1, True)]


@pytest.mark.engines("postgres")
def test_table_rules_warn_of_a_trigger_that_moves_rows_in_time(wh, caplog):
    orders = Orders(wh, (1, "a", 1, 5))
    wh.sql(
        "CREATE FUNCTION {data}.touch() RETURNS trigger LANGUAGE plpgsql "
        "AS 'BEGIN NEW.booked = now(); RETURN NEW; END'",
        "CREATE TRIGGER touch BEFORE UPDATE ON {data}.orders FOR EACH ROW EXECUTE FUNCTION {data}.touch()",
    )
    rules = [POSITIVE, {"id": "loaded", "check": "row_count", "min": 1, "severity": "warn"}]
    assert orders.check(on=1, rules=rules)["rules_failed"] == []
    assert "take them for fresh" not in caplog.text
    assert orders.check(on=1, rules=rules)["rules_failed"] == ["loaded"]
    assert "take them for fresh" in caplog.text

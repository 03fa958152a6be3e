"""Where errors are kept, and the store's promises."""

import json
import shutil

import duckdb
import pytest
from airflow.providers.common.compat.sdk import AirflowFailException

from airflow_dq_provider.operators import RuleCheckOperator
from tests.rules.orders import POSITIVE, Orders


def check_new_table(wh, name, **arguments):
    table = wh.create(name, "id int, amount int", [(1, -1)])
    return wh.run(RuleCheckOperator, table=table, key="id", rules=[POSITIVE], **arguments)["error_table"]


@pytest.mark.engines("duckdb", "postgres")
def test_error_table_names_that_are_taken_or_too_long_are_made_unique(wh):
    errors = [check_new_table(wh, name) for name in ("a_b", "a b", "x" * 62 + "1", "x" * 62 + "2")]
    assert errors[0] == f"{wh.store}.dq_errors_{wh.data}_a_b"
    assert len(set(errors)) == 4
    assert [wh.sql(f"SELECT count(*) FROM {table}") for table in errors] == [[(1,)]] * 4


def test_an_error_table_serves_one_table_and_key(wh):
    named = f"{wh.data}.faults"
    assert check_new_table(wh, "one", error_table=named) == named
    with pytest.raises(AirflowFailException, match="holds the errors of"):
        check_new_table(wh, "two", error_table=named)
    with pytest.raises(AirflowFailException, match="not made for this table"):
        check_new_table(wh, "three", error_table=f"{wh.data}.two")
    with pytest.raises(AirflowFailException, match="records errors by the key id"):
        wh.run(RuleCheckOperator, table=f"{wh.data}.one", key="amount", rules=[POSITIVE], error_table=named)
    wh.sql(*["DROP VIEW {store}.dq_held_{data}_one", f"DROP TABLE {named}"])
    assert (
        wh.run(RuleCheckOperator, table=f"{wh.data}.one", key="amount", rules=[POSITIVE], error_table=named)["errors"]
        == 1
    )


def test_a_newer_store_is_refused(wh):
    orders = Orders(wh, (1, "a", 1, 1))
    orders.check()
    wh.sql("UPDATE {store}.dq_store SET format_version = 99 WHERE format_version > 0")
    with pytest.raises(AirflowFailException, match="has format 99"):
        orders.check()


@pytest.mark.engines("duckdb", "postgres")
def test_errors_follow_a_key_that_changes_type(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 1))
    orders.check()
    wh.sql(f"ALTER TABLE {orders.name} ALTER id TYPE TEXT", f"UPDATE {orders.name} SET id = 'two' WHERE id = '2'")
    orders.check()
    assert wh.sql("SELECT id, dq_blocker_id FROM {store}.dq_held_{data}_orders") == [("two", "1")]

    wh.sql(
        f"UPDATE {orders.name} SET id = '2' WHERE id = 'two'",
        f"ALTER TABLE {orders.name} ALTER id TYPE INT USING id::INT",
    )
    with pytest.raises(AirflowFailException, match="cannot hold every"):
        orders.check()
    assert wh.sql("SELECT id FROM {store}.dq_held_{data}_orders") == [("two",)]


@pytest.mark.engines("postgres")
def test_an_account_that_only_reads_the_data_and_writes_the_store(wh, monkeypatch, request):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 1))
    wh.sql(
        "CREATE ROLE {data} LOGIN PASSWORD 'reader'",
        "REVOKE TEMPORARY ON DATABASE postgres FROM PUBLIC",
        "GRANT USAGE ON SCHEMA {data} TO {data}",
        "GRANT SELECT ON {data}.orders TO {data}",
    )
    request.addfinalizer(lambda: wh.sql("GRANT TEMPORARY ON DATABASE postgres TO PUBLIC"))
    monkeypatch.setenv("AIRFLOW_CONN_READER", json.dumps({**wh.connection, "login": wh.data, "password": "reader"}))
    with pytest.raises(AirflowFailException, match="Create that schema"):
        orders.check(conn_id="reader", status_column=None)
    wh.sql("CREATE SCHEMA {store}", "GRANT ALL ON SCHEMA {store} TO {data}")
    assert orders.check(conn_id="reader", status_column=None)["rows_held"] == 1
    with pytest.raises(AirflowFailException, match="permission denied"):
        orders.check(conn_id="reader")


def test_a_duckdb_file_named_like_the_store_can_be_checked_and_copied(tmp_path, monkeypatch):
    with duckdb.connect(tmp_path / "dq.duckdb") as connection:
        connection.execute("CREATE TABLE feed AS SELECT 1 AS id, -1 AS amount")
    for name in ("dq", "copy"):
        monkeypatch.setenv(
            "AIRFLOW_CONN_FILE", json.dumps({"conn_type": "duckdb", "host": f"{tmp_path}/{name}.duckdb"})
        )
        RuleCheckOperator(task_id="check", conn_id="file", table="feed", key="id", rules=[POSITIVE]).execute({})
        shutil.copy(tmp_path / f"{name}.duckdb", tmp_path / ("copy.duckdb" if name == "dq" else "last.duckdb"))
    with duckdb.connect(tmp_path / "last.duckdb") as connection:
        assert connection.sql("SELECT count(*) FROM dq.dq_runs").fetchall() == [(2,)]
        assert connection.sql("SELECT error_table FROM dq.dq_checked_tables").fetchall() == [
            ("dq.dq_errors_main_feed",)
        ]


@pytest.mark.engines("duckdb", "postgres")
def test_the_passed_view_follows_the_tables_columns(wh):
    orders = Orders(wh, (1, "a", 1, 1))
    for change in ("ADD extra INTEGER DEFAULT 5", "RENAME extra TO bonus"):
        orders.check(passed_view="good")
        wh.sql(f"ALTER TABLE {orders.name} {change}")
    orders.check(passed_view="good")
    assert wh.sql("SELECT bonus FROM {store}.good") == [(5,)]


@pytest.mark.engines("duckdb", "postgres")
def test_the_passed_view_follows_a_load_that_swaps_the_table(wh):
    orders = Orders(wh, (1, "a", 1, 1))
    orders.check(passed_view="good")
    wh.sql(f"ALTER TABLE {orders.name} RENAME TO orders_old")
    Orders(wh, (2, "b", 1, 1)).check(passed_view="good")
    wh.sql("DROP TABLE {data}.orders_old")
    assert wh.sql("SELECT id FROM {store}.good") == [(2,)]


def test_new_settings_count_only_once_a_run_succeeds(wh):
    orders = Orders(wh, (1, "a", 1, 1))
    orders.check(passed_view="good")
    orders.add((2, "b", 1, 1))
    with pytest.raises(AirflowFailException, match="'cast' cannot run"):
        orders.check(
            passed_view="good",
            passed_status=2,
            rules=[{"id": "cast", "violated_when": "CAST(customer AS INTEGER) > 1"}],
        )
    assert wh.sql("SELECT id, passed_status FROM {store}.good, {store}.dq_checked_tables") == [(1, 1)]
    orders.check(passed_view="good", passed_status=2)
    assert wh.sql("SELECT id, passed_status FROM {store}.good, {store}.dq_checked_tables") == [(2, 2)]


def test_new_codes_wait_until_the_stopped_rows_have_them(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 1), (3, "b", 1, 1))
    orders.check()
    orders.set(3, "status = 6")  # which from now on means something of the user's
    for id_, old in ((1, 6), (2, 7)):
        with pytest.raises(AirflowFailException, match=f"update those rows from {old} to {old}0"):
            orders.check(error_status=60, held_status=70)
        orders.set(id_, f"status = {old}0")
    orders.check(error_status=60, held_status=70)
    assert (orders.statuses(), orders.errors()) == ([60, 70, 6], [(1, "positive", None)])


@pytest.mark.engines("duckdb")
def test_statuses_cannot_be_written_to_a_view(wh):
    Orders(wh, (1, "a", 1, -1))
    wh.sql("CREATE VIEW {data}.seen AS SELECT * FROM {data}.orders")
    with pytest.raises(AirflowFailException, match="leave out `status_column`"):
        wh.run(RuleCheckOperator, table=f"{wh.data}.seen", key="id", rules=[POSITIVE], status_column="status")

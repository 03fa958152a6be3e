"""Checks of a PostgreSQL table that an application is writing to."""

import random
import threading

import pytest
from airflow.providers.common.compat.sdk import AirflowException

from tests.rules.orders import Orders
from tests.support.postgres import postgres_session

pytestmark = pytest.mark.engines("postgres")
WRITING = "READ COMMITTED"


@pytest.fixture
def app(wh):
    with postgres_session(wh) as session:
        yield session


def test_a_row_that_changed_after_it_was_read_is_stopped_but_never_passed(wh, app, before_statement, caplog):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5), (3, "b", 1, 5), (4, "c", 1, 5), (5, "d", 1, -1))
    orders.set(5, "amount = 1, status = 6")
    before_statement(WRITING, lambda: app.execute(f"UPDATE {orders.name} SET amount = -2 WHERE id <> 4"))
    orders.check()
    assert orders.statuses() == [6, 7, 0, 1, 6]
    assert "left for the next run: 2" in caplog.text
    orders.check()
    assert orders.statuses() == [6, 6, 6, 1, 6]


@pytest.mark.parametrize("lock", ["UPDATE {} SET amount = 6 WHERE id = 1", "SELECT FROM {} WHERE id = 1 FOR UPDATE"])
def test_a_locked_row_is_not_waited_for_to_pass_it(wh, app, lock):
    orders = Orders(wh, (1, "a", 1, 5), (2, "b", 1, 5))
    with app.transaction(force_rollback=True):
        app.execute(lock.format(orders.name))
        orders.check(lock_timeout=0)
    assert orders.statuses() == [0, 1]
    orders.check()
    assert orders.statuses() == [1, 1]


def test_a_stop_that_cannot_land_fails_the_run(wh, app):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, 5))
    with app.transaction(), pytest.raises(AirflowException, match="Gave up waiting"):
        app.execute(f"UPDATE {orders.name} SET customer = 'c' WHERE id = 1")
        orders.check(lock_timeout=0.2)
    assert (orders.statuses(), orders.errors()) == ([0, 0], [])


def test_the_check_gives_way_where_it_would_deadlock(wh, app, before_statement):
    orders = Orders(wh, (1, "a", 1, -1), (2, "a", 2, 5))
    app.execute(f"BEGIN; UPDATE {orders.name} SET amount = 6 WHERE id = 2")
    finish = threading.Thread(target=app.execute, args=[f"UPDATE {orders.name} SET amount = -2 WHERE id = 1; COMMIT"])
    before_statement('SET "status"=7', finish.start)
    orders.check()
    finish.join()
    assert wh.sql(f"SELECT amount, status FROM {orders.name} ORDER BY id") == [(-2, 6), (6, 7)]


def test_a_rewritten_table_does_not_pass_one_row_for_another(wh, app, before_statement):
    orders = Orders(wh, (2, "a", 1, 5), (1, "b", 2, -1))
    wh.sql(f"CREATE INDEX by_id ON {orders.name} (id)")
    before_statement(WRITING, lambda: app.execute(f"CLUSTER {orders.name} USING by_id"))
    orders.check(on=1)
    assert orders.statuses() == [0, 0]


def test_partitions_and_views(wh):
    orders = Orders(wh, (1, "a", 1, 5), (2, "b", 2, -1), (3, "c", 3, -1))
    wh.sql(
        "CREATE TABLE {data}.parts (LIKE {data}.orders) PARTITION BY LIST (id)",
        "CREATE TABLE {data}.one PARTITION OF {data}.parts FOR VALUES IN (1)",
        "CREATE TABLE {data}.rest PARTITION OF {data}.parts DEFAULT",
        "INSERT INTO {data}.parts SELECT * FROM {data}.orders",
        "CREATE VIEW {data}.shown AS SELECT * FROM {data}.orders",
    )
    for on in (1, 3):
        orders.check(on, table=f"{wh.data}.parts", where="id <> 2")
    assert wh.sql("SELECT status FROM {data}.parts ORDER BY id") == [(1,), (0,), (6,)]
    orders.check(table=f"{wh.data}.shown")
    assert orders.statuses() == [1, 6, 6]


def test_a_busy_table_is_written_once_and_no_bad_row_passes(wh, app):
    orders, done, pick = Orders(wh), threading.Event(), random.Random(1)
    rows = "SELECT n, n, '2024-01-01', n % 100 - 1, 0 FROM generate_series(1, 20000) n"
    wh.sql(f"INSERT INTO {orders.name} {rows}", f"ALTER TABLE {orders.name} ADD PRIMARY KEY (id)")
    size = f"SELECT pg_relation_size('{orders.name}')"

    def spoil_pending_rows():
        while not done.wait(0.005):
            app.execute(f"UPDATE {orders.name} SET amount = -5 WHERE status = 0 AND id = {pick.randrange(20000)}")

    before, writer = wh.sql(size)[0][0], threading.Thread(target=spoil_pending_rows)
    writer.start()
    try:
        orders.check()
    finally:
        done.set()
        writer.join()
    assert wh.sql(f"SELECT id FROM {orders.name} WHERE status = 1 AND amount < 0 OR status = 0 AND amount >= 0") == []
    assert wh.sql(size)[0][0] < 2.2 * before


def test_a_key_that_is_too_long_for_an_index(wh):
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, 5))
    wh.sql(f"ALTER TABLE {orders.name} ALTER customer TYPE text")
    orders.set(1, f"customer = '{random.Random(1).randbytes(1600).hex()}'")
    assert orders.check(key=["customer"])["rows_failed"] == 1
    assert orders.statuses() == [6, 1]

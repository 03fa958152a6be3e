"""Eight runs at once."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from airflow_dq_provider.errors import Conflict
from tests.faults.jobs import FirstCheck, FirstMerge, Prune, Release, Undo, each_job
from tests.rules.orders import Orders

pytestmark = pytest.mark.engines("duckdb", "postgres")
SENT = 9


@each_job(FirstCheck, Release, postgres_only=[FirstMerge, Undo])
def test_eight_tries_of_one_task_leave_the_state_of_one(wh, kind, clean):
    job = kind(wh)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda _: job.run(), range(8)))
    assert job.state() == clean.state()
    assert results == [clean.result] * 8 or kind is Prune
    assert job.work_tables() == []


def test_eight_windows_on_a_new_store_while_a_sender_marks_rows(wh):
    rows = [(10 * day + n, f"c{n}", day, -1 if day == 2 * n else 5) for day in range(1, 9) for n in range(6)]
    orders, sent, done = Orders(wh, *rows), set(), threading.Event()

    def send():
        with wh.engine() as engine:
            while not done.wait(0.1):
                first = f"SELECT min(id) FROM {orders.name} WHERE status = 1"
                with suppress(Conflict):
                    update = (
                        f"UPDATE {orders.name} SET status = {SENT} WHERE status = 1 AND id = ({first}) RETURNING id"
                    )
                    sent.update(id_ for (id_,) in engine.execute(update).rows)

    with ThreadPoolExecutor(9) as pool:
        sender = pool.submit(send)
        try:
            list(pool.map(orders.check, [5, 8, 1, 3, 7, 2, 6, 4]))
        finally:
            done.set()
        sender.result()

    def status(id_, customer, day, amount):
        is_held = any(other == customer and bad < 0 and on <= day for _, other, on, bad in rows)
        return 6 if amount < 0 else 7 if is_held else SENT if id_ in sent else 1

    assert sent
    assert orders.statuses() == [status(*row) for row in rows]
    assert orders.errors() == [(id_, "positive", None) for id_, _, _, amount in rows if amount < 0]

"""A store in which every job has a past and a present."""

from airflow_dq_provider.operators import HistoryMergeOperator, ProfileTableOperator, ScrubOperator
from tests.dates import steps
from tests.rules.orders import Orders
from tests.support.command import dq_on

TRIM = {"id": "trim", "column": "city", "when": {"check": "contains", "pattern": "^ +"}, "action": "remove"}


def clean(wh, **arguments):
    return wh.run(ScrubOperator, table=f"{wh.data}.people", apply=True, **arguments)


def extend(wh, day):
    target = {"table": f"{wh.data}.cities", "period": ["since", "until"]}
    sources = [{"table": f"{wh.data}.people", "columns": ["city"]}]
    return wh.run(
        HistoryMergeOperator, key="id", sources=sources, target=target, mode="extend", as_of=f"2024-01-0{day}"
    )


def profile(wh):
    return wh.run(ProfileTableOperator, table=f"{wh.data}.people")


def live(wh):
    """Order 1 was corrected, 2 is waived, and 3 is open and holds 4."""
    orders = Orders(wh, (1, "a", 1, -1), (2, "b", 1, -2), (3, "c", 1, -3), (4, "c", 2, 5), (5, "a", 2, 5))
    orders.check()
    orders.set(1, "amount = 1")
    dq_on(
        wh, "waive", "--table", orders.name, "--key", "2", "--rule", "positive", "--reason", "A refund", "--by", "sales"
    )
    orders.check()
    orders.check()

    people = wh.create(
        "people", "id int, city text, left_on date", [(1, " Oslo", "9999-01-01"), (2, "Rome", "9000-12-31")]
    )
    gone = wh.create("gone", "ends_on date", [("9999-01-01",)])
    steps.scan(wh)
    profile(wh)
    extend(wh, 1)
    clean(wh, key="id", cleaning=[TRIM])
    wh.sql(f"UPDATE {people} SET left_on = NULL WHERE id = 2", f"DROP TABLE {gone}")
    extend(wh, 2)
    steps.scan(wh, refresh_days=0)
    profile(wh)
    return orders

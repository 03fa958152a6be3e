"""A store in which every job has a past and a present."""

import os
from unittest.mock import patch

from airflow_dq_provider.jobs.rules import editor
from airflow_dq_provider.jobs.scrub import decisions
from airflow_dq_provider.operators import (
    HistoryMergeOperator,
    ProfileTableOperator,
    PruneStoreOperator,
    RuleCheckOperator,
    ScrubOperator,
)
from airflow_dq_provider.store.base import Store
from tests.dates import steps
from tests.rules.orders import POSITIVE, Orders, day
from tests.support.command import dq_on

TRIM = {"id": "trim", "column": "city", "when": {"check": "contains", "pattern": "^ +"}, "action": "remove"}
VISIT_RULES = [
    {"id": "has_page", "column": "page", "check": "in_list", "values": ["home"], "owner": "web", "tags": ["daily"]},
    {"id": "volume", "check": "row_count", "anomaly": True},
]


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


def count_visits(wh, on, **arguments):
    window = {"time_column": "seen_on", "window_start": day(on), "window_end": day(on + 1)}
    return wh.run(
        RuleCheckOperator, task_id="visits", table=f"{wh.data}.visits", rules=VISIT_RULES, **window, **arguments
    )


def check_parcels(wh):
    """By the rules of dq_rules, and with its statuses in the store."""
    return wh.run(
        RuleCheckOperator, task_id="parcels", table=f"{wh.data}.parcels", key="id", passed_view="good_parcels"
    )


def believe(wh, day):
    target = {"table": f"{wh.data}.beliefs", "period": ["since", "until"], "system_period": ["known", "forgotten"]}
    arguments = {"key": "id", "sources": [f"{wh.data}.contacts"], "target": target, "timezone": "Europe/Berlin"}
    return wh.run(HistoryMergeOperator, task_id="beliefs", mode="extend", as_of=f"2024-01-0{day}", **arguments)


def live_further(wh):
    """What format 2 added. Parcel 2 is waived for a time, 3 fails, and the preview of `contacts` is approved."""
    wh.create(
        "visits", "seen_on date, page text", [(f"2024-01-{on:02}", "?" * (on == 9) + "home") for on in range(1, 11)]
    )
    with patch.dict(os.environ, AIRFLOW_CONN_REPLICA=os.environ[f"AIRFLOW_CONN_{wh.conn_id.upper()}"]):
        count_visits(wh, 8, conn_id="replica", store_conn_id=wh.conn_id)
    count_visits(wh, 9)
    wh.sql("CREATE VIEW {data}.unreadable AS SELECT CAST(page AS DATE) AS due_on FROM {data}.visits")
    steps.scan(wh)

    parcels = wh.create("parcels", "id int, amount int", [(1, 1), (2, -2), (3, -3)])
    contacts = wh.create("contacts", "id int, name text, city text", [(1, "Ann", " Oslo"), (2, "Bob", " Rome")])
    preview = wh.run(ScrubOperator, table=contacts, key="id", cleaning=[TRIM])["dq_run_id"]
    with wh.engine() as engine:
        store = Store(engine, wh.store)
        editor.save(store, editor.Edit(None, editor.cells_of({**POSITIVE, "table": parcels})), "ann", lambda rule: None)
        decisions.record(store, preview, "asked", None)
        decisions.answer(store, preview, True, "ann")
    check_parcels(wh)
    dq_on(
        wh,
        "waive",
        "--table",
        parcels,
        "--key",
        "2",
        "--all",
        "--reason",
        "Agreed",
        "--by",
        "ann",
        "--expires",
        "2999-01-01",
    )
    check_parcels(wh)

    believe(wh, 1)
    wh.sql(f"UPDATE {contacts} SET name = 'Bo' WHERE id = 2")
    believe(wh, 2)
    wh.run(PruneStoreOperator, older_than="90d")

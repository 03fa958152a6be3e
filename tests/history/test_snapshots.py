"""The SQL of history merges on the warehouses that cannot be started here."""

from dataclasses import replace

from airflow_dq_provider.jobs.history.job import merge_history
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from tests.support.snapshots import RUN, each_engine, snapshot

TABLES = {
    "dwh.address": ("id int, city text", [(1, "Oslo"), (2, "Bonn")]),
    "dwh.rating": ("id int, cdd date, rating int", [(1, "2024-01-01", 1), (1, "2024-01-02", 2)]),
    "dwh.contract": (
        "id int, rsd date, red date, vsd timestamptz, ved timestamptz, plan text",
        [(1, "2024-01-01", "3000-12-31", "2024-01-02 10:00Z", None, "basic")],
    ),
}
PERIOD, SYSTEM_PERIOD = {"period": ["rsd", "red"]}, {"system_period": ["vsd", "ved"]}
SOURCES = [
    {"table": "dwh.address"},
    {"table": "dwh.rating", "snapshot": "cdd"},
    {"table": "dwh.contract", **PERIOD, **SYSTEM_PERIOD},
]


def merge(store, sources, target, as_of="2024-01-03", **arguments):
    spec = {"key": "id", "sources": sources, "target": {"table": "dwh.t", **target}, "as_of": as_of, **arguments}
    return merge_history(store, replace(RUN, task_id="merge"), HistoryMerge.parse(spec)).summary["rows_written"]


@each_engine
def test_every_level_into_a_new_bitemporal_target(engine_name):
    with snapshot(engine_name, "history", TABLES) as store:
        assert merge(store, SOURCES, PERIOD | SYSTEM_PERIOD) == 3


@each_engine
def test_an_extension(engine_name):
    recorded = "id int, rsd date, red date, vsd timestamp, ved timestamp, city text, rating int"
    tables = {**TABLES, "dwh.t": (recorded, [(1, "2024-01-01", None, "2024-01-01", None, "Rome", 1)])}
    with snapshot(engine_name, "history_extend", tables) as store:
        assert merge(store, SOURCES[:2], PERIOD | SYSTEM_PERIOD, mode="extend", restate_from="2024-01-02") == 5

"""The SQL of discovery on the warehouses that cannot be started here."""

from airflow_dq_provider.jobs.catalog.job import changes, discover
from airflow_dq_provider.jobs.catalog.scope import Discovery
from tests.support.snapshots import RUN, each_engine, snapshot


@each_engine
def test_discovery(engine_name):
    with snapshot(engine_name, "catalog", {"sales.orders": "id int, placed date"}) as store:
        summary = discover(store, RUN, Discovery(schemas=["sales"]))
        assert len(changes(store, summary, most=20)) == 2

"""The SQL of `dq init` on the warehouses that cannot be started here."""

from datetime import UTC, datetime

from airflow_dq_provider.jobs.init.job import init_project
from airflow_dq_provider.jobs.init.spec import Init
from tests.support.snapshots import each_engine, snapshot

VISITS = [(n % 20, f"2024-01-{1 + n // 20:02}", "ab"[n % 2]) for n in range(200)]
TABLES = {
    "sales.shops": ("shop_id int", [(n,) for n in range(20)]),
    "sales.visits": ("shop_id int, visited_on date, device text", VISITS),
}


@each_engine
def test_sql(engine_name, tmp_path):
    now = datetime(2024, 1, 11, tzinfo=UTC)
    with snapshot(engine_name, "init", TABLES, existing=()) as store:
        started = init_project(store.engine, Init(folder=tmp_path, schemas=["sales"]), now)
    assert not started.failed
    checks = {rule["check"] for rule in started.written[1].entry["rules"]}
    assert checks == {"schema", "freshness", "row_count", "unique", "references", "not_null", "in_list"}

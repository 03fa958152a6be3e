"""`dq prune`"""

from datetime import UTC, datetime, timedelta

import pytest

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.prune import Pruning, prune
from airflow_dq_provider.operators import PruneStoreOperator
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run
from tests.dates import steps
from tests.store import lived_in
from tests.support.command import dq_json, dq_on


def prune_everything(wh, dry_run=False):
    with wh.engine() as engine:
        spec = Pruning.model_construct(older_than=datetime.now(UTC))
        return prune(Store(engine, wh.store), Run(), spec, dry_run).tables


@pytest.mark.engines("duckdb", "postgres", "teradata_plan", "bigquery")
def test_the_past_goes_and_the_present_stays(wh):
    orders = lived_in.live(wh)
    [(cleaning,)] = wh.sql("SELECT dq_run_id FROM {store}.dq_cleanings")

    def present():
        views = ("dq_extreme_dates", "dq_date_columns", "dq_catalog", "dq_checked_tables", f"dq_held_{wh.data}_orders")
        explained = dq_json(wh, "explain", "--table", orders.name, "--key", "4")
        return explained, [sorted(wh.sql(f"SELECT * FROM {{store}}.{view}"), key=str) for view in views]

    before = present()
    assert wh.run(PruneStoreOperator, older_than=timedelta(days=1))["rows_removed"] == 0
    foreseen = prune_everything(wh, dry_run=True)
    assert prune_everything(wh) == foreseen
    logs = {name.split(".")[-1].lower().removeprefix("dq_").split(f"_{wh.data}")[0] for name in foreseen}
    assert logs >= {"errors", "trail", "changes", "run_log", "rule_result_log", "profile_log", "history_load_log"}
    assert logs >= {"date_scan_log", "date_value_log", "date_due_log", "catalog_column_log", "cleaning_log"}

    assert present() == before
    assert orders.errors() == [(2, "positive", "waived"), (3, "positive", None)]
    assert wh.sql(f"SELECT id FROM {orders.errors_table} JOIN {{store}}.dq_runs USING (dq_run_id) ORDER BY id") == [
        (2,),
        (3,),
    ]

    orders.check()
    assert orders.statuses() == [1, 1, 6, 7, 1]
    assert steps.scan(wh, refresh_days=0)["new_findings"] == 0
    assert lived_in.extend(wh, 3)["rows_written"] == 0
    wh.sql("DELETE FROM {data}.people WHERE id = 2")
    assert lived_in.profile(wh)["drift"] > 0
    undoing = ["scrub", "--table", f"{wh.data}.people", "--undo", cleaning, "--apply"]
    assert "no cleaning run" in dq_on(wh, *undoing, exit_code=2).stderr


@pytest.mark.engines("duckdb")
def test_a_missing_store_is_named_and_not_created(wh):
    assert "There is no store" in dq_on(wh, "prune", "--older-than", "90d", exit_code=2).stderr
    with wh.engine() as engine:
        assert not engine.catalog.schema_or_new(wh.store)[1]


def test_ages_as_people_type_them():
    for age in ("14", "14d", " 14 Days", "2w", "2 weeks", 14, timedelta(days=14)):
        cutoff = Pruning.parse({"older_than": age}).older_than
        assert (datetime.now(UTC) - cutoff).days == 14
    assert Pruning.parse({"older_than": "20240131"}).older_than == datetime(2024, 1, 31, tzinfo=UTC)
    for age, cause in {
        "3m": "neither an age",
        "-5": "neither an age",
        "0d": "at least a day",
        "9999-01-01": "at least",
    }.items():
        with pytest.raises(ConfigError, match=cause):
            Pruning.parse({"older_than": age})

"""The stores that releases wrote: each opens whole, and every job carries on from it.

The dumps in formats/ hold what `lived_in` left in that release, in the schemas `shop` and `dq`. Never edit or rewrite
one. `python -m tests.store.dump` adds that of a new format.
"""

import json
import re
from unittest.mock import ANY

import pytest

from airflow_dq_provider.operators import ReportOperator, RuleCheckOperator, ScrubOperator
from airflow_dq_provider.report.reader import Reader
from airflow_dq_provider.report.site import PAGES
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.migrations import FORMAT_VERSION
from tests.dates import steps
from tests.rules.orders import POSITIVE, counts
from tests.store import lived_in
from tests.store.dump import FORMATS
from tests.store.test_prune import prune_everything
from tests.support.command import dq_json

pytestmark = pytest.mark.engines("duckdb", "postgres")


def of_format(number):
    return pytest.mark.parametrize("released", [number])


@pytest.fixture(params=sorted(int(folder.name) for folder in FORMATS.iterdir()))
def released(request):
    return request.param


@pytest.fixture
def old(wh, released, monkeypatch):
    """The store's records spell out their schemas, so it needs a database of its own."""
    if wh.name == "postgres":
        wh.sql("CREATE DATABASE {data}")
        monkeypatch.setenv("AIRFLOW_CONN_WAREHOUSE", json.dumps({**wh.connection, "schema": wh.data}))
    wh.data, wh.store = "shop", "dq"
    wh.sql((FORMATS / str(released) / f"{wh.name}.sql").read_text())
    return wh


def contents(wh):
    """Without the NULLs that end a row, since a migration may add columns."""
    listing = "SELECT table_name FROM information_schema.tables WHERE table_schema = 'dq' AND table_type <> 'VIEW'"
    with wh.engine() as engine:
        return {
            name: {re.sub(r"(, None)*\)$", "", str(row)) for row in engine.execute(f"SELECT * FROM dq.{name}").rows}
            for (name,) in engine.execute(listing).rows
        }


def test_its_views_keep_their_rows_through_the_migration(old):
    views = old.sql("SELECT table_name FROM information_schema.views WHERE table_schema = 'dq'")
    sizes = " UNION ALL ".join(f"SELECT '{name}', COUNT(*) FROM dq.{name}" for (name,) in views)
    before = dict(old.sql(sizes))
    dq_json(old, "migrate")
    assert len(before) > 15
    assert dict(old.sql(sizes)) == before


def test_it_is_read_without_being_migrated(old, tmp_path):
    before = contents(old)
    with old.engine() as engine:
        steward = Reader(Store(engine), bars_changes=None)
        assert PAGES["table"](steward, "shop_orders").facts["held rows"] > 0
        assert PAGES["row"](steward, "shop_orders", '["4"]').facts["state"].text == "held"
        assert PAGES["rule"](steward).sections[0].form
    explained = json.dumps(dq_json(old, "explain", "--table", "shop.orders", "--key", "4"))
    assert "held" in explained
    assert "positive" in explained
    old.run(ReportOperator, path=tmp_path / "report.html")
    report = (tmp_path / "report.html").read_text()
    assert [text for text in ("shop.orders", "9999-01-01", "Oslo", "left_on") if text not in report] == []
    [(changes,)] = old.sql("SELECT 'dq.' || change_table FROM dq.dq_cleanings WHERE table_name = 'people'")
    foreseen = prune_everything(old, dry_run=True)
    assert {"dq.dq_errors_shop_orders", "dq.dq_trail_shop_orders", changes} <= set(foreseen)
    assert contents(old) == before
    assert prune_everything(old) == foreseen


@of_format(1)
def test_the_migration_registers_its_objects(old):
    assert dq_json(old, "migrate")["format_version"] == FORMAT_VERSION
    assert old.sql("SELECT kind, object_name, table_name FROM dq.dq_store_objects ORDER BY kind") == [
        ("change log", ANY, "people"),
        ("errors", "dq_errors_shop_orders", "orders"),
        ("event log", "dq_trail_shop_orders", "orders"),
        ("held view", "dq_held_shop_orders", "orders"),
        ("holds", "dq_holds_shop_orders", "orders"),
        ("undo log", ANY, "cities"),
    ]


@of_format(1)
@pytest.mark.engines("postgres")
def test_the_migration_lets_its_tables_be_published(old):
    dq_json(old, "migrate")
    tables = (
        "SELECT DISTINCT relreplident::text FROM pg_class WHERE relnamespace = 'dq'::regnamespace AND relkind = 'r'"
    )
    assert old.sql(tables) == [("f",)]


def test_every_job_carries_on_and_loses_nothing(old, released):
    before = contents(old)
    [(cleaning,)] = old.sql("SELECT dq_run_id FROM dq.dq_cleanings WHERE table_name = 'people'")

    old.sql("UPDATE shop.orders SET amount = 3 WHERE id = 3")
    settings = {"time_column": "booked", "status_column": "status", "passed_status": 1, "hold_by": "customer"}
    result = old.run(RuleCheckOperator, table="shop.orders", key="id", rules=[POSITIVE], **settings)
    assert counts(result) == {"rows_checked": 5, "rows_released": 1}
    resolutions = old.sql("SELECT id, dq_resolution FROM dq.dq_errors_shop_orders ORDER BY id")
    assert resolutions == [(1, "corrected"), (2, "waived"), (3, "corrected")]

    assert steps.scan(old, refresh_days=0)["new_findings"] == 0
    assert steps.bank(old) == {("people", "left_on", "9999-01-01"): 1}
    assert lived_in.extend(old, 2)["rows_written"] == 2
    assert lived_in.extend(old, 3)["rows_written"] == 0
    assert lived_in.clean(old, undo_run_id=cleaning)["cells_changed"] == 1
    assert old.sql("SELECT city FROM shop.people WHERE id = 1") == [(" Oslo",)]
    undone_blindly = old.sql("SELECT job FROM dq.dq_runs WHERE message LIKE '%by key and value alone%'")
    assert undone_blindly == ([("scrub",)] if released == 1 else [])
    old.sql("DELETE FROM shop.people WHERE id = 2")
    assert lived_in.profile(old)["drift"] > 0

    after = contents(old)
    logs = [name for name in before if name.endswith("_log") and before[name]]
    assert len(logs) > 10
    assert [name for name in logs if not before[name] <= after[name]] == []


@of_format(2)
def test_what_format_2_added_carries_on(old):
    [(preview,)] = old.sql("SELECT dq_run_id FROM dq.dq_cleaning_decisions WHERE decision = 'approved'")
    applied = old.run(ScrubOperator, table="shop.contacts", preview_run_id=preview, apply=True)
    assert (applied["cells_changed"], applied["cells_skipped"]) == (2, 0)

    assert counts(lived_in.check_parcels(old)) == {"rows_checked": 3, "rows_failed": 1, "errors": 1}
    assert old.sql("SELECT id FROM dq.good_parcels ORDER BY id") == [(1,), (2,)]

    assert lived_in.count_visits(old, 10)["rules_failed"] == []
    series = old.sql(
        "SELECT COUNT(*), COUNT(DISTINCT series) FROM dq.dq_measurements WHERE window_start > '2024-01-08'"
    )
    assert series == [(2, 1)]

    lived_in.believe(old, 3)
    believed = "SELECT id, since = '2024-01-03', name, city FROM shop.beliefs WHERE until > '9000-01-01'"
    assert old.sql(believed + " AND forgotten > '9000-01-01' ORDER BY id") == [
        (1, True, "Ann", "Oslo"),
        (2, True, "Bo", "Rome"),
    ]


@of_format(1)
@pytest.mark.parametrize(
    ("task_id", "rule", "resolution"),
    [
        ("other", {**POSITIVE, "min": -9}, None),
        ("test", {**POSITIVE, "min": -9}, "corrected"),
        ("new", POSITIVE, "corrected"),
    ],
)
def test_its_errors_belong_to_the_task_and_the_rule_that_found_them(old, tmp_path, task_id, rule, resolution):
    old.sql("UPDATE shop.orders SET amount = 3 WHERE id = 3")
    (tmp_path / "rules.yaml").write_text(json.dumps([POSITIVE]))
    dry = dq_json(old, "check", "--table", "shop.orders", "--rules", tmp_path / "rules.yaml", "--dry-run")
    assert dry["rows_released"] == 1
    settings = {"time_column": "booked", "status_column": "status", "passed_status": 1, "hold_by": "customer"}
    old.run(RuleCheckOperator, task_id=task_id, table="shop.orders", key="id", rules=[rule], **settings)
    assert old.sql("SELECT dq_task, dq_resolution FROM dq.dq_errors_shop_orders WHERE id = 3") == [("test", resolution)]


@of_format(1)
def test_an_owner_column_that_its_user_added_to_the_rules_stays_theirs(old, tmp_path):
    old.sql("ALTER TABLE dq.dq_rules ADD COLUMN owner TEXT DEFAULT 'etl'")
    file = tmp_path / "rules.yaml"
    file.write_text(json.dumps([{**POSITIVE, "table": "shop.orders", "tags": "daily"}]))
    dq_json(old, "rules", "import", file)
    (rule,) = (rule for rule in dq_json(old, "rules", "list") if rule["id"] == "positive")
    assert (rule.get("owner"), rule["tags"]) == (None, ["daily"])
    file.write_text(json.dumps([{**POSITIVE, "table": "shop.orders", "owner": "finance"}]))
    assert "is your own" in str(dq_json(old, "rules", "import", file, exit_code=2))


def test_once_migrated_it_has_the_columns_of_a_new_store(old, released):
    """So that a change to a table or a view cannot be released without its migration."""

    def columns():
        listing = "SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = 'dq'"
        return set(old.sql(listing))

    dq_json(old, "migrate")
    stored = columns()
    old.sql("DROP SCHEMA dq CASCADE", "DROP SCHEMA shop CASCADE", "CREATE SCHEMA shop")
    lived_in.live(old)
    if released > 1:
        lived_in.live_further(old)
    tables = {table for table, *_ in stored}
    assert {column for column in columns() if column[0] in tables} == stored

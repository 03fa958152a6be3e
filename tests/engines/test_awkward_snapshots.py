"""Every job's SQL for the awkward tables. The fake sessions hold each statement to the vendor's rules."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.catalog.job import discover
from airflow_dq_provider.jobs.catalog.scope import Discovery
from airflow_dq_provider.jobs.dates import bank, scan, spec
from airflow_dq_provider.jobs.dates.plan import plan_scan
from airflow_dq_provider.jobs.history.job import merge_history
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.jobs.init.job import init_project
from airflow_dq_provider.jobs.init.spec import Init
from airflow_dq_provider.jobs.profile.job import profile_table
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.jobs.prune import prune
from airflow_dq_provider.jobs.prune_spec import Pruning
from airflow_dq_provider.jobs.rules import editor, registry, retire, stewards, waivers
from airflow_dq_provider.jobs.rules.job import check_rules
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.rules.stopped_rows import ErrorFilter, StoppedRows
from airflow_dq_provider.jobs.scrub.job import scrub
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.report.file import write_report
from airflow_dq_provider.sql.types import ColumnType, Kind
from airflow_dq_provider.store import error_columns, runs
from airflow_dq_provider.store import rules as rule_tables
from airflow_dq_provider.store.registry import ObjectKind
from tests.scrub.support import rule
from tests.support import awkward
from tests.support.snapshots import RUN, each_engine, off_the_record, snapshot

pytestmark = each_engine

FEED = "site.feed"
WINDOW = {"time_column": "seen", "window_start": "2024-01-02", "window_end": "2024-01-03"}
PERIODS = {"period": ["rsd", "red"]}


@pytest.fixture
def site(engine_name, monkeypatch):
    @contextmanager
    def site(job, with_null_key=False, more=None, only=awkward.OWN_STATEMENTS):
        tables = awkward.tables(engine_name, with_null_key) | (more or {})
        with snapshot(engine_name, f"awkward_{job}", tables, only=only) as store:
            awkward.complete(store.engine, monkeypatch)
            yield store

    return site


def numbered(*rules):
    return [{"id": number, **each} for number, each in enumerate(rules)]


def test_rules_with_statuses_holds_and_a_waiver(site):
    rules = numbered(
        {"column": "name", "check": "in_list", "values": ["Ω", "y", "20240102"], "ignore_case": True},
        *({"column": column, "check": "not_null", "severity": "warn"} for column in ("body", "doc", "place")),
        {"column": "widest_latin", "check": "compare", "op": "=", "other_column": "widest"},
    )
    settings = {"key": ["code", "branch"], "status_column": "status", "passed_status": 1, "hold_by": ["branch"]}
    with site("rules", with_null_key=True, only=awkward.READS_AND_WRITES) as store:
        summary = check_rules(
            store, RUN, RuleCheck.parse({"table": FEED, **WINDOW, **settings, "rules": rules})
        ).summary
        checked = registry.checked_table(store, FEED)
        key = stewards.parse_key(checked, ["ab", "N"])
        waivers.waive(checked, ErrorFilter(keys=[key], rule_id="0"), "Known", "ann")
        StoppedRows(checked.state).held(1, "Ω")
        waivers.revoke(checked, ErrorFilter(search="known"), "ann")
    assert (summary["rows_checked"], summary["rows_failed"]) == (3, 2)


def test_counted_and_table_rules_on_a_view(site):
    rules = numbered(
        {"column": "body", "check": "length", "max": 3000},
        {"column": "doc", "check": "contains", "pattern": "Ω"},
        {"column": "sizes", "check": "is_null"},
        {"column": "name", "check": "unique", "columns": ["name", "widest"]},
        {"column": "name", "check": "in_query", "query": f"SELECT code FROM {FEED} ORDER BY code"},
        {"column": "code", "check": "references", "ref_table": FEED, "ref_columns": "widest_latin"},
        {"check": "freshness", "column": "zoned", "max_age": "26h", "group_by": "branch"},
        {"check": "row_count", "group_by": "name", "equals_query": f"SELECT name, COUNT(*) FROM {FEED} GROUP BY name"},
        {"check": "metric", "query": f"SELECT MAX(status) FROM {FEED}", "max": 0},
    )
    with site("counted") as store:
        summary = check_rules(store, RUN, RuleCheck.parse({"table": "site.recent", **WINDOW, "rules": rules})).summary
    assert (summary["rows_checked"], summary["errors"]) == (2, 4)


def merge(store, source, as_of="2024-01-03", **arguments):
    fields = {"key": ["code"], "sources": [{"table": FEED, **source}], "target": {"table": "site.t", **PERIODS}}
    return merge_history(store, RUN, HistoryMerge.parse({**fields, "as_of": as_of, **arguments})).summary[
        "rows_written"
    ]


def test_history_into_narrower_types(site, engine_name):
    types = awkward.column_types(engine_name)
    kept = {name: types[name] for name in ("code", "name", "widest", *["sizes"] * (engine_name == "bigquery"))}
    target = {
        **kept,
        "widest_latin": types["widest"],
        "fine": types["seen"],
        "rsd": types["zoned"],
        "red": types["zoned"],
    }
    source = {"snapshot": "seen", "columns": [*list(kept)[1:], "widest_latin", "fine"]}
    rows = [[{"code": "ab", "name": "old", "rsd": "2024-01-01 00:00Z"}.get(name) for name in target]]
    with site("history", more={"site.t": (target, rows)}) as store:
        assert merge(store, source, mode="extend", restate_from="2024-01-02") == 3


def test_history_of_large_objects(site, engine_name):
    with site("history_refused", only=r"(?i)lag\(") as store:
        if engine_name == "bigquery":
            assert merge(store, {"snapshot": "day", "columns": ["doc", "place"]}) == 2
        else:
            with pytest.raises(ConfigError, match=r"(?i)'body' .* cannot compare. Leave it out with the source's"):
                merge(store, {"snapshot": "day"})
            assert merge(store, {"snapshot": "day", "columns": ["branch"]}) == 2


def test_cleaning_and_its_undo(site):
    rules = [
        rule("blanks", "contains", "replace_all", "é", "name", pattern=" "),
        rule("wide", "contains", "remove", column="widest_latin", pattern=" +$"),
        rule("late", "compare", "set", "2024-01-02 10:30", "seen", op=">", than="2024-01-02 10:30"),
    ]
    common = {"table": FEED, "apply": True, "samples": 1}
    with site("scrub") as store:
        cleaned = scrub(store, RUN, Scrub.parse({**common, "key": "code", "cleaning": rules, "max_changed_rate": 1}))
        undone = scrub(store, replace(RUN, id="run-2"), Scrub.parse({**common, "undo_run_id": RUN.id}))
    assert cleaned.summary["cells_changed"] == undone.summary["cells_changed"] == 3


def test_profile(site):
    # Without the times, because the answers come from DuckDB, which does not count them in HANA's steps.
    columns = ["code", "branch", "widest", "widest_latin", "body", "doc", "place", "sizes"]
    with site("profile") as store:
        profiled = profile_table(store, RUN, Profiling(table=FEED, columns=columns, exact=True))
    assert [column["problem"] for column in profiled.columns] == [None] * len(columns)


def test_init(site, tmp_path):
    with site("init", only=r"""(?is)\A(?!CREATE|DROP).*["`]site["`.]""") as store:
        started = init_project(store.engine, Init(folder=tmp_path, schemas=["site"]), datetime(2024, 1, 3, tzinfo=UTC))
    assert started.written and not started.failed


def test_date_scan(site, monkeypatch):
    monkeypatch.setattr("airflow_dq_provider.jobs.dates.plan.now", lambda: RUN.due_at)
    with site("dates") as store:
        found = discover(store, RUN, Discovery(schemas=["site"], include=["feed"]))
        (chunk,) = plan_scan(store, RUN, spec.Planning.parse({"catalog": found, "chunks": 1, "name_patterns": "name"}))
        scan.scan_chunk(store, RUN, spec.Scanning.parse({"chunk": chunk}))
        assert [row["date_value"] for row in bank.findings(store)] == ["x 1"]


def test_a_date_scan_groups_by_no_more_columns_than_the_engine_takes(engine_name):
    columns = {f"d{number}": "date" for number in range(65)}
    with snapshot(engine_name, None, {"site.wide": (columns, [["9999-01-01"] * 65])}) as store:
        found = discover(store, RUN, Discovery(schemas=["site"]))
        (chunk,) = plan_scan(store, RUN, spec.Planning.parse({"catalog": found, "chunks": 1}))
        assert scan.scan_chunk(store, RUN, spec.Scanning.parse({"chunk": chunk}))["columns_scanned"] == 65


def test_a_store_of_format_1_and_its_error_table(engine_name):
    def without(table, later):
        return {name: type_ for name, type_ in table.columns.items() if name not in later}

    def with_row(columns, **cells):
        return columns, [[cells.get(name) for name in columns]]

    errors = {"code": awkward.column_types(engine_name)["code"], **error_columns.ERROR_COLUMNS}
    tables = {
        "dq.dq_store": ("format_version int", [(1,)]),
        "dq.dq_rules": without(rule_tables.RULES, rule_tables.LATER_FIELDS),
        "dq.dq_rule_result_log": without(
            rule_tables.RESULT_LOG, [*rule_tables.LABELS, *rule_tables.SOURCE, "rows_late_failed"]
        ),
        "dq.dq_run_log": with_row(runs.RUN_LOG.columns, dq_run_id="r", dag_id="quality", task_id="check"),
        "site.errors": with_row(errors, code="ab", dq_run_id="r", dq_rule_id="0"),
    }
    with snapshot(engine_name, "migrations_format_1", tables, existing=()) as store:
        assert store.migrate()
        error_columns.upgrade(store, ObjectKind.ERRORS, store.engine.catalog.relation("site.errors"))
        assert not error_columns.lacking(store.engine.catalog.relation("site.errors"))


def test_a_key_that_changes_its_type(engine_name):
    check = RuleCheck.parse({"table": "site.small", "key": ["id"], "rules": numbered({"violated_when": "id > 0"})})
    only = r"\A(ALTER|DROP VIEW)|(<>|!=) \S+(?i:id|dq_k0)\W*$"
    with snapshot(engine_name, "retyped_key", {"site.small": ("id int", [(1,)])}, only=only) as store:
        engine = store.engine
        check_rules(store, RUN, check)
        name = engine.catalog.relation("site.small").name
        engine.execute(engine.dialect.drop_table(name))
        engine.execute(engine.dialect.create_table(name, {"id": ColumnType(Kind.DECIMAL, precision=25, scale=2)}))
        if engine_name == "teradata":
            with pytest.raises(
                ConfigError, match=r"Replace dq.dq_errors_site_small with a copy in which 'id' is NUMBER"
            ):
                check_rules(store, replace(RUN, id="run-2"), check)
        else:
            assert check_rules(store, replace(RUN, id="run-2"), check).summary["resolved_errors"] == 1


def test_pages_and_pruning_after_every_job(engine_name, tmp_path, monkeypatch):
    monkeypatch.setattr("airflow_dq_provider.jobs.rules.descriptor.now", lambda: RUN.due_at.replace(tzinfo=None))
    table, by = {"table": "site.small"}, lambda job: replace(RUN, id=job, task_id=job)
    rules = numbered({"violated_when": "id > 0"}, {"check": "row_count", "min": 1})
    cleaning = {"key": "id", "apply": True, "max_changed_rate": 1, "cleaning": [rule("x", "not_null", "set", "b")]}
    with snapshot(engine_name, "upkeep", {"site.small": ("id int, v text", [(1, "a")])}) as store:
        with off_the_record(store):
            check_rules(store, by("check"), RuleCheck.parse({**table, "key": ["id"], "rules": rules}))
            scrub(store, by("clean"), Scrub.parse({**table, **cleaning}))
            profile_table(store, by("profile"), Profiling(**table, exact=True))
            found = discover(store, by("discover"), Discovery(schemas=["site"]))
            plan_scan(store, by("plan"), spec.Planning.parse({"catalog": found}))
            merge(store, {**table, "columns": ["v"]}, key=["id"])
        assert write_report(store, tmp_path / "report.html")["pages"] == 10
        added = editor.save(
            store, editor.Edit(None, {**table, "id": "new", "violated_when": "id < 0"}), "ann", lambda rule: None
        )
        editor.save(store, editor.Edit(added, {**added, "active": "false"}), "ann", lambda rule: None)
        retire.retire(registry.checked_table(store, "site.small"), None, "quality.check", "ann")
        assert prune(store, by("prune"), Pruning.parse({"older_than": "2024-01-01"})).summary["rows_removed"] == 0

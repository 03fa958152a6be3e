"""Runs each job on the awkward table. Like a probe, a trial returns what it got and what it should have."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base.awkward import Doubt
from airflow_dq_provider.jobs.catalog.job import discover
from airflow_dq_provider.jobs.catalog.spec import Discovery
from airflow_dq_provider.jobs.checks.model import KEY_RULE
from airflow_dq_provider.jobs.dates import bank, spec
from airflow_dq_provider.jobs.dates.plan import plan_scan
from airflow_dq_provider.jobs.dates.scan import scan_chunk
from airflow_dq_provider.jobs.doctor.probes import Comparison
from airflow_dq_provider.jobs.doctor.site import DAY, Site
from airflow_dq_provider.jobs.history.job import merge_history
from airflow_dq_provider.jobs.history.spec import HistoryMerge
from airflow_dq_provider.jobs.profile.job import profile_table
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.jobs.prune import prune
from airflow_dq_provider.jobs.prune_spec import Pruning
from airflow_dq_provider.jobs.rules.job import check_rules, count_rules
from airflow_dq_provider.jobs.rules.spec import RuleCheck
from airflow_dq_provider.jobs.scrub.job import scrub
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.sql.expressions import Table
from airflow_dq_provider.sql.plan import count_of
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.error_columns import ERROR_COLUMNS
from airflow_dq_provider.store.registry import ObjectKind
from airflow_dq_provider.store.runs import Run

_WINDOW = {"time_column": "booked", "window_start": DAY, "window_end": DAY + timedelta(days=1)}
_POSITIVE = {"id": "positive", "column": "amount", "check": "range", "min": 0}


def _filled(site: Site) -> list[dict[str, Any]]:
    return [{"id": name, "column": name, "check": "not_null"} for name in site.awkward.others]


def _counted(site: Site) -> Comparison:
    rules = [
        _POSITIVE,
        {"id": "real", "column": "phone", "check": "compare", "op": "<>", "value": "none"},
        {"id": "first", "column": "id", "check": "in_query", "query": _query(site, sa.func.min(site.column("id")))},
        *_filled(site),
        {"id": "total", "check": "metric", "sql": "SUM(amount)", "min": 55, "max": 55, "severity": "warn"},
        {"id": "groups", "check": "row_count", "group_by": ["code"], "max": 1, "severity": "warn"},
        {"id": "fresh", "check": "freshness", "column": "booked", "max_age": "12h", "severity": "warn"},
    ]
    found = {}
    for table in ("recent", "alias") if site.awkward.synonym else ("recent",):
        check = RuleCheck.parse({"table": site.identifier(table), "rules": rules, **_WINDOW})
        outcome = count_rules(site.engine, site.store, Run(), check)
        failed = {rule["rule_id"]: rule["rows_failed"] for rule in outcome.rules if rule["rows_failed"]}
        found[table] = outcome.summary["rows_checked"], failed, outcome.summary["rules_failed"]
    return found, dict.fromkeys(found, (4, {"positive": 1, "real": 1, "first": 3}, []))


def _query(site: Site, value: sa.ColumnElement[Any]) -> str:
    """Its column has no name."""
    dialect = site.engine.dialect
    return dialect.render(sa.select(value.label("dq_unnamed"))).replace(f" AS {dialect.quote('dq_unnamed')}", "")


def _statuses(site: Site) -> Comparison:
    settings = {"key": "code", "hold_by": "customer", "status_column": "status", "passed_status": 1, "look_back": "7d"}
    rules = [_POSITIVE, *_filled(site)]
    check = RuleCheck.parse({"table": site.identifier("feed"), "rules": rules, **_WINDOW, **settings})
    check_rules(site.store, Run(), check)
    stopped = site.values("status")
    site.set(1, "amount", 5)
    released = check_rules(site.store, Run(), check).summary["rows_released"]
    return (stopped, released, site.values("status")), ([6, 7, 1, 6, 1], 1, [1, 1, 1, 6, 1])


def _date_scan(site: Site) -> Comparison:
    catalog = discover(site.store, Run(), Discovery.parse({"schemas": [str(site.schema)], "include": "*.feed"}))
    for chunk in plan_scan(site.store, Run(), spec.Planning.parse({"catalog": catalog, "chunks": 1})):
        scan_chunk(site.store, Run(), spec.Scanning.parse({"chunk": chunk}))
    return [row["date_value"] for row in bank.findings(site.store)], ["9999-01-01"]


def _profile(site: Site) -> Comparison:
    profile = profile_table(site.store, Run(), Profiling(table=site.identifier("feed"), exact=True))
    columns = {column["column_name"].lower(): column for column in profile.columns}
    found = [(columns[name]["null_vals"], columns[name]["distinct_vals"]) for name in ("code", "phone", "booked")]
    return (found, len(columns)), ([(1, 4), (1, 4), (0, 5)], len(site.feed.columns))


def _cleaning(site: Site) -> Comparison:
    rules = [
        {"id": "blanks", "column": "phone", "when": {"check": "contains", "pattern": " "}, "action": "remove"},
        {"id": "junk", "column": "phone", "when": {"check": "in_list", "values": ["none"]}, "action": "set_null"},
    ]
    before, run, common = site.values("phone"), Run(), {"table": site.identifier("feed"), "apply": True}
    scrub(site.store, run, Scrub.parse({**common, "key": "id", "cleaning": rules, "max_changed_rate": 1}))
    cleaned = site.values("phone")
    scrub(site.store, Run(), Scrub.parse({**common, "undo_run_id": run.id}))
    return (cleaned, site.values("phone")), (["5512", None, "NONE", None, "né"], before)


def _history(site: Site) -> Comparison:
    site.set(4, "code", "gh")
    source = {"table": site.identifier("feed"), "columns": ["amount", "phone", "booked"]}
    target = {"table": site.identifier("versions"), "period": ["valid_from", "valid_to"]}

    def versions(day: int, mode: str) -> int:
        merge = {"key": "code", "sources": [source], "target": target, "mode": mode, "as_of": DAY + timedelta(day)}
        merge_history(site.store, Run(), HistoryMerge.parse(merge))
        return int(site.engine.execute(count_of(site.engine.catalog.relation(str(target["table"])).sql)).rows[0][0])

    first = versions(0, "create")
    site.set(3, "phone", "None")
    return (first, versions(1, "extend")), (5, 6)


def _pruning(site: Site) -> Comparison:
    """The first check's error was resolved, and the one for the NULL key is still open."""
    prune(site.store, Run(), Pruning.model_construct(older_than=now()))
    tables = (Table(name, ERROR_COLUMNS) for name in site.store.registered(ObjectKind.ERRORS))
    return [row for errors in tables for row in site.engine.execute(sa.select(errors.c.dq_rule_id)).rows], [(KEY_RULE,)]


def settle(doubt: Doubt, site: Site) -> Comparison:
    table, spare = (site.engine.dialect.table_name(site.name(name)) for name in ("feed", "spare"))
    for statement in doubt.statements:
        rows = site.engine.execute(statement.replace("{table}", table).replace("{spare}", spare)).rows
    return (None, None) if doubt.expected is None else ([row[0] for row in rows], [doubt.expected])


#: In this order, since some change the table.
TRIALS: dict[str, Callable[[Site], Comparison]] = {
    "A counted check with table rules is right, through a view or a synonym": _counted,
    "A rule check marks, holds and releases the right rows": _statuses,
    "A date scan finds the extreme date": _date_scan,
    "A profile counts NULLs and distinct values, and covers every column": _profile,
    "A cleaning changes the right cells, and its undo restores them": _cleaning,
    "A history merge keeps keys and values apart that differ in case": _history,
    "Pruning removes a resolved error and keeps an open one": _pruning,
}

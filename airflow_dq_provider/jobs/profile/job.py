"""One profile of a table, from its arguments to its result."""

import hashlib
import json
import logging
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import BadSql, ConfigError, NotFound, ThresholdExceeded
from airflow_dq_provider.jobs.checks.entries import Located
from airflow_dq_provider.jobs.checks.model import Rule, parse_rules
from airflow_dq_provider.jobs.profile.columns import describe
from airflow_dq_provider.jobs.profile.descriptor import PROFILE
from airflow_dq_provider.jobs.profile.drift import Drift, compare
from airflow_dq_provider.jobs.profile.scans import Profiler
from airflow_dq_provider.jobs.profile.source import ProfiledRows
from airflow_dq_provider.jobs.profile.spec import Profiling
from airflow_dq_provider.jobs.profile.suggestions.references import Neighbours
from airflow_dq_provider.jobs.profile.suggestions.summary import Summary
from airflow_dq_provider.jobs.profile.suggestions.table import rules_by_column, suggest
from airflow_dq_provider.store import profiles
from airflow_dq_provider.store.base import Store
from airflow_dq_provider.store.runs import Run, recorded, warn

log = logging.getLogger(__name__)
_MOST_SHOWN = 20


@dataclass(frozen=True)
class Profile:
    #: The operator's result.
    summary: dict[str, Any]
    #: A row of dq_profiles for each column, with lists in place of JSON.
    columns: list[Row]
    drift: list[Drift]
    #: The row of dq_profiled_tables.
    heading: Row


@PROFILE.tried
def profile_table(store: Store, run: Run, spec: Profiling) -> Profile:
    source = ProfiledRows.resolve(spec, store.engine)
    store.ensure(*profiles.SHARED)
    with recorded(store, run, PROFILE.name, source.relation.name) as summary:
        columns, heading = describe_columns(store, source, spec), _heading(run, source, spec)
        _judge_coverage(source, columns)
        previous_run_id, before = profiles.previous(store, heading)
        drift = compare(before, columns, spec.drift_thresholds, has_all_columns=not spec.columns) if before else []
        summary.update(columns=len(columns), rows=columns[0]["total_count"], drift=len(drift))
        heading.update(
            column_count=len(columns),
            row_count=summary["rows"],
            drift_count=len(drift),
            previous_run_id=previous_run_id,
        )
        profiles.save(store, heading, columns, [asdict(each) for each in drift])
        if drift:
            log.info("Drift since the previous profile: %s.", _listed(drift))
        if fatal := [each for each in drift if each.kind in spec.fail_on_drift]:
            view = store.identifier(store.name(profiles.DRIFT))
            raise ThresholdExceeded(f"{source.relation.name} has drifted: {_listed(fatal)}. All of it is in {view}.")
    return Profile(summary, columns, drift, heading)


def _judge_coverage(source: ProfiledRows, columns: Sequence[Row]) -> None:
    """A profile of nothing shows no drift, and must not become the one that the next is compared with."""
    unread = [row for row in columns if row["problem"] and row["null_vals"] is None]
    if len(unread) == len(columns):
        raise BadSql(f"No column of {source.relation.name} could be read: {unread[0]['problem']}")
    if unread:
        warn(f"Columns that could not be read: {len(unread):,}. The reasons are in dq_profiles.problem.")


def suggest_rules(store: Store, spec: Profiling, run_id: str | None = None) -> list[Rule]:
    """Rules from a new profile and the table itself, or from the stored profile with this `dq_run_id` alone."""
    engine = store.engine
    source = ProfiledRows.resolve(spec, engine)
    name, chosen = source.relation.name, {column.name: column for column in source.columns}
    if run_id is None:
        rows = profile_table(store, Run(), spec).columns
    elif spec.where or spec.sample or spec.exact is not None:
        raise ConfigError("A stored profile has its own filter, sample and exactness. Leave those out, or the run.")
    elif not (rows := profiles.of_run(store, run_id, name)):
        raise NotFound(f"The run {run_id!r} has no profile of {name}. The runs are in dq_profiled_tables.")
    else:
        # The store cuts a long `row_filter`, but not the rules.
        filters = (fields.get("where") for row in rows for fields in row["suggested_rules"] or ())
        spec = spec.model_copy(
            update={"where": next(filters, rows[0]["row_filter"]), "sample_percent": rows[0]["sample_percent"]}
        )
    summaries = [
        Summary.of_profile(chosen[row["column_name"]], row)
        for row in rows
        if row["column_name"] in chosen and row["null_vals"] is not None
    ]
    assert name.schema
    neighbours = None if run_id else Neighbours(engine.catalog, [name.schema])
    rules = suggest(engine, source, summaries, spec, neighbours).rules
    if not rules:
        raise ConfigError(f"The profile of {name} has no values to suggest rules from, or too few.")
    return parse_rules(Located({**fields, "table": str(name)}, f"Suggestions for {name}") for fields in rules)


def describe_columns(store: Store, source: ProfiledRows, spec: Profiling) -> list[Row]:
    rows: list[Row] = []
    summaries = []
    positions = {column: number for number, column in enumerate(source.relation.columns, 1)}
    for measured in Profiler(store, source, spec.exact).measure():
        column = measured.subject.column
        row = dict.fromkeys(profiles.COLUMN_FIELDS) | describe(measured, spec, store.engine.dialect)
        rows.append(row | {"ordinal_position": positions[column]})
        if measured.facts:
            summaries.append(Summary.of_profile(column, row))
    rules = rules_by_column(store.engine, source, summaries, spec)
    return [row | {"suggested_rules": rules.get(row["column_name"])} for row in rows]


def _heading(run: Run, source: ProfiledRows, spec: Profiling) -> Row:
    table, where = source.relation.name, source.where and source.where.text
    return {
        "dq_run_id": run.id,
        "schema_name": table.schema_name,
        "table_name": str(table.name),
        "logical_date": run.logical_date or run.due_at,
        "row_filter": where,
        "sample_percent": spec.sample,
        "rows_digest": _digest([str(table), where, spec.sample]),
        "columns_digest": _digest(sorted(column.name for column in source.columns)) if spec.columns else None,
    }


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]


def _listed(drift: Sequence[Drift]) -> str:
    more = [f"and {len(drift) - _MOST_SHOWN} more"] if len(drift) > _MOST_SHOWN else []
    return "; ".join([*map(str, drift[:_MOST_SHOWN]), *more])

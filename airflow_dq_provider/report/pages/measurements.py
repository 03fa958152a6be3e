"""What table rules measured and counted checks sampled, and the tables that are only counted."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules import findings
from airflow_dq_provider.jobs.rules.labels import with_labels
from airflow_dq_provider.report.blocks import Badge, Code, Figure, Section, Tone
from airflow_dq_provider.report.reader import HIDDEN, Reader, minute
from airflow_dq_provider.sql.expressions import cast
from airflow_dq_provider.sql.types import TEXT
from airflow_dq_provider.store.base import StoreView
from airflow_dq_provider.store.connections import is_on, located_runs
from airflow_dq_provider.store.measurements import MEASUREMENT_LOG, MEASUREMENTS, SAMPLES
from airflow_dq_provider.store.rules import RESULT_LOG, RESULTS, label_columns
from airflow_dq_provider.store.schema import table_label

_TONES: dict[str, Tone] = {"passed": "good", "learning": "quiet", "error": "bad", "warn": "warn"}


def counted_tables(reader: Reader, checked: Sequence[Row]) -> list[Row]:
    """Those that have results, but are not among the `checked` ones, which have state tables."""
    runs, found = located_runs(reader.store), {}
    for log in (RESULT_LOG, MEASUREMENT_LOG):
        has_results = runs.c.dq_run_id.in_(sa.select(reader.store.table(log).c.dq_run_id))
        query = sa.select(*runs.c["conn_id", "schema_name", "table_name"]).where(has_results).distinct()
        for row in reader.rows(log, query.where(runs.c.table_name.is_not(None))):
            found[findings.page_name(**row)] = row
    for row in checked:
        found.pop(findings.page_name(None, row["schema_name"], row["table_name"]), None)
    return sorted(({**row, "name_suffix": name} for name, row in found.items()), key=located_label)


def located_label(table: Row) -> str:
    return table_label(table) + (f" on {table['conn_id']}" if table.get("conn_id") else "")


def runs_on(runs: sa.FromClause, table: Row) -> sa.ColumnElement[bool]:
    return is_on(runs, table.get("conn_id"), table["schema_name"], table["table_name"])


def sections(reader: Reader, table: Row) -> Iterator[Section]:
    """Only those that the table has something for."""
    yield from _measurements(reader, table)
    yield from _samples(reader, table)


def _rows_of(reader: Reader, view: StoreView, table: Row) -> sa.Subquery:
    """The view's rows for the table. `dq_age` is 1 for those of each rule's last run."""
    rows, runs = reader.store.table(view), located_runs(reader.store)
    age = sa.func.dense_rank().over(partition_by=rows.c.rule_id, order_by=rows.c.logged_at.desc())
    # A window function sorts whole rows, and not every engine can sort a large object.
    shown = (cast(column, TEXT).label(column.name) if column.name == "rule_text" else column for column in rows.c)
    query = sa.select(*shown, age.label("dq_age")).join_from(rows, runs, rows.c.dq_run_id == runs.c.dq_run_id)
    return query.where(runs_on(runs, table)).subquery("dq_rows")


def _measurements(reader: Reader, table: Row) -> Iterator[Section]:
    rows = _rows_of(reader, MEASUREMENTS, table)
    shown = rows.c["rule_id", "description", "rule_text", "severity", "outcome", "group_value", "reason"]
    numbers = rows.c["observed", "expected_min", "expected_max"]
    query = sa.select(*shown, *numbers, minute(rows.c.window_start, "since"), minute(rows.c.logged_at, "checked_at"))
    query = query.add_columns(*label_columns(rows))
    is_failed = rows.c.outcome == "failed"
    last = query.where(rows.c.dq_age == 1).order_by(
        sa.case((is_failed, 0), else_=1), rows.c.rule_id, rows.c.group_value
    )
    earlier = query.where(rows.c.dq_age > 1, is_failed).order_by(rows.c.logged_at.desc(), rows.c.rule_id)
    headings = ["rule", "says", "outcome", "group", "observed", "expected", "why", "window (UTC)", "checked (UTC)"]
    for title, wanted in (("Table rules", last), ("Earlier failures of table rules", earlier)):
        if found := reader.rows(MEASUREMENTS, wanted.limit(reader.page_size + 1)):
            notes = [f"The first {reader.page_size} are shown. dq_measurements has all."] * (
                len(found) > reader.page_size
            )
            notes += [] if reader.shows_values else [HIDDEN]
            lines = [_line(row, reader.shows_values) for row in found[: reader.page_size]]
            yield Section(title, *with_labels(headings, lines, found[: reader.page_size]), note=" ".join(notes))


def _line(row: Row, shows_values: bool) -> list[object]:
    badge = Badge(row["outcome"], _TONES[row["severity"] if row["outcome"] == "failed" else row["outcome"]])
    observed = findings.figure(row["observed"], findings.check_of(row))
    numbers = [observed and Figure(observed), findings.expected(row)]
    return [
        row["rule_id"],
        row["description"] or Code(row["rule_text"]),
        badge,
        row["group_value"] if shows_values else None,
        *(numbers if shows_values or findings.is_count(row) else [None, None]),
        (row["reason"] or None) if shows_values else None,
        *(time and Figure(time) for time in (row["since"], row["checked_at"])),
    ]


def _samples(reader: Reader, table: Row) -> Iterator[Section]:
    """Of each rule's last run, so that a rule which passes again shows none."""
    samples, results = reader.store.table(SAMPLES), _rows_of(reader, RESULTS, table)
    same = sa.and_(samples.c.dq_run_id == results.c.dq_run_id, samples.c.rule_id == results.c.rule_id)
    query = sa.select(samples.c.rule_id, results.c.rows_failed, samples.c.sample_value).join_from(
        samples, results, same
    )
    query = query.where(results.c.dq_age == 1).order_by(samples.c.rule_id, samples.c.sample_number)
    if reader.store.has(RESULTS) and (found := reader.rows(SAMPLES, query.limit(4 * reader.page_size))):
        rows = [list(row.values()) for row in found] if reader.shows_values else []
        yield Section("Sample values", ["rule", "rows failed", "value"], rows, HIDDEN)

"""The bank of extreme dates, how much has been scanned, and the expressions that clean it."""

from collections.abc import Iterator

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.report.blocks import Badge, Code, Link, Page, Section, Share
from airflow_dq_provider.report.reader import HIDDEN, Reader, minute, plural
from airflow_dq_provider.sql.expressions import count_rows, flag, total
from airflow_dq_provider.sql.types import DATED
from airflow_dq_provider.store.catalog import CATALOG, COLUMN_KEY
from airflow_dq_provider.store.dates import BANK, COLUMNS, FAILURES
from airflow_dq_provider.store.schema import table_label

_MOST_ROWS = 500


def dates_page(reader: Reader) -> Page:
    coverage = _coverage(reader)
    facts = {name: sum(row[name] for row in coverage) for name in ("columns", "scanned", "affected")}
    rows = [
        [row["schema_name"], row["columns"], row["scanned"], Share(row["scanned"] / row["columns"]), row["oldest"]]
        for row in coverage
    ]
    headings = ["schema", "date columns", "scanned", "coverage", "oldest scan (UTC)"]
    sections = [
        *_values(reader),
        Section("Coverage", headings, rows, "Nothing has been scanned yet. Add date_scan_group to a DAG."),
    ]
    if failures := _failures(reader):
        unread = [
            [table_label(row), row["reason"] if reader.shows_values else HIDDEN, row["tried"]] for row in failures
        ]
        sections.append(Section("Could not be read", ["table", "reason", "last try (UTC)"], unread))
    names = {"columns": "date columns", "scanned": "scanned", "affected": "with extreme values"}
    return Page("Extreme dates", sections, {names[name]: count for name, count in facts.items()})


def attention(reader: Reader) -> Iterator[list[object]]:
    link = Link("Extreme dates", "dates")
    if failures := _failures(reader):
        yield [Badge("not scanned", "warn"), link, f"{plural(len(failures), 'table')} could not be read"]
    if affected := sum(row["affected"] for row in _coverage(reader)):
        yield [Badge("extreme dates", "warn"), link, f"Found in {plural(affected, 'column')}"]


def _values(reader: Reader) -> list[Section]:
    if not reader.shows_values:
        return [Section("Values found", [], [], HIDDEN)]
    bank, columns = reader.store.table(BANK), reader.store.table(COLUMNS)
    found = sa.select(*bank.c[*COLUMN_KEY, "date_value", "presence_count"], minute(bank.c.last_checked_at, "checked"))
    found = found.order_by(bank.c.presence_count.desc(), *bank.c[*COLUMN_KEY, "date_value"])
    values = [
        [table_label(row), row["column_name"], Code(row["date_value"]), row["presence_count"], row["checked"]]
        for row in reader.rows(BANK, found.limit(_MOST_ROWS))
    ]
    affected = sa.select(*columns.c[*COLUMN_KEY, "null_expression"]).where(columns.c.extreme_rows > 0)
    expressions = [
        [table_label(row), row["column_name"], Code(row["null_expression"], can_copy=True)]
        for row in reader.rows(
            COLUMNS, affected.order_by(columns.c.extreme_rows.desc(), *columns.c[*COLUMN_KEY]).limit(_MOST_ROWS)
        )
    ]
    note = f"The {_MOST_ROWS} most frequent. The view dq_extreme_dates has all." if len(values) == _MOST_ROWS else ""
    headings = ["table", "column", "value", "rows", "scanned (UTC)"]
    sections = [Section("Values found", headings, values, "No extreme value has been found.", note)]
    if expressions:
        sections.append(Section("Turn them into NULL", ["table", "column", "expression"], expressions))
    return sections


def _coverage(reader: Reader) -> list[Row]:
    """A column counts if it has a date type, or was scanned because of its name."""
    known, scans = reader.store.table(CATALOG), reader.store.table(COLUMNS)
    is_scanned = scans.c.column_name.is_not(None)
    query = (
        sa.select(
            known.c.schema_name,
            count_rows().label("columns"),
            total(flag(is_scanned)).label("scanned"),
            total(flag(scans.c.extreme_rows > 0)).label("affected"),
            minute(sa.func.min(scans.c.last_checked_at), "oldest"),
        )
        .select_from(known.outerjoin(scans, sa.and_(*(known.c[name] == scans.c[name] for name in COLUMN_KEY))))
        .where(sa.or_(known.c.type_kind.in_(sorted(DATED)), is_scanned))
    )
    return reader.rows(COLUMNS, query.group_by(known.c.schema_name).order_by(known.c.schema_name))


def _failures(reader: Reader) -> list[Row]:
    failures = reader.store.table(FAILURES)
    query = sa.select(*failures.c["schema_name", "table_name", "reason"], minute(failures.c.last_tried_at, "tried"))
    return reader.rows(FAILURES, query.order_by(failures.c.schema_name, failures.c.table_name).limit(_MOST_ROWS))

"""The bank of extreme dates, how much has been scanned, and the expressions that clean it."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.dates.coverage import Coverage
from airflow_dq_provider.jobs.dates.query import MOST_VALUES
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.report import run_links
from airflow_dq_provider.report.blocks import Badge, Code, Figure, Lines, Link, Page, Section, Share
from airflow_dq_provider.report.paging import Paged, paged
from airflow_dq_provider.report.reader import HIDDEN, Reader, minute, moment
from airflow_dq_provider.report.run_links import airflow_runs
from airflow_dq_provider.sql.expressions import Select
from airflow_dq_provider.store.catalog import COLUMN_KEY, TABLE_KEY
from airflow_dq_provider.store.dates import BANK, COLUMNS, LATEST_SCANS, with_values
from airflow_dq_provider.store.schema import table_label

_NOTHING_SCANNED = (
    "Nothing has been scanned yet. Try the example DAG dq_extreme_dates, or add date_scan_group to a DAG."
)
_FACTS = {
    "columns": "date columns",
    "scanned": "scanned",
    "unread": "could not be read",
    "affected": "with extreme values",
}


def dates_page(
    reader: Reader, values_page: int = 1, nulls_page: int = 1, coverage_page: int = 1, unread_page: int = 1
) -> Page:
    pages = {"values_page": values_page, "nulls_page": nulls_page, "coverage_page": coverage_page}
    here = Link("", "dates", {**pages, "unread_page": unread_page})
    schemas = _schemas(reader)
    totals = _totals(schemas)
    sections = [_unread(reader, here, totals)] if totals["unread_tables"] else []
    sections.append(_values(reader, here, totals))
    if totals["affected"] and reader.shows_values:
        sections.append(_expressions(reader, here, totals))
    sections.append(_coverage(reader, here, schemas))

    scans = reader.store.table(LATEST_SCANS)
    newest = sa.select(scans.c.dq_run_id, minute(scans.c.last_checked_at, "checked"))
    last = reader.rows(LATEST_SCANS, newest.order_by(scans.c.last_checked_at.desc()).limit(1))
    about = (
        "The figures count columns that the last discovery found with a date type, or that were chosen by name. Each "
        "is as of its own last scan" + (f", the newest at {last[0]['checked']} UTC." if last else ".")
    )
    links = airflow_runs(reader, last[0]["dq_run_id"]) if last else []
    return Page("Extreme dates", sections, {text: totals[name] for name, text in _FACTS.items()}, about, links)


def attention(reader: Reader) -> Iterator[list[object]]:
    link, totals = Link("Extreme dates", "dates"), _totals(_schemas(reader))
    if totals["unread_tables"]:
        yield [Badge("not scanned", "warn"), link, f"{counted(totals['unread_tables'], 'table')} could not be read"]
    if totals["affected"]:
        yield [Badge("extreme dates", "warn"), link, f"Found in {counted(totals['affected'], 'column')}"]


def _schemas(reader: Reader) -> list[Row]:
    return sorted(reader.rows(BANK, Coverage(reader.store).schemas()), key=lambda row: row["schema_name"])


def _totals(schemas: list[Row]) -> dict[str, int]:
    names = (*_FACTS, "unread_tables", "extreme_values", "unlisted_values", "unlisted_rows")
    return {name: sum(schema[name] for schema in schemas) for name in names}


def _paged(reader: Reader, title: str, here: Link, parameter: str, query: Select, total: int) -> Paged[Row]:
    return paged(reader, title, here, lambda most: reader.rows(BANK, query.limit(most)), parameter, total)


def _values(reader: Reader, here: Link, totals: dict[str, int]) -> Section:
    if not totals["scanned"] + totals["unread"]:
        return Section("Values found", [], [], _NOTHING_SCANNED)
    if not reader.shows_values:
        return Section("Values found", [], [], HIDDEN)
    scans = reader.store.table(LATEST_SCANS)
    found = with_values(reader.store, scans)
    value, count = found.right.c["date_value", "presence_count"]
    query = sa.select(*scans.c[*COLUMN_KEY, "dq_run_id"], value, count, minute(scans.c.last_checked_at, "checked"))
    query = query.select_from(found).order_by(count.desc(), *scans.c[*COLUMN_KEY], value)
    listed = _paged(
        reader, "Values found", here, "values_page", query, totals["extreme_values"] - totals["unlisted_values"]
    )
    lines = [
        [
            table_label(row),
            row["column_name"],
            Code(row["date_value"]),
            row["presence_count"],
            Figure(row["checked"]),
            run,
        ]
        for row, run in run_links.with_run_links(reader, listed.rows)
    ]
    note = "The most frequent come first. Accepted values are not listed."
    if totals["unlisted_values"]:
        note += (
            f" The bank keeps {MOST_VALUES:,} values of a column, which leaves out "
            f"{counted(totals['unlisted_values'], 'value')} in {counted(totals['unlisted_rows'], 'row')}."
        )
    headings = ["table", "column", "value", "rows", "scanned (UTC)", run_links.HEADING]
    return listed.section(headings, lines, "No extreme value has been found.", note)


def _expressions(reader: Reader, here: Link, totals: dict[str, int]) -> Section:
    columns = reader.store.table(COLUMNS)
    query = sa.select(columns, minute(columns.c.last_checked_at, "checked")).where(columns.c.extreme_rows > 0)
    query = query.order_by(columns.c.extreme_rows.desc(), *columns.c[*COLUMN_KEY])
    listed = _paged(reader, "Turn them into NULL", here, "nulls_page", query, totals["affected"])

    def line(row: Row) -> list[Any]:
        extreme, nulled = row["extreme_rows"], row.get("nulled_rows")
        counts = (
            [f"at least {extreme:,}", extreme, "not counted"] if nulled is None else [nulled, extreme, nulled - extreme]
        )
        scope = ["Counted only where", Code(row["table_filter"])] if row["table_filter"] else []
        expression = Code(row["null_expression"], can_copy=True)
        return [Lines([table_label(row), *scope]), row["column_name"], *counts, Figure(row["checked"]), expression]

    headings = ["table", "column", "rows it changes", "extreme", "accepted", "scanned (UTC)", "expression"]
    note = "An expression turns accepted values, such as 9999-12-31, into NULL too. The rows are as of the scan."
    return listed.section(headings, list(map(line, listed.rows)), note=note)


def _coverage(reader: Reader, here: Link, schemas: list[Row]) -> Section:
    listed = paged(reader, "Coverage", here, schemas, "coverage_page")
    lines = [
        [
            *(row[name] for name in ("schema_name", "columns", "scanned", "unread")),
            Share(row["scanned"] / row["columns"]),
            moment(row["oldest_scan"]),
        ]
        for row in listed.rows
    ]
    headings = ["schema", "date columns", "scanned", "could not be read", "coverage", "oldest scan (UTC)"]
    note = "A column whose table could not be read at the last try does not count as scanned. Its findings stay listed."
    return listed.section(headings, lines, "No date column has been discovered.", note)


def _unread(reader: Reader, here: Link, totals: dict[str, int]) -> Section:
    tables = Coverage(reader.store).unread_tables().subquery("dq_unread")
    query = sa.select(tables, minute(tables.c.last_tried_at, "tried")).order_by(*tables.c[*TABLE_KEY])
    listed = _paged(reader, "Could not be read", here, "unread_page", query, totals["unread_tables"])

    def reason(row: Row) -> str:
        if row["tried"] is None:
            return "The warehouse did not tell the types of its columns."
        return str(row["reason"]) if reader.shows_values else HIDDEN

    lines = [
        [table_label(row), reason(row), row["tried"] and Figure(row["tried"]), run]
        for row, run in run_links.with_run_links(reader, listed.rows)
    ]
    return listed.section(["table", "reason", "last try (UTC)", run_links.HEADING], lines)

"""One profile: its drift, its columns, and the table's other profiles."""

import json

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.profile.descriptor import PROFILE
from airflow_dq_provider.jobs.profile.rounding import rounded, shortened
from airflow_dq_provider.report import run_links
from airflow_dq_provider.report.blocks import Badge, Bars, Code, Figure, Link, Notice, Page, Section
from airflow_dq_provider.report.pages.profiles import SERIES, drift_badge, part_of, profile_link, select_headings
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.presence import Presence
from airflow_dq_provider.report.reader import HIDDEN, Reader
from airflow_dq_provider.report.run_links import airflow_runs
from airflow_dq_provider.report.trends import POINTS, Point, Trend
from airflow_dq_provider.store.profiles import HEADINGS, PROFILES, STATISTICS
from airflow_dq_provider.store.schema import table_label

_SPECIAL = {"nan_vals": "NaN", "infinite_vals": "infinite", "empty_vals": "empty"}


def profile_page(reader: Reader, run: str, drift_page: int = 1, columns_page: int = 1, profiles_page: int = 1) -> Page:
    pages = {"drift_page": drift_page, "columns_page": columns_page, "profiles_page": profiles_page}
    here = Link("", "profile", {"run": run, **pages})
    heading = next(iter(_newest_first(reader, 1, {"dq_run_id": run})), None)
    if heading is None:
        raise NotFound("This store has no such profile.")
    series = _newest_first(reader, POINTS, {name: heading[name] for name in SERIES})
    links, notices = airflow_runs(reader, run), []
    if Presence(reader.store.engine).is_gone(heading):
        notices.append(Notice("This table is gone: the warehouse no longer lists it.", "warn"))
    if part := part_of(heading):
        condition = f" The filter is: {heading['row_filter']}" if heading["row_filter"] and reader.shows_values else ""
        notices.append(Notice(f"This profile covers only a part of the table: {part}.{condition}", "warn"))
    if series[0]["dq_run_id"] != run:
        notices.append(Notice(f"A later profile was read at {series[0]['read_at']} UTC.", "quiet"))
        links.append(profile_link(series[0], "Latest profile"))
    counted = "Counts are those of the sample, and are not scaled. " if heading["sample_percent"] else ""
    return Page(
        f"Profile of {table_label(heading)}",
        [
            _drift(reader, here, heading),
            _columns(reader, here, heading),
            *([_row_counts(series)] if len(series) > 1 else []),
            _profiles_of_table(reader, here, heading),
        ],
        {"rows": heading["row_count"], "columns": heading["column_count"], "drift": drift_badge(heading)},
        f"{counted}The figures are of the rows and columns that were read at {heading['read_at']} UTC.",
        links,
        notices,
    )


def _newest_first(reader: Reader, most: int, equal: Row) -> list[Row]:
    query = select_headings(reader)
    columns = query.selected_columns
    query = query.where(*(columns[name] == value for name, value in equal.items()))
    return reader.rows(HEADINGS, query.order_by(columns.logged_at.desc()).limit(most))


def _drift(reader: Reader, here: Link, heading: Row) -> Section:
    if not heading["previous_run_id"]:
        return Section("Drift", [], [], "Nothing to compare: no earlier profile covers the same rows and columns.")
    before = _newest_first(reader, 1, {"dq_run_id": heading["previous_run_id"]})
    # A run that was cleared since has replaced the profile that this one was compared with.
    before = [row for row in before if row["logged_at"] < heading["logged_at"]]
    since = f"the profile of {before[0]['read_at']} UTC" if before else "a profile that is no longer kept"
    details = PROFILE.details(reader.store, heading, reader.shows_values)
    listed = paged(reader, "Drift", here, details.rows, "drift_page")
    links = [profile_link(row, "The profile before") for row in before]
    return listed.section(details.headings, listed.rows, f"No drift since {since}.", f"Since {since}.", links)


def _columns(reader: Reader, here: Link, heading: Row) -> Section:
    profiles = reader.store.table(PROFILES)
    counts = ("column_name", "data_type", "null_vals", "distinct_vals", *_SPECIAL, "is_approximate", "problem")
    query = sa.select(*profiles.c[*counts, "suggested_type", "summary_of", *STATISTICS, "histogram"])
    query = query.where(profiles.c.dq_run_id == heading["dq_run_id"]).order_by(profiles.c.ordinal_position)
    listed = paged(
        reader,
        "Columns",
        here,
        lambda most: reader.rows(PROFILES, query.limit(most)),
        "columns_page",
        heading["column_count"],
    )
    headings, notes = ["column", "type", "NULLs", "distinct"], [HIDDEN]
    if reader.shows_values:
        headings += ["of", "histogram", "min", "Q1", "median", "mean", "Q3", "max", "suggested type"]
        notes = [
            "Text, bytes and arrays are summarised by their length. NaN and infinite values are left out of the "
            "statistics. Long fractions are rounded; the view dq_profiles has every digit."
        ]
    notes += ["Some figures are approximate."] * any(column["is_approximate"] for column in listed.rows)
    return listed.section(headings, [_column(reader, column) for column in listed.rows], note=" ".join(notes))


def _column(reader: Reader, column: Row) -> list[object]:
    name: list[object] = [column["column_name"]]
    name += [Badge(f"{column[field]:,} {word}", "quiet") for field, word in _SPECIAL.items() if column[field]]
    if column["problem"]:  # a warehouse's message can quote a value
        name.append(Badge("not read" if column["null_vals"] is None else "only counted", "warn"))
        name += [column["problem"]] if reader.shows_values else []
    counts = [name, Code(column["data_type"]), column["null_vals"], column["distinct_vals"]]
    if not reader.shows_values:
        return counts
    bins = json.loads(column["histogram"] or "[]")
    bars = Bars([(shortened(f"{bin_['from']} to {bin_['to']}"), bin_["count"]) for bin_ in bins]) if bins else None
    figures = (column[field] and Figure(shortened(rounded(column, field))) for field in STATISTICS)
    return [*counts, column["summary_of"], bars, *figures, column["suggested_type"] and Code(column["suggested_type"])]


def _row_counts(series: list[Row]) -> Section:
    points = [Point(row["logged_at"], row["row_count"], f"{row['row_count']:,}") for row in reversed(series)]
    note = f"The last {len(series)} profiles of the same rows and columns, by when they were read."
    return Section("Row count", ["rows"], [[Trend("rows", points, scale=[0], is_large=True)]], note=note)


def _profiles_of_table(reader: Reader, here: Link, heading: Row) -> Section:
    table = {name: heading[name] for name in ("schema_name", "table_name")}
    listed = paged(
        reader, "Profiles of this table", here, lambda most: _newest_first(reader, most, table), "profiles_page"
    )

    def read_at(row: Row) -> object:
        is_this = row["dq_run_id"] == heading["dq_run_id"]
        return [row["read_at"], Badge("this one", "quiet")] if is_this else profile_link(row, row["read_at"])

    lines = [
        [read_at(row), part_of(row) or "the whole table", row["row_count"], row["column_count"], drift_badge(row), run]
        for row, run in run_links.with_run_links(reader, listed.rows)
    ]
    return listed.section(["read (UTC)", "covers", "rows", "columns", "drift", run_links.HEADING], lines)

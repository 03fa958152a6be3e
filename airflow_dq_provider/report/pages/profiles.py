"""Each table's latest profile, with histograms and drift."""

import json
from collections.abc import Iterator

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.profile.descriptor import PROFILE
from airflow_dq_provider.jobs.profile.rounding import rounded
from airflow_dq_provider.report.blocks import Badge, Bars, Code, Figure, Link, Page, Section, section
from airflow_dq_provider.report.reader import HIDDEN, Reader, minute, newest, plural
from airflow_dq_provider.store.profiles import HEADINGS, PROFILES, STATISTICS
from airflow_dq_provider.store.schema import table_label


def latest_profiles(reader: Reader, run: str | None = None) -> list[Row]:
    headings = reader.store.table(HEADINGS)
    shown = headings.c[
        "dq_run_id", "schema_name", "table_name", "row_filter", "row_count", "column_count", "drift_count"
    ]
    query = sa.select(*shown, minute(headings.c.logical_date, "day"))
    query = query.where(headings.c.dq_run_id == run) if run else query
    recent = newest(query, 1, headings.c["schema_name", "table_name"], headings.c["logical_date", "logged_at"])
    return sorted(reader.rows(HEADINGS, recent), key=lambda row: (-row["drift_count"], table_label(row)))


def profiles_page(reader: Reader) -> Page:
    rows = [
        [_link(row), row["row_count"], row["column_count"], _drift_badge(row), row["day"]]
        for row in latest_profiles(reader)
    ]
    empty = "No table has been profiled yet. Add a ProfileTableOperator to a DAG."
    return Page(
        "Profiles", [Section("Latest profiles", ["table", "rows", "columns", "drift", "as of (UTC)"], rows, empty)]
    )


def profile_page(reader: Reader, run: str) -> Page:
    heading = next(iter(latest_profiles(reader, run)), None)
    if heading is None:
        raise NotFound("This store has no such profile.")
    profiles = reader.store.table(PROFILES)
    fields = (
        "column_name",
        "data_type",
        "null_vals",
        "distinct_vals",
        "suggested_type",
        "summary_of",
        "is_approximate",
    )
    query = sa.select(*profiles.c[*fields, *STATISTICS, "histogram"]).where(profiles.c.dq_run_id == run)
    columns = reader.rows(PROFILES, query.order_by(profiles.c.ordinal_position))

    def line(column: Row) -> list[object]:
        counts = [column["column_name"], Code(column["data_type"]), column["null_vals"], column["distinct_vals"]]
        if not reader.shows_values:
            return counts
        bins = json.loads(column["histogram"] or "[]")
        bars = Bars([(f"{bin_['from']} to {bin_['to']}", bin_["count"]) for bin_ in bins]) if bins else None
        suggested = column["suggested_type"] and Code(column["suggested_type"])
        figures = (column[name] and Figure(rounded(column, name)) for name in STATISTICS)
        return [*counts, column["summary_of"], bars, *figures, suggested]

    headings, notes = ["column", "type", "NULLs", "distinct"], [HIDDEN]
    if reader.shows_values:
        headings += ["of", "histogram", "min", "Q1", "median", "mean", "Q3", "max", "suggested type"]
        notes = ["Text, bytes and arrays are summarised by their length. Quartiles and means are rounded."]
    notes += ["Some figures are approximate."] * any(column["is_approximate"] for column in columns)
    notes += [f"Of the rows where {heading['row_filter']}."] if heading["row_filter"] and reader.shows_values else []
    return Page(
        f"Profile of {table_label(heading)}",
        [
            section(PROFILE.details(reader.store, heading, reader.shows_values)),
            Section("Columns", headings, list(map(line, columns)), note=" ".join(notes)),
        ],
        facts={"rows": heading["row_count"], "columns": heading["column_count"], "as of (UTC)": heading["day"]},
    )


def attention(reader: Reader) -> Iterator[list[object]]:
    for row in latest_profiles(reader):
        if row["drift_count"]:
            yield [
                Badge("drift", "warn"),
                _link(row),
                f"{plural(row['drift_count'], 'change')} since the profile before",
            ]


def _link(heading: Row) -> Link:
    return Link(table_label(heading), "profile", {"run": heading["dq_run_id"]})


def _drift_badge(heading: Row) -> Badge:
    return Badge(plural(heading["drift_count"], "change"), "warn") if heading["drift_count"] else Badge("none", "good")

"""Each table's latest profile, and the drift that needs attention."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.report import run_links
from airflow_dq_provider.report.blocks import Badge, Code, Figure, Link, Page, Search, Section
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.presence import Presence
from airflow_dq_provider.report.reader import Reader, minute, newest
from airflow_dq_provider.sql.expressions import Select
from airflow_dq_provider.store.profiles import HEADINGS
from airflow_dq_provider.store.schema import table_label

#: Profiles that agree in these cover the same rows and columns of one table.
SERIES = ("schema_name", "table_name", "rows_digest", "columns_digest")


def profiles_page(reader: Reader, search: str = "", page: int = 1, parts_page: int = 1) -> Page:
    here = Link("", "profiles", {"search": search, "page": page, "parts_page": parts_page})
    presence = Presence(reader.store.engine)
    found = [row for row in _latest(reader) if search.strip().casefold() in table_label(row).casefold()]
    present = [row for row in found if not presence.is_gone(row)]
    whole, parts = ([row for row in present if bool(part_of(row)) == is_part] for is_part in (False, True))
    empty = "No table has been profiled as a whole yet. Try the example DAG dq_profile, or add a ProfileTableOperator."
    sections = [_listing(reader, "Latest profiles", here, "page", whole, "Nothing matches." if search else empty)]
    if parts:
        sections.append(_listing(reader, "Profiles of a part", here, "parts_page", parts))
    about = (
        f"Of the tables {'that match the search' if search else 'that exist now'}. Each line is the profile that was "
        "read last, and its drift is from the one read before it. A profile with a filter, a sample or a choice of "
        "columns is listed apart."
    )
    if gone := _count_tables(found) - _count_tables(present):
        about += f" Left out: {counted(gone, 'table')} that the warehouse no longer lists."
    facts = {
        "profiled tables": _count_tables(present),
        "with drift": _count_tables([row for row in present if row["drift_count"]]),
    }
    return Page("Profiles", sections, facts, about, search=Search(Link(search, "profiles"), "Table"))


def attention(reader: Reader) -> Iterator[list[object]]:
    presence = Presence(reader.store.engine)
    for row in _latest(reader, only_drifted=True):
        if not presence.is_gone(row):
            part = f" ({part_of(row)})" if part_of(row) else ""
            changes = f"{counted(row['drift_count'], 'change')} since the profile before{part}"
            yield [Badge("drift", "warn"), profile_link(row), f"{changes}, as of {row['read_at']} UTC"]


def select_headings(reader: Reader) -> Select:
    headings = reader.store.table(HEADINGS)
    return sa.select(headings, minute(headings.c.logged_at, "read_at"))


def part_of(heading: Row) -> str:
    """What keeps a profile from standing for its table. It holds no data value."""
    parts = ["filtered"] if heading["row_filter"] else []
    parts += [f"{heading['sample_percent']:g}% sample"] if heading["sample_percent"] else []
    parts += ["chosen columns"] if heading["columns_digest"] else []
    return ", ".join(parts)


def profile_link(heading: Row, text: str | None = None) -> Link:
    return Link(text or table_label(heading), "profile", {"run": heading["dq_run_id"]})


def drift_badge(heading: Row) -> Badge:
    if heading["drift_count"]:
        return Badge(counted(heading["drift_count"], "change"), "warn")
    return Badge("none", "good") if heading["previous_run_id"] else Badge("nothing to compare", "quiet")


def _latest(reader: Reader, only_drifted: bool = False) -> list[Row]:
    """The last of each series. Those with the most drift come first, and a table's newest."""
    headings = select_headings(reader)
    query = newest(headings, 1, headings.selected_columns[*SERIES], [headings.selected_columns.logged_at])
    query = query.where(query.selected_columns.drift_count > 0) if only_drifted else query
    rows = sorted(reader.rows(HEADINGS, query), key=lambda row: row["logged_at"], reverse=True)
    return sorted(rows, key=lambda row: (-row["drift_count"], table_label(row)))


def _count_tables(rows: Sequence[Row]) -> int:
    return len({(row["schema_name"], row["table_name"]) for row in rows})


def _listing(reader: Reader, title: str, here: Link, parameter: str, rows: Sequence[Row], empty: str = "") -> Section:
    def covers(row: Row) -> list[object]:
        condition = [Code(row["row_filter"])] if row["row_filter"] and reader.shows_values else []
        return [[Badge(part_of(row), "quiet"), *condition]] if part_of(row) else []

    listed = paged(reader, title, here, rows, parameter)
    lines = [
        [
            profile_link(row),
            *covers(row),
            row["row_count"],
            row["column_count"],
            drift_badge(row),
            Figure(row["read_at"]),
            run,
        ]
        for row, run in run_links.with_run_links(reader, listed.rows)
    ]
    part = ["part"] if any(map(part_of, listed.rows)) else []
    return listed.section(["table", *part, "rows", "columns", "drift", "read (UTC)", run_links.HEADING], lines, empty)

"""The targets of history merges, and each one's loads."""

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import NotFound
from airflow_dq_provider.jobs.history.descriptor import HISTORY_MERGE
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.report import run_links
from airflow_dq_provider.report.blocks import Badge, Figure, Lines, Link, Notice, Page, Search, Section
from airflow_dq_provider.report.paging import paged
from airflow_dq_provider.report.presence import Presence
from airflow_dq_provider.report.reader import HIDDEN, Reader, minute, newest
from airflow_dq_provider.report.run_links import airflow_runs
from airflow_dq_provider.report.runs import as_ended, message_of
from airflow_dq_provider.report.trends import POINTS, Point, Trend
from airflow_dq_provider.sql.expressions import Select
from airflow_dq_provider.store.catalog import TABLE_KEY
from airflow_dq_provider.store.history import LOADS
from airflow_dq_provider.store.runs import RUNS
from airflow_dq_provider.store.schema import table_label

_COUNTS = (
    "Rows written are those that a load added or gave a new end. Target rows are all that the table held after it."
)
_LOAD = ["mode", "as of (UTC)", "rows written", "target rows", "loaded (UTC)"]


def history_page(reader: Reader, search: str = "", page: int = 1, failures_page: int = 1) -> Page:
    here = Link("", "history", {"search": search, "page": page, "failures_page": failures_page})
    presence = Presence(reader.store.engine)

    def matching(rows: list[Row]) -> list[Row]:
        return sorted(
            (row for row in rows if search.strip().casefold() in table_label(row).casefold()), key=table_label
        )

    loads, merges = _select_loads(reader), _select_merges(reader)
    last_loads = newest(loads, 1, loads.selected_columns[*TABLE_KEY], [loads.selected_columns.load_number])
    last_merges = newest(merges, 1, merges.selected_columns[*TABLE_KEY], [merges.selected_columns.started_at])
    found = matching(reader.rows(LOADS, last_loads))
    targets = [row for row in found if not presence.is_gone(row)]
    failed = matching(_failed(reader, last_merges))

    listed = paged(reader, "Latest loads", here, targets)
    lines = [[_link(row), *_load(row), run] for row, run in run_links.with_run_links(reader, listed.rows)]
    empty = "No history has been loaded yet. Try the example DAG dq_history_merge, or add a HistoryMergeOperator."
    sections = [listed.section(["target", *_LOAD, run_links.HEADING], lines, "Nothing matches." if search else empty)]
    if failed:
        sections.insert(0, _failures(reader, "Last merge failed", here, failed))
    about = f"Each line is a target's last load. {_COUNTS}"
    if gone := len(found) - len(targets):
        about += f" Left out: {counted(gone, 'table')} that the warehouse no longer lists."
    facts = {"loaded targets": len(targets), "whose last merge failed": len(failed)}
    return Page("History", sections, facts, about, search=Search(Link(search, "history"), "Target"))


def loads_page(reader: Reader, schema: str, table: str, page: int = 1, failures_page: int = 1) -> Page:
    here = Link("", "loads", {"schema": schema, "table": table, "page": page, "failures_page": failures_page})
    target = {"schema_name": schema, "table_name": table}
    loads = _of_target(_select_loads(reader), target, "load_number")
    merges = _of_target(_select_merges(reader), target, "started_at")
    recent, last_merge = reader.rows(LOADS, loads.limit(POINTS)), reader.rows(RUNS, merges.limit(1))
    if not (recent or last_merge):
        raise NotFound("This store has no merge into such a table.")

    listed = paged(reader, "Loads", here, lambda most: reader.rows(LOADS, loads.limit(most)))
    lines = [
        [row["load_number"], *_load(row), row["restated"] and Figure(row["restated"]), row["earlier_differences"], run]
        for row, run in run_links.with_run_links(reader, listed.rows)
    ]
    headings = ["load", *_LOAD, "restated from (UTC)", "earlier differences", run_links.HEADING]
    note = "Earlier differences are keys whose sources differ from the target before that moment, and were left alone."
    sections = [listed.section(headings, lines, "No merge into this table has been written.", note)]
    if len(recent) > 1:
        sections.insert(0, _trends(recent))
    if failed := _failed(reader, merges):
        sections.append(_failures(reader, "Failed merges", here, failed))

    notices = [
        Notice(f"The last merge, started at {merge['started']} UTC, failed.", "bad")
        for merge in last_merge
        if as_ended(reader, merge)["outcome"] == "failed"
    ]
    facts, about = {}, ""
    if recent:
        last = recent[0]
        facts = {"target rows": last["target_rows"], "rows written": last["rows_written"]}
        about = f"Of the last load, at {last['loaded']} UTC, which speaks for {last['moment']} UTC. {_COUNTS}"
        if Presence(reader.store.engine).is_gone(target):
            notices.append(Notice("This table is gone: the warehouse no longer lists it.", "warn"))
    links = airflow_runs(reader, (last_merge or recent)[0]["dq_run_id"])
    return Page(f"Loads of {table_label(target)}", sections, facts, about, links, notices)


def _select_loads(reader: Reader) -> Select:
    loads = reader.store.table(LOADS)
    times = {"moment": loads.c.as_of, "restated": loads.c.restated_from, "loaded": loads.c.logged_at}
    return sa.select(loads, *(minute(time, name) for name, time in times.items()))


def _select_merges(reader: Reader) -> Select:
    runs = reader.store.table(RUNS)
    shown = runs.c[
        "dq_run_id", *TABLE_KEY, "dag_id", "task_id", "run_id", "map_index", "started_at", "outcome", "message"
    ]
    query = sa.select(*shown, minute(runs.c.started_at, "started"))
    return query.where(runs.c.job == HISTORY_MERGE.name, runs.c.table_name.is_not(None))


def _failed(reader: Reader, merges: Select) -> list[Row]:
    unfinished = reader.rows(RUNS, merges.where(merges.selected_columns.outcome != "success"))
    return [run for run in (as_ended(reader, run) for run in unfinished) if run["outcome"] == "failed"]


def _of_target(query: Select, target: Row, newest_by: str) -> Select:
    columns = query.selected_columns
    return query.where(*(columns[name] == value for name, value in target.items())).order_by(columns[newest_by].desc())


def _link(row: Row) -> Link:
    return Link(table_label(row), "loads", {"schema": row["schema_name"], "table": row["table_name"]})


def _load(row: Row) -> list[object]:
    mode = Badge(row["load_mode"], "quiet")
    return [mode, Figure(row["moment"]), row["rows_written"], row["target_rows"], Figure(row["loaded"])]


def _trends(loads: list[Row]) -> Section:
    # A load with the `as_of` of an earlier one takes its place.
    standing = sorted({load["as_of"]: load for load in reversed(loads)}.items())
    trends = {
        name: Trend(name, [Point(at, load[field], f"{load[field]:,}") for at, load in standing], [0], is_large=True)
        for name, field in (("target rows", "target_rows"), ("rows written", "rows_written"))
    }
    note = f"The last {len(loads)} loads, by the moment that each speaks for."
    return Section("Trends", list(trends), [list(trends.values())], note=note)


def _failures(reader: Reader, title: str, here: Link, merges: list[Row]) -> Section:
    listed = paged(reader, title, here, merges, "failures_page")
    lines = [
        [_link(row), Lines([message_of(reader, row) or HIDDEN]), Figure(row["started"]), run]
        for row, run in run_links.with_run_links(reader, listed.rows)
    ]
    return listed.section(["target", "reason", "started (UTC)", run_links.HEADING], lines)

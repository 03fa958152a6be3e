"""Every checked table's health, and what needs attention first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.errors import DqError
from airflow_dq_provider.jobs.rules.findings import result_of
from airflow_dq_provider.report.blocks import Badge, Link, Page, Section
from airflow_dq_provider.report.pages import dates, profiles
from airflow_dq_provider.report.pages.measurements import counted_tables, located_label
from airflow_dq_provider.report.pages.rules import TREND_RUNS, in_window_order, pass_rates
from airflow_dq_provider.report.pages.runs import result_text, run_columns, task_label
from airflow_dq_provider.report.reader import Reader, newest, plural
from airflow_dq_provider.report.stopped_rows import StoppedRows, checked_tables
from airflow_dq_provider.sql.expressions import Expr, Select
from airflow_dq_provider.store.connections import located_runs
from airflow_dq_provider.store.runs import RUNS, counts
from airflow_dq_provider.store.schema import table_label


def overview_page(reader: Reader) -> Page:
    history = _rule_runs(reader)
    tables = [_health(reader, checked) for checked in checked_tables(reader)]
    tables.sort(key=lambda table: (-table["held"] - table["error"], -table["warn"]))
    counted = [
        {**table, "link": Link(located_label(table), "table", {"name": table["name_suffix"]})}
        for table in counted_tables(reader, tables)
    ]
    every = [*tables, *counted]

    def line(table: Row) -> list[object]:
        runs = history[_place(table)]
        rates = pass_rates([counts(run) for run in runs])
        last = max((run["started"] for run in runs), default=None)
        return [table["link"], *rates, *map(table.get, ("error", "warn", "held")), last]

    headings = ["table", "last pass rate", "trend", "open errors", "open warnings", "held rows", "last run (UTC)"]
    attention = [
        *_failed_tasks(reader),
        *_stopped_tables(tables),
        *(line for table in every for line in _failed_rules(table, history[_place(table)])),
        *profiles.attention(reader),
        *dates.attention(reader),
    ]
    return Page(
        "Data quality",
        [
            Section(
                "Needs attention", ["kind", "where", "what"], attention[: reader.page_size], "Nothing needs attention."
            ),
            Section(
                "Checked tables",
                headings,
                list(map(line, every)),
                f"No table has been checked into {reader.store.schema} yet. Add a RuleCheckOperator to a DAG.",
                note=f"Trends show the last {TREND_RUNS} runs, in the order of their windows." if every else "",
            ),
        ],
        facts={
            "checked tables": len(every),
            "open errors": sum(table["error"] for table in tables),
            "held rows": sum(table["held"] for table in tables),
        },
    )


def _health(reader: Reader, checked: Row) -> Row:
    link = Link(table_label(checked), "table", {"name": checked["name_suffix"]})
    health = {**checked, "link": link, "error": 0, "warn": 0, "held": 0, "problem": None}
    try:
        stopped = StoppedRows(reader, checked)
        for row in stopped.open_counts():
            health[row["severity"]] += row["errors"]
        health["held"] = stopped.held_count()
    except DqError as error:  # one dropped error table must not hide the others
        health.update(link=link.text, problem=str(error))
    return health


def _place(row: Row) -> tuple[str | None, ...]:
    return row.get("conn_id"), row["schema_name"], row["table_name"]


def _newest_runs(runs: sa.FromClause, chosen: Expr, count: int, per: Iterable[Expr], by: Iterable[Expr]) -> Select:
    """As `newest`. Only the ids are sorted, because a run's result is a large object."""
    ids = newest(sa.select(runs.c.dq_run_id).where(chosen), count, per, by).order_by(None).subquery("dq_ids")
    return (
        sa.select(*run_columns(runs))
        .join_from(runs, ids, runs.c.dq_run_id == ids.c.dq_run_id)
        .order_by(ids.c.dq_age.desc())
    )


def _rule_runs(reader: Reader) -> dict[tuple[str | None, ...], list[Row]]:
    runs = located_runs(reader.store)
    finished = sa.and_(runs.c.job == "rules", runs.c.outcome != "running")
    tables, history = runs.c["conn_id", "schema_name", "table_name"], defaultdict(list)
    for run in reader.rows(RUNS, _newest_runs(runs, finished, TREND_RUNS, tables, in_window_order(runs))):
        history[_place(run)].append(run)
    return history


def _failed_tasks(reader: Reader) -> Iterator[list[object]]:
    """The tasks of DAGs whose last run failed."""
    runs = located_runs(reader.store)
    task = runs.c["dag_id", "task_id", "conn_id", "schema_name", "table_name"]
    query = _newest_runs(runs, runs.c.dag_id.is_not(None), 1, task, [runs.c.started_at])
    for run in reader.rows(RUNS, query.where(query.selected_columns.outcome == "failed")):
        what = result_text(reader, run) or "See the task's log."
        yield [Badge("task failed", "bad"), f"{run['dag_id']}.{task_label(run)}", what]


def _stopped_tables(tables: list[Row]) -> Iterator[list[object]]:
    for table in tables:
        if table["problem"]:
            yield [Badge("unreadable", "bad"), table["link"], table["problem"]]
        elif table["error"]:
            held = f", with {plural(table['held'], 'row')} held behind" if table["held"] else ""
            yield [Badge("rows stopped", "bad"), table["link"], plural(table["error"], "open error") + held]


def _failed_rules(table: Row, runs: list[Row]) -> Iterator[list[object]]:
    """What each task found in its last window that left no open error to show for it."""
    finished = (run for run in runs if "rows_checked" in counts(run))
    results = {(run["dag_id"], task_label(run)): result_of(run) for run in finished}.values()
    if failed := sorted({rule_id for result in results for rule_id in result.get("rules_failed", ())}):
        yield [Badge("rules failed", "bad"), table["link"], ", ".join(failed)]
    if rows := max((result["rows_failed"] for result in results if not result.get("error_table")), default=0):
        yield [Badge("rows failed", "bad"), table["link"], f"{plural(rows, 'row')} in the last count"]

"""What a stored run of a rule check found, and how much of it is new."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.store.base import Store, StoreTable, StoreView
from airflow_dq_provider.store.connections import is_on, located_runs
from airflow_dq_provider.store.measurements import MEASUREMENT_LOG, MEASUREMENTS
from airflow_dq_provider.store.rules import RESULT_LOG, RESULTS
from airflow_dq_provider.store.runs import RUNS

_MOST_NAMES = 10
#: How many earlier runs are searched for one that got as far as a result.
_MOST_EARLIER = 20


@dataclass(frozen=True)
class Measured:
    """A table rule's rows of `dq_measurements` in one run."""

    rows: Sequence[Row]

    @property
    def failed(self) -> list[Row]:
        return [row for row in self.rows if row["outcome"] == "failed"]

    @property
    def shown(self) -> Row:
        """The row that stands for the rule."""
        return (self.failed or self.rows)[0]

    @property
    def finding(self) -> str:
        """Holds no data value."""
        if len(self.rows) > 1 or self.shown["group_value"] is not None:
            return f"{len(self.failed):,} of {counted(len(self.rows), 'group')} failed"
        if not is_count(self.shown):
            return str(self.shown["outcome"])
        return f"{counted(int(self.shown['observed']), 'row')}, expected {expected(self.shown) or 'any'}"

    @property
    def finding_with_values(self) -> str:
        row = self.shown
        if len(self.rows) > 1 or row["group_value"] is not None or is_count(row) or row["observed"] is None:
            return self.finding
        return f"{figure(row['observed'], check_of(row))}, expected {expected(row) or 'otherwise'}"


def measured(store: Store, dq_run_id: str) -> dict[str, Measured]:
    rules = defaultdict(list)
    rows = _rows_of_run(store, MEASUREMENT_LOG, MEASUREMENTS, dq_run_id)
    for row in sorted(rows, key=lambda row: (row["rule_id"], row["group_value"] is None, row["group_value"])):
        rules[row["rule_id"]].append(row)
    return {rule_id: Measured(rows) for rule_id, rows in rules.items()}


def rule_results(store: Store, dq_run_id: str) -> list[Row]:
    """The run's rows of `dq_rule_results`, by rule id."""
    return sorted(_rows_of_run(store, RESULT_LOG, RESULTS, dq_run_id), key=itemgetter("rule_id"))


def _rows_of_run(store: Store, log: StoreTable, view: StoreView, dq_run_id: str) -> list[Row]:
    if (known := store.just_stored.get((log.name, dq_run_id))) is not None:
        return known
    table = store.table(view)
    columns = (column for column in table.c if column.name not in ("window_start", "window_end", "logged_at"))
    return store.read(view, sa.select(*columns).where(table.c.dq_run_id == dq_run_id))


def check_of(row: Row) -> str:
    """A table rule's text starts with its check, or for freshness with its column."""
    found = re.match(r"(row_count|metric|schema)( \w+=| where |$)", row["rule_text"])
    return found[1] if found else "freshness"


def judges_rows(measurements: Iterable[Row]) -> bool:
    """Whether any says if it is right to have no rows. A `schema` rule reads none."""
    return any(row["outcome"] != "learning" and check_of(row) != "schema" for row in measurements)


def is_count(row: Row) -> bool:
    """Any other measurement, such as a maximum, may be a data value."""
    return check_of(row) == "row_count" and row["observed"] is not None


def figure(value: float | Decimal | None, check: str | None = None) -> str | None:
    if value is None:
        return None
    value = float(value)
    if check == "freshness" and abs(value) < timedelta.max.days:
        return str(timedelta(seconds=round(value)))
    return f"{value:,.2f}".removesuffix(".00") if abs(value) >= 100 else f"{value:.6g}"


def span(least: str | None, most: str | None) -> str | None:
    if least and most:
        return least if least == most else f"{least} to {most}"
    return (least and f"at least {least}") or (most and f"at most {most}")


def expected(row: Row) -> str | None:
    return span(figure(row["expected_min"], check_of(row)), figure(row["expected_max"], check_of(row)))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def result_of(run: Row) -> dict[str, Any]:
    return dict(json.loads(run["result"] or "{}"))


def page_name(conn_id: str | None, schema_name: str, table_name: str) -> str:
    """Of a table that is only counted. No name of a table with state tables has a hyphen."""
    return f"counted-{hashlib.sha256(json.dumps([conn_id, schema_name, table_name]).encode()).hexdigest()[:16]}"


def verdict(store: Store, run: Row) -> str:
    """A task that succeeded may still have found bad data."""
    result = result_of(run)
    if run["outcome"] != "success":
        return ": ".join([run["outcome"], *flaws({"rules_failed": result.get("rules_failed")})])
    if found := flaws(result):
        return ", ".join(found)
    judged = measured(store, run["dq_run_id"]).values()
    if learning := sum(any(row["outcome"] == "learning" for row in rule.rows) for rule in judged):
        return f"success, with {counted(learning, 'rule')} still learning"
    is_blind = result.get("rows_checked") == 0 and not judges_rows(rule.shown for rule in judged)
    return "no rows were checked" if is_blind else "success"


def flaws(result: Mapping[str, Any]) -> list[str]:
    """A phrase for each kind of thing that a check's result shows to be wrong."""
    found = []
    if result.get("rows_failed"):
        found.append(f"{result['rows_failed']:,} of {counted(result['rows_checked'], 'row')} failed")
    for state in ("held", "waiting"):
        if result.get(f"rows_{state}"):
            found.append(f"{counted(result[f'rows_{state}'], 'row')} {state}")
    if result.get("warnings"):
        found.append(counted(result["warnings"], "warning"))
    if rules := result.get("rules_failed"):
        found.append(f"{counted(len(rules), 'rule')} failed ({_named(rules)})")
    return found


def news(store: Store, run: Row) -> Iterator[str]:
    """What is wrong now and was not in the same task's last run."""
    result = result_of(run)
    if "rows_checked" not in result:
        earlier = _earlier_runs(store, run)
        if run["outcome"] == "failed" and (not earlier or "rows_checked" in result_of(earlier[0])):
            yield "The check could not be completed."
        return
    if result.get("new_errors"):
        yield f"{counted(result['new_errors'], 'new error')}."
    if not (failing := _failing(store, run)):
        return
    last = next((each for each in _earlier_runs(store, run) if "rows_checked" in result_of(each)), None)
    before = _failing(store, last) if last else set()
    if new := {rule_id for rule_id, _ in failing - before}:
        yield f"Newly failing: {_named(new)}."


def _failing(store: Store, run: Row) -> set[tuple[str, str | None]]:
    """Rules with their groups. A counted check has no errors to tell new ones by, so its broken row rules stand in."""
    result, rules = result_of(run), measured(store, run["dq_run_id"])
    failing = {(rule_id, row["group_value"]) for rule_id, rule in rules.items() for row in rule.failed}
    failing |= {(rule_id, "past its limit") for rule_id in result.get("rules_failed", ()) if rule_id not in rules}
    if result.get("error_table") is None:
        failing |= {(row["rule_id"], None) for row in rule_results(store, run["dq_run_id"]) if row["rows_failed"]}
    return failing


def _earlier_runs(store: Store, run: Row) -> list[Row]:
    """The same task's other runs on the table, the latest first."""
    runs = located_runs(store)
    task = runs.c["job", "dag_id", "task_id", "map_index"]
    (own,) = store.read(RUNS, sa.select(*task, runs.c.conn_id).where(runs.c.dq_run_id == run["dq_run_id"]).limit(1))
    # A run that failed early may not have found its table.
    same_table = sa.or_(is_on(runs, own["conn_id"], run["schema_name"], run["table_name"]), runs.c.table_name.is_(None))
    query = sa.select(*runs.c["dq_run_id", "result"]).where(
        *(column == own[column.name] for column in task),
        same_table if run["table_name"] else sa.true(),
        runs.c.dq_run_id != run["dq_run_id"],
        runs.c.outcome != "running",
    )
    return store.read(RUNS, query.order_by(runs.c.started_at.desc()).limit(_MOST_EARLIER))


def _named(rule_ids: Iterable[str]) -> str:
    names = sorted(rule_ids)
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return ", ".join(names[:_MOST_NAMES]) + more

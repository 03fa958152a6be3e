"""Each checked table's state now: what its state tables hold, and how its tasks stand."""

import shlex
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Row
from airflow_dq_provider.jobs.rules import findings
from airflow_dq_provider.jobs.rules.findings import counted
from airflow_dq_provider.jobs.rules.tallies import ErrorCounts, tallies
from airflow_dq_provider.report.blocks import Badge, Code, Link, Tone
from airflow_dq_provider.report.presence import Presence
from airflow_dq_provider.report.reader import Reader, to_minute
from airflow_dq_provider.report.run_links import airflow_run
from airflow_dq_provider.report.runs import Place, message_of, place_of, task_label
from airflow_dq_provider.report.standing import Standing, standings
from airflow_dq_provider.store.connections import places
from airflow_dq_provider.store.measurements import MEASUREMENT_LOG
from airflow_dq_provider.store.rules import CHECKED_TABLES
from airflow_dq_provider.store.schema import table_label

#: The states of a table, the worst first.
STATES: dict[str, Tone] = {
    **dict.fromkeys(
        ["check failed", "not running", "unreadable", "rows stopped", "rules failed", "rows failed"], "bad"
    ),
    **dict.fromkeys(["earlier run failed", "rules warned", "waivers ended"], "warn"),
    "awaiting a run": "warn",
    "warnings": "warn",
    **dict.fromkeys(["table gone", "learning", "no rows", "not checked"], "quiet"),
    "passed": "good",
}
#: Those before it need attention.
_FIRST_CALM = list(STATES).index("awaiting a run")
_GONE = "The warehouse no longer lists it. If it will not come back, retire it."


@dataclass(frozen=True)
class Finding:
    state: str
    text: str
    #: Links and commands that follow the text.
    cells: Sequence[Link | Code] = ()

    @property
    def rank(self) -> int:
        return list(STATES).index(self.state)

    @property
    def needs_attention(self) -> bool:
        return self.rank < _FIRST_CALM

    @property
    def badge(self) -> Badge:
        return Badge(self.state, STATES[self.state])


@dataclass
class Health:
    reader: Reader
    place: Place
    #: Its row of `dq_checked_tables`. A table that is only counted has none, and no tally.
    entry: Row | None = None
    tally: ErrorCounts | None = None
    tasks: list[Standing] = field(default_factory=list)
    #: Whether the table has other error tables too.
    is_one_of_several: bool = False
    is_learning: bool = False
    #: Whether the catalog no longer lists it.
    is_gone: bool = False

    @property
    def name(self) -> str:
        """Of its page."""
        return self.entry["name_suffix"] if self.entry else findings.page_name(*self.place)  # type: ignore[arg-type]

    @property
    def table(self) -> str:
        return table_label({"schema_name": self.place[1], "table_name": self.place[2]})

    @property
    def label(self) -> str:
        apart = f" ({self.entry['error_table']})" if self.entry and self.is_one_of_several else ""
        return self.table + (f" on {self.place[0]}" if self.place[0] else "") + apart

    @property
    def link(self) -> Link:
        return Link(self.label, "table", {"name": self.name})

    @property
    def checked_at(self) -> datetime | None:
        """When the last run that got as far as results started."""
        runs = (run for task in self.tasks for run in (task.judged, task.last))
        return max(
            (run["started_at"] for run in runs if run and "rows_checked" in findings.result_of(run)), default=None
        )

    @property
    def state(self) -> Finding:
        return self.findings[0]

    @cached_property
    def findings(self) -> list[Finding]:
        """The worst first, and at least one."""
        found = [*self._of_tasks(), *self._of_errors(), *self._of_results()]
        if self.is_gone:
            found.append(Finding("table gone", _GONE, [self._retirement()]))
        return sorted(found, key=lambda finding: finding.rank) or [self._calm()]

    @cached_property
    def _speaking(self) -> list[Standing]:
        """A run by hand speaks for the table only until a task runs, and never by failing before it has results."""
        named = [task for task in self.tasks if task.name]
        last = max((task.last["started_at"] for task in named), default=None)
        by_hand = (task for task in self.tasks if not task.name)
        return named + [t for t in by_hand if not last or (t.judged is t.current and t.current["started_at"] > last)]

    def _of_tasks(self) -> Iterator[Finding]:
        for task in self._speaking:
            if task.has_failed:
                yield failure(self.reader, "check failed", task.current)
            if task.has_failed_for_the_past:
                yield failure(self.reader, "earlier run failed", task.last)
            if task.overdue_since:
                yield self._overdue(task, task.overdue_since)

    def _overdue(self, task: Standing, due: datetime) -> Finding:
        started = task.current["started_at"]
        text = f"It last ran at {to_minute(started)} UTC, and was due again at {to_minute(due)}."
        if not (link := airflow_run(self.reader, task.current, str(task.name))):
            return Finding("not running", text)
        text += " If the task is gone for good, retire it."
        return Finding("not running", text, [link, self._retirement("--task", str(task.name))])

    def _retirement(self, *more: str) -> Code:
        store = self.reader.store
        where = ["--conn", store.engine.conn_id or "CONNECTION", "--store-schema", str(store.schema)]
        return Code(shlex.join(["dq", "rules", "retire", "--table", self.table, *more, *where]), can_copy=True)

    def _of_errors(self) -> Iterator[Finding]:
        if not (tally := self.tally):
            return
        if tally.problem:
            yield Finding("unreadable", tally.problem if self.reader.shows_values else "Its errors cannot be read.")
        if tally.errors:
            held = f", with {counted(tally.held, 'row')} held behind" if tally.held else ""
            yield Finding(
                "rows stopped", counted(tally.errors, "open error") + held + ", in a table that is gone" * self.is_gone
            )
        elif tally.held or (tally.waived_at and tally.waived_at > (self.checked_at or datetime.min)):
            yield Finding(
                "awaiting a run", "No error is open. The next run checks the stopped rows, and releases them."
            )
        if tally.waivers_ended:
            ended = counted(tally.waivers_ended, "waiver")
            yield Finding("waivers ended", f"{ended} expired or revoked. The next run checks those rows again.")
        if tally.warnings:
            yield Finding("warnings", counted(tally.warnings, "open warning"))

    def _of_results(self) -> Iterator[Finding]:
        """What the tasks found in their latest windows that left no open error to show for it."""
        # Only a rule of severity `warn` can fail in a task that succeeds.
        for state, outcome in (("rules failed", "failed"), ("rules warned", "success")):
            own = (result for run, result in self._judged if run["outcome"] == outcome)
            if failed := sorted({rule_id for result in own for rule_id in result.get("rules_failed", ())}):
                yield Finding(state, f"In the latest window: {', '.join(failed)}")
        counts = [result for _, result in self._judged if not result.get("error_table")]
        if rows := max((result.get("rows_failed", 0) for result in counts), default=0):
            yield Finding("rows failed", f"{counted(rows, 'row')} in the latest count")
        if warnings := max((result.get("warnings", 0) for result in counts), default=0):
            yield Finding("warnings", f"{counted(warnings, 'warning')} in the latest count")
        last = max(self._judged, key=lambda pair: pair[0]["started_at"], default=None)
        if waiting := last and last[1].get("rows_waiting"):
            yield Finding("awaiting a run", f"{counted(waiting, 'row')} waited for another task in the latest window")

    @cached_property
    def _judged(self) -> list[tuple[Row, Row]]:
        """Each task's latest run with results, and those results."""
        return [(task.judged, findings.result_of(task.judged)) for task in self._speaking if task.judged]

    def _calm(self) -> Finding:
        if not self._judged:
            return Finding("not checked", "No task has results for this table.")
        if not any(result.get("rows_checked") for _, result in self._judged):
            return Finding("no rows", "The latest run checked no row: its window was empty, or no rule is active.")
        if self.is_learning:
            return Finding("learning", "An anomaly rule has too little history to judge the latest window.")
        return Finding("passed", "")


def failure(reader: Reader, state: str, run: Row) -> Finding:
    link = airflow_run(reader, run, f"{run['dag_id']}.{task_label(run)}")
    is_hidden = run["dag_id"] and not reader.scheduler.shows(run["dag_id"])
    reason = "It is in a DAG that you may not see." if is_hidden else message_of(reader, run)
    text = f"At {to_minute(run['started_at'])} UTC. {reason or 'The log of the task has the reason.'}"
    return Finding(state, text, [link] if link else [])


def checked_tables(reader: Reader) -> list[Row]:
    tables = reader.store.table(CHECKED_TABLES)
    shown = tables.c["schema_name", "table_name", "name_suffix", "error_table", "settings"]
    return reader.rows(CHECKED_TABLES, sa.select(*shown).order_by(tables.c.schema_name, tables.c.table_name))


def health_of(reader: Reader, name: str) -> Health | None:
    """Of the table whose page has that name."""
    entries = checked_tables(reader)
    tables = [entry for entry in entries if entry["name_suffix"] == name]
    for table in tables or [row for row in places(reader.store) if findings.page_name(**row) == name]:
        return next(iter(healths(reader, standings(reader, table["table_name"]), entries, only=name)), None)
    return None


def healths(reader: Reader, tasks: Sequence[Standing], checked: Sequence[Row], only: str | None = None) -> list[Health]:
    """Of the `checked_tables`, and of the tables that the tasks only count."""
    checks: dict[Place, list[Standing]] = defaultdict(list)
    for task in tasks:
        if task.is_check and task.current["table_name"]:
            checks[place_of(task.current)].append(task)
    entries: dict[Place, list[Row]] = defaultdict(list)
    for entry in checked:
        entries[place_of(entry)].append(entry)
    every = [
        Health(reader, place, entry, None, checks[place], len(own) > 1)
        for place, own in entries.items()
        for entry in own
    ]
    every += (
        Health(reader.on(place[0]), place, tasks=own)
        for place, own in checks.items()
        if place not in entries and any(task.name or task.judged for task in own)
    )
    every = [each for each in every if only in (None, each.name)]
    counts = tallies(reader.store, [each.entry for each in every if each.entry])
    log = reader.store.table(MEASUREMENT_LOG)
    unjudged = sa.select(log.c.dq_run_id).where(log.c.outcome == "learning").distinct()
    learning = {row["dq_run_id"] for row in reader.rows(MEASUREMENT_LOG, unjudged)}
    presence = Presence(reader.store.engine)
    for each in every:
        conn_id, schema_name, table_name = each.place
        each.is_gone = not conn_id and presence.is_gone({"schema_name": schema_name, "table_name": table_name})
        each.tally = counts.get(each.name)
        each.is_learning = any(task.judged and task.judged["dq_run_id"] in learning for task in each.tasks)
    return [each for each in every if not _is_forgotten(each)]


def _is_forgotten(table: Health) -> bool:
    """Dropping an error table is how a key is changed."""
    if table.tally and table.tally.is_gone:
        return table.is_one_of_several or not table.tasks
    return table.is_gone and not table.tasks and not (table.tally and table.tally.errors)

"""Step 1, scan: chooses the rows to check, and lists each broken rule of each of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import sqlalchemy as sa

from airflow_dq_provider.jobs.rules.partitions import Partitions
from airflow_dq_provider.jobs.rules.request import Request
from airflow_dq_provider.jobs.rules.scanner import BITS_PER_WORD, Scanner
from airflow_dq_provider.jobs.rules.table import CheckedTable, Rows, WorkTable, labelled
from airflow_dq_provider.jobs.rules.tasks import Tasks
from airflow_dq_provider.sql.expressions import Expr, Select, Table, cast, count_rows, flag, total
from airflow_dq_provider.sql.plan import Plan, any_row
from airflow_dq_provider.sql.script import ScriptPlan, Variable
from airflow_dq_provider.sql.types import DATE, INTEGER, NAME, TEXT
from airflow_dq_provider.store.base import now
from airflow_dq_provider.store.error_columns import is_standing
from airflow_dq_provider.store.state_tables import ERROR_DETAILS, KEY, Event, numbered

# How a row came to be counted.
IN_WINDOW, LATE, LATE_ON_EARLIER_TRY, MOVED_ON_EARLIER_TRY = range(4)


@dataclass(frozen=True)
class Selection:
    """The rows that a run with a window or a filter counts, and the keys that it checks."""

    counted: WorkTable
    #: Keys to check that have rows outside the main scan.
    outliers: WorkTable
    has_late_rows: bool

    @property
    def is_late(self) -> Expr:
        return self.counted["dq_arrival"].in_([LATE, LATE_ON_EARLIER_TRY])

    def keys(self, *more: WorkTable) -> Rows:
        tables = (self.counted, self.outliers, *more)
        return Rows(sa.union_all(*(sa.select(*table.key) for table in tables)).subquery("dq_checked"))


@dataclass(frozen=True)
class Scan:
    """What the scan read and found."""

    scanner: Scanner
    #: The open and the waived errors, as they were before the run. dq_own_rule is NULL unless it may resolve them.
    on_record: WorkTable
    #: Those of their keys that the table has. dq_managed says whether a row of that key is managed.
    present: WorkTable
    #: None where every managed row is counted and checked, so that no table needs to list them.
    selection: Selection | None
    #: One row: how many rows are counted, how many of them have a NULL status, and how many are failed or held.
    tally: Table
    #: A row for each broken rule of each row: its key, dq_number and dq_text.
    findings: WorkTable
    #: For the keys that the recheck adds. None where the main scan covers every row and rule.
    rechecked: WorkTable | None
    partitions: Partitions | None = None
    #: In a script: whether any row was failed or held before the run.
    has_stopped: Variable | None = None

    @cached_property
    def checked(self) -> Rows | None:
        """The keys that were checked. None for all."""
        return self.selection.keys(self.rechecked) if self.selection and self.rechecked else None


def scan(plan: Plan, table: CheckedTable, request: Request) -> Scan:
    scanner = Scanner(table, request, list_rules(plan, "rules", request))
    on_record = _read_errors(plan, table, request, scanner.rule_list)
    selection = _select_rows(plan, table, request, on_record) if request.where or request.window.is_bounded else None
    if request.tally:
        columns = dict.fromkeys(["dq_rows", "dq_nulls", "dq_stopped"], INTEGER)
        tally = plan.values_table("tally", "Take the counts of the table rules' pass", columns, [request.tally])
    else:
        tally = _count_rows(plan, table, selection.counted if selection else table.rows)
    present = _find_rows_on_record(plan, table, on_record)
    rechecked = None
    if selection or request.rules.is_partial:
        rechecked = WorkTable.empty(plan, "rechecked", "Prepare for releases", numbered(KEY, table.columns.key))
    is_stopped, has_stopped = table.status.in_(table.codes.stopped), None
    if isinstance(plan, ScriptPlan) and rechecked:
        stopped = table.select(sa.literal(1).label("dq_one")).where(is_stopped).limit(1)
        has_stopped = plan.flag("stopped", "Look for a row that could be released", stopped)
    if selection and (partitions := Partitions.of(plan, table, request.window)):
        has_error = table.key_in(table, on_record, on_record["dq_severity"] == "error", on_record["dq_waived"] == 0)
        pruned = replace(scanner, table=partitions.to_scan(selection.keys(), [is_stopped, has_error]))
        findings = _evaluate(plan, pruned, selection.keys())
        return Scan(scanner, on_record, present, selection, tally, findings, rechecked, partitions, has_stopped)
    # A plain condition prunes partitions, but a subquery may not go into the scan's CASE.
    by_key = request.where and request.where.has_subquery
    rows = selection.counted if selection and by_key else is_inside(table, request)
    findings = _evaluate(plan, scanner, rows, selection.outliers if selection else None)
    return Scan(scanner, on_record, present, selection, tally, findings, rechecked, None, has_stopped)


def list_rules(plan: Plan, name: str, request: Request) -> Table:
    columns = {
        **dict.fromkeys(["dq_rule_id", "dq_definition", "dq_role", "dq_column", "dq_code", "dq_severity"], NAME),
        "dq_task": TEXT,
        **dict.fromkeys(["dq_shows_value", "dq_number", "dq_word", "dq_bit"], INTEGER),
    }
    rules, tasks = request.rules, request.tasks
    selected = {bound.identity for bound in rules.selected}
    rows: list[Sequence[object]] = []
    for number, bound in enumerate(rules.active):
        rule, (word, bit) = bound.rule, divmod(number, BITS_PER_WORD)
        role = "selected" if bound.identity in selected else "other"
        details = [bound.column, rule.code, rule.severity, tasks.finder(*bound.identity)]
        rows.append([*bound.identity, role, *details, int(bool(bound.column or rule.check)), number, word, 1 << bit])
    for role, inactive in (("retired", rules.retired), ("other", rules.ignored)):
        rows += ([rule.id, tasks.retirable(rule), role, *[None] * 8] for rule in inactive)
    return plan.values_table(name, "List the rules", columns, rows, ["dq_rule_id"])


def is_own_error(errors: sa.FromClause, rules: Table, tasks: Tasks) -> Expr:
    """Whether the error is of this listed rule, as it is or as this task had it before."""
    reasons = [errors.c.dq_definition == rules.c.dq_definition, tasks.found(errors.c.dq_task)]
    if not tasks.own.task:  # a steward retires whatever no task has
        claimed = sorted({definition for claim in tasks.others for definition in claim.definitions.values()})
        is_unclaimed = sa.func.coalesce(errors.c.dq_definition, "").not_in(claimed) if claimed else sa.true()
        reasons.append(sa.and_(rules.c.dq_role == "retired", is_unclaimed))
    return sa.and_(errors.c.dq_rule_id == rules.c.dq_rule_id, sa.or_(*reasons))


def _read_errors(plan: Plan, table: CheckedTable, request: Request, rules: Table) -> WorkTable:
    errors, key, tasks = table.state.errors.sql, table.state.errors.key, request.tasks
    is_waived = flag(errors.c.dq_resolved_at.is_not(None))
    # After an edit a row can have an error under each definition. The present one, or else a waiver, goes on.
    order = [flag(errors.c.dq_definition == rules.c.dq_definition).desc(), is_waived.desc(), errors.c.dq_found_at]
    place = sa.func.row_number().over(partition_by=[*key, rules.c.dq_rule_id], order_by=order)
    is_spare = sa.and_(rules.c.dq_rule_id.is_not(None), place > 1)
    is_left_behind = errors.c.dq_task.in_(tasks.departed) if tasks.departed else sa.false()
    on_record = sa.select(
        *labelled(KEY, key),
        *(errors.c[name] for name in ("dq_rule_id", *ERROR_DETAILS)),
        cast(sa.case((is_spare, None), else_=rules.c.dq_rule_id), NAME).label("dq_own_rule"),
        flag(sa.or_(is_spare, sa.and_(rules.c.dq_rule_id.is_(None), is_left_behind))).label("dq_obsolete"),
        is_waived.label("dq_waived"),
        flag(errors.c.dq_waiver_expires_at <= now()).label("dq_expired"),
    ).select_from(errors.outerjoin(rules, is_own_error(errors, rules, tasks)))
    return WorkTable.from_query(plan, "known", "Read the open and waived errors", on_record.where(is_standing(errors)))


def _count_rows(plan: Plan, table: CheckedTable, rows: Rows) -> Table:
    sizes = sa.select(
        count_rows().label("dq_rows"),
        total(flag(rows["dq_status"].is_(None))).label("dq_nulls"),
        total(flag(rows["dq_status"].in_(table.codes.stopped))).label("dq_stopped"),
    )
    return plan.create_from_query("tally", "Count the rows to check", sizes.select_from(rows.sql))


def _find_rows_on_record(plan: Plan, table: CheckedTable, on_record: WorkTable) -> WorkTable:
    keys = (
        sa.select(*labelled(KEY, table.key), sa.func.max(flag(table.managed)).label("dq_managed"))
        .select_from(table.source)
        .where(table.key_in(table, on_record), table.within)
        .group_by(*table.key)
    )
    return WorkTable.from_query(plan, "present", "Find the rows of the errors on record", keys)


def _evaluate(plan: Plan, scanner: Scanner, rows: Expr | Rows, outliers: WorkTable | None = None) -> WorkTable:
    table, rules = scanner.table, scanner.request.rules.selected
    queries = list(scanner.queries(rules, rows))
    plan.settle()
    if queries:
        findings: WorkTable = WorkTable.from_query(plan, "findings", "Evaluate the rules", queries[0])
    else:
        columns = {**numbered(KEY, table.columns.key), "dq_number": INTEGER, "dq_text": TEXT}
        findings = WorkTable.empty(plan, "findings", "Evaluate no rule", columns)
    for query in queries[1:]:
        plan.extend(findings.sql, "Evaluate more rules", query)
    if outliers:
        scanner.add_findings(plan, findings, "Evaluate the rules outside the window", rules, outliers)
    plan.settle()
    return findings


def _before_window(request: Request) -> Expr | None:
    """Where late rows are looked for, if the run takes any."""
    if not (request.window.start and request.takes_late_rows):
        return None
    return sa.and_(request.window.precedes(), *([~request.horizon.precedes()] if request.horizon.start else []))


def is_inside(table: CheckedTable, request: Request) -> Expr:
    """Whether a row passes the filter, and is in the window or a late row."""
    earlier = _before_window(request)
    is_late = sa.false() if earlier is None else sa.and_(earlier, table.pending)
    return sa.and_(request.filter, sa.or_(request.window.contains(), is_late))


def is_in_scope(table: CheckedTable, request: Request) -> Expr:
    """Whether a row is where a run looks, whatever its status."""
    earlier = _before_window(request)
    return sa.and_(request.filter, sa.or_(request.window.contains(), sa.false() if earlier is None else earlier))


def _select_rows(plan: Plan, table: CheckedTable, request: Request, on_record: WorkTable) -> Selection:
    earlier = _before_window(request)
    arrival = sa.literal(IN_WINDOW) if earlier is None else flag(earlier)
    rows = table.select(*table.outline, arrival.label("dq_arrival"), *_day(request)).where(is_inside(table, request))
    counted = WorkTable.from_query(plan, "counted", "List the window's rows and the late rows", rows)
    if earlier is not None:
        _add_late_rows_of_earlier_tries(plan, table, request, counted, earlier)
    if table.columns.may_have_triggers:
        _add_rows_moved_by_earlier_tries(plan, table, request, counted)
    outliers = _list_outliers(plan, table, request, counted, on_record)
    return Selection(counted, outliers, has_late_rows=earlier is not None)


def _day(request: Request, is_known: bool = True) -> list[Expr]:
    """The column by which limits are judged for each day, where the window asks for that. NULL outside it."""
    window = request.window
    if not (window.splits_days and window.columns.time):
        return []
    day = sa.case((window.contains(), window.columns.relation[window.columns.time])) if is_known else None
    return [cast(day, DATE).label("dq_day")]


def _add_rows_moved_by_earlier_tries(plan: Plan, table: CheckedTable, request: Request, counted: WorkTable) -> None:
    events = table.state.events
    recorded = [events.sql.c.dq_run_id == request.run_id, events.sql.c.dq_event == Event.MOVED]
    rows = table.select(*table.outline, sa.literal(MOVED_ON_EARLIER_TRY).label("dq_arrival"), *_day(request, False))
    rows = rows.where(table.key_in(table, events, *recorded), ~table.key_in(table, counted))
    plan.extend(counted.sql, "Add the rows that an earlier try moved", rows, any_row(events.sql, *recorded))


def _add_late_rows_of_earlier_tries(
    plan: Plan, table: CheckedTable, request: Request, counted: WorkTable, earlier: Expr
) -> None:
    events = table.state.events
    recorded = [events.sql.c.dq_run_id == request.run_id, events.sql.c.dq_event == Event.LATE]
    per_key = sa.select(*events.key, sa.func.sum(events.sql.c.dq_rows).label("dq_rows")).where(*recorded)
    late = Rows(per_key.group_by(*events.key).subquery("dq_late"))
    # Of the rows that share a key, only as many count as arrived late.
    copy = sa.func.row_number().over(partition_by=table.key, order_by=table.status).label("dq_copy")
    rows = (
        sa.select(*table.outline, copy, late["dq_rows"])
        .select_from(table.source.join(late.sql, table.same_key(table, late)))
        .where(table.managed, request.filter, earlier, table.status != 0, table.within)
        .subquery("dq_rows")
    )
    outline = (rows.c[column.name] for column in table.outline)
    query = sa.select(*outline, sa.literal(LATE_ON_EARLIER_TRY).label("dq_arrival"), *_day(request, False))
    title = "Add the late rows of earlier tries"
    plan.extend(counted.sql, title, query.where(rows.c.dq_copy <= rows.c.dq_rows), any_row(events.sql, *recorded))


def _list_outliers(
    plan: Plan, table: CheckedTable, request: Request, counted: WorkTable, on_record: WorkTable
) -> WorkTable:
    reasons = [sa.select(*counted.key).where(counted["dq_arrival"] >= LATE_ON_EARLIER_TRY)]
    others = table.select(*labelled(KEY, table.key)).where(request.filter, ~table.key_in(table, counted))
    is_due = on_record["dq_expired"] == 1
    if request.reprocess:
        near = others.where(request.horizon.contains())
        reasons.append(near.where(table.status == table.codes.error))
        if request.horizon.start:
            reasons.append(near.where(table.key_in(table, on_record, on_record["dq_waived"] == 0)))
        else:
            is_due = sa.or_(is_due, on_record["dq_waived"] == 0)
    reasons.append(others.where(table.key_in(table, on_record, is_due)))
    if not table.has_unique_key:
        reasons.append(_keys_with_other_copies(table, counted))
    return WorkTable.from_query(plan, "outliers", "List the keys to check outside the window", sa.union(*reasons))


def _keys_with_other_copies(table: CheckedTable, counted: WorkTable) -> Select:
    inside = Rows(sa.select(*counted.key, count_rows().label("dq_rows")).group_by(*counted.key).subquery("dq_inside"))
    return (
        sa.select(*inside.key)
        .select_from(table.source.join(inside.sql, table.same_key(table, inside)))
        .where(table.managed, table.within)
        .group_by(*inside.sql.c)
        .having(count_rows() > inside["dq_rows"])
    )

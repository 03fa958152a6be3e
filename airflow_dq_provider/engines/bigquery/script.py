"""Writes a plan as one script: a transaction, and after it the query that returns its result."""

import re
from collections.abc import Sequence
from textwrap import indent
from typing import Any

import sqlalchemy as sa
from sqlalchemy.sql.util import find_tables

from airflow_dq_provider.engines.bigquery.bundles import Bundle, Part
from airflow_dq_provider.engines.bigquery.dialect import BigQueryDialect
from airflow_dq_provider.sql.expressions import Query, Table
from airflow_dq_provider.sql.names import TableName
from airflow_dq_provider.sql.plan import WORK_PREFIX, CreateFromQuery, Dml, Plan, Step, ValuesTable
from airflow_dq_provider.sql.script import Assignment, Branch, Directive, Mark, ScriptPlan, Shape, Variable
from airflow_dq_provider.sql.types import ColumnType

BEGIN, COMMIT = "BEGIN TRANSACTION", "COMMIT TRANSACTION;"
_PREMISE = "The plan must allow for "


def failed_premise(message: str) -> str | None:
    """The premise for which a script raised this error."""
    found = re.match(rf"(?:Query error: )?{_PREMISE}([\w ]+)\.", message)
    return found[1] if found else None


def write_script(dialect: BigQueryDialect, plan: Plan, proofs: Sequence[str]) -> str:
    """`proofs` are statements that must succeed just before the commit."""
    writer = _FewStatements(dialect, plan) if isinstance(plan, ScriptPlan) else _StepByStep(dialect, plan)
    result = writer.write()
    declarations = [f"DECLARE {name} {type_};" for name, type_ in writer.variables.items()]
    parts = [*(["\n".join(declarations)] if declarations else []), f"{BEGIN};", *writer.parts]
    parts += [f"-- Make sure that the lock is still this run's\n{proof};" for proof in proofs]
    parts.append(COMMIT)
    return "\n\n".join([*parts, f"-- Result\n{result};"] if result else parts) + "\n"


class _StepByStep:
    """A statement for each step, and an IF around the steps that share a guard."""

    def __init__(self, dialect: BigQueryDialect, plan: Plan) -> None:
        self.dialect, self.plan = dialect, plan
        self.parts: list[str] = []
        #: Their types, by name.
        self.variables: dict[str, str] = {}
        self._guard: str | None = None

    def write(self) -> str | None:
        """Returns the result's query."""
        for step in self.plan.steps:
            self._step(step)
        return self._result()

    def _step(self, step: Step) -> None:
        dialect = self.dialect
        if isinstance(step, Dml):
            self._add(step.title, [dialect.render(step.statement)], self._guard_of(step))
            return
        create = f"CREATE TEMP TABLE {dialect.table_name(step.table.full_name)}"
        if isinstance(step, CreateFromQuery):
            self._add(step.title, [f"{create} AS\n{dialect.render(step.query)}"])
        else:
            empty = f"{create} ({dialect.column_list(step.columns)})"
            self._add(step.title, [empty, *dialect.insert_rows(step.table, step.rows)])

    def _guard_of(self, step: Dml) -> str | None:
        return None if step.only_if is None else f"EXISTS ({self.dialect.render(step.only_if)})"

    def _add(self, title: str, statements: Sequence[str], guard: str | None = None) -> None:
        self._enter(guard)
        comment = indent("\n".join(title.splitlines()), "-- ").splitlines()
        self.parts.append("\n".join([*comment, *(f"{statement};" for statement in statements)]))

    def _enter(self, guard: str | None) -> None:
        if guard != self._guard:
            self.parts += ["END IF;"] if self._guard else []
            self.parts += [f"IF {guard} THEN"] if guard else []
        self._guard = guard

    def _result(self) -> str | None:
        """A script returns its last statement's rows. That is after COMMIT, where only work tables are as they were."""
        self._enter(None)
        query: Any = self.plan.result
        if query is None or _reads_only(query, self.plan.work_tables):
            return None if query is None else self.dialect.render(query)
        names = query.selected_columns.keys()
        order = query._order_by_clauses if isinstance(query, sa.Select) else ()
        if order:
            query = query.add_columns(sa.func.row_number().over(order_by=order).label("dq_position"))
        kept = Table(TableName(None, f"{WORK_PREFIX}result"), query.selected_columns.keys())
        _StepByStep._step(self, CreateFromQuery("Keep the result", kept, query, ()))
        rows = sa.select(*(kept.c[name] for name in names)).order_by(*([kept.c.dq_position] if order else []))
        return self.dialect.render(rows)


class _FewStatements(_StepByStep):
    """Work tables wait for a statement that they can share, and so do assignments and the guards of writes."""

    plan: ScriptPlan

    def __init__(self, dialect: BigQueryDialect, plan: ScriptPlan) -> None:
        self._sources: dict[TableName, str] = {}
        super().__init__(dialect.reading(self._sources), plan)
        self._open = Bundle(self.dialect)
        #: Of the work tables that share one.
        self._bundles: dict[TableName, Bundle] = {}
        self._assignments: list[Assignment] = []
        #: The conditions of the open branches.
        self._branches: list[str] = []
        #: By the id of a write.
        self._flags: dict[int, Variable] = {}

    def write(self) -> str | None:
        plan, reads = self.plan, self.plan.reads
        for position, step in enumerate(reads):
            self._follow(plan.directives.get(position, ()))
            self._step(step)
        for position in range(len(reads), len(plan.steps) + 1):
            self._follow(plan.directives.get(position, ()))
        self._ask_guards(plan.writes)
        for step in plan.writes:
            self._step(step)
        self._settle()
        if not plan.kept:
            return self._result()
        table, variable = plan.kept
        return self.dialect.unnested(variable.name, table.c.keys())

    def _follow(self, directives: Sequence[Directive]) -> None:
        for directive in directives:
            if isinstance(directive, Assignment):
                self._assignments.append(directive)
                continue
            self._settle()
            if isinstance(directive, Branch):
                condition = directive.condition
                test = condition.name if isinstance(condition, Variable) else self._value(Shape.FLAG, condition)
                self._branches.append(test)
                self.parts.append(f"IF {test} THEN")
            elif directive is Mark.END_BRANCH:
                self._branches.pop()
                self.parts.append("END IF;")

    def _ask_guards(self, writes: Sequence[Step]) -> None:
        for number, step in enumerate(writes):
            if isinstance(step, Dml) and step.only_if is not None:
                flag = self._flags[id(step)] = self.plan.variable(f"is_due_{number}", Shape.FLAG)
                self._assignments.append(Assignment(flag, step.only_if))
        self._settle()

    def _guard_of(self, step: Dml) -> str | None:
        guard = self._flags[id(step)].name if id(step) in self._flags else super()._guard_of(step)
        return None if guard in self._branches else guard

    def _step(self, step: Step) -> None:
        if isinstance(step, Dml):
            self._change(step)
        elif self.plan.kept and step.table is self.plan.kept[0] and isinstance(step, CreateFromQuery):
            self._assignments.append(Assignment(self.plan.kept[1], step.query))
        elif self._can_share(step):
            self._open.parts.append(Part(step))
        else:
            self._fill()
            super()._step(step)

    def _can_share(self, step: CreateFromQuery | ValuesTable) -> bool:
        """A part can be added to and cleared, and no more."""
        changes: list[Any] = [each.statement for each in self.plan.steps if isinstance(each, Dml) and each.rows is None]
        return self.plan.shares_statements and all(
            isinstance(change, sa.Delete) and change.whereclause is None
            for change in changes
            if getattr(change, "table", None) is step.table
        )

    def _change(self, step: Dml) -> None:
        table = getattr(step.statement, "table", None)
        if table is not None and step.rows is not None and self._open.add_rows(table, step.rows):
            return
        self._fill()
        if table is not None and (bundle := self._bundles.get(table.full_name)):
            sql = bundle.clearing(table) if step.rows is None else bundle.insertion(table, step.rows)
            self._add(step.title, [sql], self._guard_of(step))
        else:
            super()._step(step)

    def _fill(self) -> None:
        bundle, self._open = self._open, Bundle(self.dialect)
        if bundle.parts:
            self._add("", [bundle.creation()])
            sources = bundle.sources()
            self._sources.update(sources)
            self._bundles |= dict.fromkeys(sources, bundle)

    def _settle(self) -> None:
        self._fill()
        assignments, self._assignments = self._assignments, []
        for group in [assignments] if self.plan.shares_statements else [[each] for each in assignments]:
            self._assign(group)
        for each in assignments:
            if each.premise:
                self._add("", [f"RAISE USING MESSAGE = '{_PREMISE}{each.premise}.'"], each.variable.name)
        self._enter(None)

    def _assign(self, assignments: Sequence[Assignment]) -> None:
        self.variables |= {each.variable.name: self._type(each.variable) for each in assignments}
        names = ", ".join(each.variable.name for each in assignments)
        values = ",\n".join(self._value(each.variable.shape, each.query) for each in assignments)
        if assignments:
            self._add("", [f"SET ({names}) = (\n{values})" if len(assignments) > 1 else f"SET {names} = {values}"])

    def _value(self, shape: Shape, query: Query) -> str:
        sql = self.dialect.render(query)
        if shape is Shape.ROWS:
            columns = ", ".join(map(self.dialect.quote, query.selected_columns.keys()))
            return f"ARRAY(SELECT AS STRUCT {columns} FROM ({sql}))"
        return {Shape.VALUE: "", Shape.LIST: "ARRAY", Shape.FLAG: "EXISTS "}[shape] + f"({sql})"

    def _type(self, variable: Variable) -> str:
        if not isinstance(variable.type, ColumnType):
            return self.dialect.rows_type(variable.type)
        name = self.dialect.cast_type(variable.type)
        return f"ARRAY<{name}>" if variable.shape is Shape.LIST else name


def _reads_only(query: Query, tables: list[Table]) -> bool:
    read = {table for table in find_tables(query, check_columns=True) if isinstance(table, Table)}
    return bool(read) and read <= set(tables)

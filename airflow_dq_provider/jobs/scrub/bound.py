"""A cleaning rule bound to its column: the SQL of when it fires, and of what it then writes."""

import sqlalchemy as sa

from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.definitions import CheckContext, Condition, Operand
from airflow_dq_provider.jobs.checks.values import constant, render_value
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.scrub import slips
from airflow_dq_provider.jobs.scrub.rule import REWRITES, CleaningRule
from airflow_dq_provider.jobs.scrub.target import Target, refuse_work_names
from airflow_dq_provider.regex.replacement import Replacement, parse_replacement
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.text import regex_replace, without_trailing_blanks
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import Kind


class BoundCleaning:
    def __init__(self, rule: CleaningRule, target: Target) -> None:
        self.rule, self._target = rule, target
        relation = target.relation
        with blamed_on(f"Rule {rule.id!r}"):
            self.column = relation.column(rule.column)
            self._refuse_unfit_column()
            self.where = fragments.expression(rule.where, target.engine.dialect) if rule.where else None
            if self.where:
                slips.refuse_schema_before_column(self.where, relation.name)
            slips.refuse_lost_groups(rule)
            refuse_work_names(self.columns)
            self.replacement = self._replacement() if rule.action in REWRITES else None
            self.constant = self._constant() if rule.action == "set" else None
            on_stored = self._condition(target.table, relation[self.column])
        #: The rule's condition on the table's own rows, as if it were the first of its chain.
        self.fires_on_stored = self._narrowed(on_stored.holds, relation[self.column])
        self.needs_subquery = on_stored.needs_subquery or bool(self.where and self.where.has_subquery)

    @property
    def is_keep(self) -> bool:
        return self.rule.action == "keep"

    @property
    def reads_own_table(self) -> bool:
        when, target = self.rule.when, self._target
        query = fragments.query(when.query, target.engine.dialect) if when.query else None
        return when.definition.reads_other_rows or target.may_be_read_by(query) or target.may_be_read_by(self.where)

    @property
    def columns(self) -> list[Column]:
        """Those that the rule reads."""
        relation, when = self._target.relation, self.rule.when
        named = map(relation.column, filter(None, [when.other_column, *(when.columns or ())]))
        return [self.column, *named, *self._target.named_in(self.where)]

    @property
    def patterns(self) -> set[object]:
        """One item for each regular expression in the rule's SQL."""
        when = self.rule.when
        searches = when.definition.uses_regex
        return {*[when.describe()] * searches, *([self.replacement.pattern] if self.replacement else ())}

    def fires(self, rows: sa.FromClause, value: Expr) -> Expr:
        """`value` is the column's value so far, and `rows` has the other columns."""
        return self._narrowed(self._condition(rows, value).holds, value)

    def result(self, value: Expr) -> Expr:
        if self.replacement:
            replaced = regex_replace(text.exact_text(value, self.column.type), self.replacement)
            return without_trailing_blanks(replaced) if self.column.type.padded else replaced
        return sa.null() if self.constant is None else self.constant

    def _condition(self, rows: sa.FromClause, value: Expr) -> Condition:
        def renamed(name: str) -> Expr:
            return value if name == self.column.name else rows.c[name]

        when = self.rule.when
        if when.definition.reads_other_rows and not when.columns:
            when = when.model_copy(update={"columns": [self.column.name]})  # named, it is also read as stored
        scope = CheckContext(
            self._target.engine, self._target.relation, self.where.sql if self.where else None, renamed
        )
        return when.condition(Operand(value, self.column.type), scope)

    def _narrowed(self, holds: Expr, value: Expr) -> Expr:
        when = self.rule.when
        # These can hold where the column is NULL, because their other columns decide.
        known = [value.is_not(None)] if when.columns else []
        return sa.and_(*([self.where.sql] if self.where else []), *known, holds)

    def _refuse_unfit_column(self) -> None:
        name, column_type = self.column.name, self.column.type
        if self.column in self._target.key:
            raise ConfigError(f"{name!r} is a key column, and those cannot be cleaned.")
        if column_type.kind in (Kind.OPAQUE, Kind.ARRAY, Kind.BYTES):
            raise ConfigError(f"{name!r} is {column_type.native}, which cannot be cleaned.")
        if self.rule.action in REWRITES and column_type.kind is not Kind.TEXT:
            raise ConfigError(f"{self.rule.action} rewrites text, and {name!r} is {column_type.native}.")

    def _replacement(self) -> Replacement:
        written = "" if self.rule.value is None else render_value(self.rule.value)
        return parse_replacement(
            self.rule.when.search_pattern(), written, self.rule.action in ("replace_all", "remove")
        )

    def _constant(self) -> Expr:
        column_type = self.column.type
        if column_type.kind is not Kind.TEXT:
            return cast(constant(self.rule.value, column_type), column_type)
        # Never cast to the column's type, which would cut a text that is too long.
        written = render_value(self.rule.value)
        return sa.literal(written.rstrip(" ") if column_type.padded else written)

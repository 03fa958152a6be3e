"""The rules of a run, chosen, linted and bound to their columns: the SQL of when each fires, and of what it writes."""

import re
from dataclasses import dataclass

import sqlalchemy as sa

from airflow_dq_provider.engines.base import Engine
from airflow_dq_provider.errors import ConfigError
from airflow_dq_provider.jobs.checks.definitions import CheckContext
from airflow_dq_provider.jobs.checks.entries import located, refuse_shared_ids
from airflow_dq_provider.jobs.checks.operands import Operand, own_constant
from airflow_dq_provider.jobs.checks.preflight import Predicate, names_table, warn_of_missing_tables
from airflow_dq_provider.jobs.checks.unrendered import refuse_templates
from airflow_dq_provider.jobs.checks.values import render_value
from airflow_dq_provider.jobs.diagnosis import blamed_on
from airflow_dq_provider.jobs.rule_files import read_entries
from airflow_dq_provider.jobs.rule_variables import parse_filled, set_aside
from airflow_dq_provider.jobs.scrub.rule import REWRITES, CleaningRule, RuleHeading
from airflow_dq_provider.jobs.scrub.spec import Scrub
from airflow_dq_provider.jobs.scrub.table import CleanedTable, refuse_work_names, working
from airflow_dq_provider.regex.replacement import Replacement, parse_replacement
from airflow_dq_provider.sql import fragments
from airflow_dq_provider.sql.expressions import Expr, cast
from airflow_dq_provider.sql.fragments import Fragment
from airflow_dq_provider.sql.functions import text
from airflow_dq_provider.sql.functions.text import regex_replace, without_trailing_blanks
from airflow_dq_provider.sql.names import TableName, suggestion
from airflow_dq_provider.sql.relation import Column
from airflow_dq_provider.sql.types import ColumnType, Kind


def chosen_rules(spec: Scrub, engine: Engine, table: TableName) -> list[CleaningRule]:
    """The table's active rules, or those of them in `rule_ids`, in the order in which they are written."""
    source = str(spec.rules_file or "`cleaning`")
    entries = read_entries(spec.rules_file, "cleaning") if spec.rules_file else located(spec.cleaning or (), "cleaning")
    is_own = names_table(engine, table)
    entries, others = set_aside(entries, spec.vars, is_own)
    written = parse_filled(RuleHeading, entries, spec.vars, lambda conn_id: engine.dialect)
    entries = [entry for entry, rule in zip(entries, written, strict=True) if rule.active]
    active = parse_filled(CleaningRule, entries, spec.vars, lambda conn_id: engine.dialect)
    warn_of_missing_tables(engine, others | {rule.table for rule in written if rule.table and not is_own(rule.table)})
    rules = [rule for rule in written if not rule.table or is_own(rule.table)]
    refuse_shared_ids(rules, source)
    ids = {rule.id for rule in rules}
    for wanted in spec.rule_ids or ():
        if wanted not in ids:
            raise ConfigError(f"`rule_ids`: {table} has no cleaning rule {wanted!r}.{suggestion(wanted, ids)}")
    chosen = [rule for rule in active if (not rule.table or is_own(rule.table)) and rule.id in (spec.rule_ids or ids)]
    if not chosen:
        raise ConfigError(
            f"{source} has no active cleaning rule for {table}{' among `rule_ids`' * bool(spec.rule_ids)}."
        )
    for rule in chosen if spec.rules_file else ():
        for fields in (rule.when.given(), dict(rule)):
            refuse_templates(rule.id, fields, "cleaning")
    return chosen


@dataclass(frozen=True, eq=False)
class BoundCleaning:
    """A cleaning rule, bound to its column."""

    rule: CleaningRule
    table: CleanedTable
    column: Column
    where: Fragment | None
    #: Those that the rule reads.
    columns: list[Column]
    #: When the rule fires on the table's own rows, as if it were the first of its chain.
    on_stored: Predicate
    #: What it writes: the first for a rewrite, the second for a `set`.
    replacement: Replacement | None
    constant: Expr | None

    @property
    def is_keep(self) -> bool:
        return self.rule.action == "keep"

    @property
    def needs_subquery(self) -> bool:
        return self.on_stored.needs_subquery

    @property
    def patterns(self) -> set[object]:
        """One item for each regular expression in the rule's SQL."""
        when = self.rule.when
        patterns: set[object] = {when.describe()} if when.definition.uses_regex else set()
        if when.check in ("range", "compare") and self.column.type.kind is Kind.TEXT:
            patterns |= {"number", "code"}  # its text may be read as a number
        return patterns | {self.replacement.pattern} if self.replacement else patterns

    def reads_own_table(self) -> bool:
        """Whether the rule may see other rows of the cleaned table. It asks the catalog."""
        when, table = self.rule.when, self.table
        query = fragments.query(when.query, table.engine.dialect) if when.query else None
        return when.definition.reads_other_rows or table.may_be_read_by(query) or table.may_be_read_by(self.where)

    def fires(self, rows: sa.FromClause, value: Expr) -> Expr:
        """When the rule fires, given the column's `value` so far and the `rows` that have the other columns."""
        return _firing(self.rule, self.table, self.where, rows, value).sql

    def result(self, value: Expr) -> Expr:
        """What the rule makes of the column's `value` so far."""
        if self.replacement:
            replaced = regex_replace(text.exact_text(value, text.as_read(self.column.type)), self.replacement)
            return without_trailing_blanks(replaced) if self.column.type.padded else replaced
        return sa.null() if self.constant is None else self.constant


def bind(rule: CleaningRule, table: CleanedTable) -> BoundCleaning:
    """Bind the rule to its column, or refuse it by name."""
    relation = table.relation
    with blamed_on(f"Rule {rule.id!r}"):
        column = relation.column(rule.column)
        _refuse_unfit_column(rule, table, column)
        where = fragments.expression(rule.where, table.engine.dialect) if rule.where else None
        if where:
            _refuse_schema_before_column(where, relation.name)
        _refuse_lost_groups(rule)
        others = map(relation.column, filter(None, [rule.when.other_column, *(rule.when.columns or ())]))
        columns = [column, *others, *table.named_in(where)]
        refuse_work_names(columns)
        return BoundCleaning(
            rule,
            table,
            column,
            where,
            columns,
            replacement=_replacement(rule) if rule.action in REWRITES else None,
            constant=_constant(rule, column.type, table.engine) if rule.action == "set" else None,
            on_stored=_firing(rule, table, where, table.sql, working(relation[column], column.type)),
        )


def _firing(
    rule: CleaningRule, table: CleanedTable, where: Fragment | None, rows: sa.FromClause, value: Expr
) -> Predicate:
    column, when = table.relation.column(rule.column), rule.when

    operand = Operand(value, text.as_read(column.type))

    def read(other: Column) -> Operand:
        return operand if other == column else Operand(rows.c[other.name], other.type)

    # A check with `columns` can hold where this one is NULL, because the others decide.
    is_known = [value.is_not(None)] if when.columns else []
    if when.definition.reads_other_rows and not when.columns:
        when = when.model_copy(update={"columns": [column.name]})  # named, it is also read as stored
    context = CheckContext(table.engine, table.relation, where.sql if where else None, read)
    condition = when.condition(operand, context)
    fires = sa.and_(*([where.sql] if where else []), *is_known, condition.holds)
    return Predicate(rule.id, fires, condition.needs_subquery or bool(where and where.has_subquery))


def _replacement(rule: CleaningRule) -> Replacement:
    written = "" if rule.value is None else render_value(rule.value)
    return parse_replacement(rule.when.search_pattern(), written, rule.action in ("replace_all", "remove"))


def _constant(rule: CleaningRule, column_type: ColumnType, engine: Engine) -> Expr:
    if column_type.kind is not Kind.TEXT:
        return cast(own_constant(rule.value, column_type, engine.dialect.traits(column_type)), column_type)
    # Never cast to the column's type, which would cut a text that is too long.
    written = render_value(rule.value)
    return sa.literal(written.rstrip(" ") if column_type.padded else written)


def _refuse_unfit_column(rule: CleaningRule, table: CleanedTable, column: Column) -> None:
    if column in table.key:
        raise ConfigError(f"{column.name!r} is a key column, and those cannot be cleaned.")
    if column.type.kind in (Kind.OPAQUE, Kind.ARRAY, Kind.BYTES):
        raise ConfigError(f"{column.name!r} is {column.type.native}, which cannot be cleaned.")
    if rule.action in REWRITES and column.type.kind is not Kind.TEXT:
        raise ConfigError(f"{rule.action} rewrites text, and {column.name!r} is {column.type.native}.")


# Lint checks, for mistakes that no warehouse would notice: the rule would run, and write what its author did not mean.


def _refuse_lost_groups(rule: CleaningRule) -> None:
    """Refuse a group in the wrong notation. It is plain text, and would take the place of the data."""
    if rule.value is None or not rule.when.has_pattern or rule.when.negate:
        return
    value, groups = render_value(rule.value), rule.when.search_pattern().groups
    if not groups:
        return
    numbers = f"[1-{min(groups, 9)}]"
    if control := re.search(r"[\x01-\x08]", value):
        raise ConfigError(
            f"Its value holds the control character {control[0]!r}, which is what Python makes of a group outside a "
            r"""raw string. Write r"\1" in place of "\1"."""
        )
    group = re.search(rf"\\{numbers}", value)
    if group and rule.action == "set":
        raise ConfigError(f"set would write {group[0]} as it is. To fill in groups, use a replace action.")
    if not group and rule.action in REWRITES and (dollar := re.search(rf"\$\{{?({numbers})\}}?", value)):
        raise ConfigError(rf"Its value has {dollar[0]}. Write \{dollar[1]} for the group, or \x24 for a dollar sign.")


def _refuse_schema_before_column(where: Fragment, table: TableName) -> None:
    """Refuse `schema.table.column`. `where` reads a work table, to which Teradata would cross join the table itself."""
    schema, name = map(re.escape, table.parts[-2:])
    bare = re.sub(r"""'[^']*'|["`]""", "", where.text)
    if re.search(rf"(?i)(?<!\w){schema}\s*\.\s*{name}\s*\.", bare):
        raise ConfigError(f"In its `where`, write {table.name}.column, without the schema.")
